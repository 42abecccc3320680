"""Scoring of vectors on analogy, similarity and categorization datasets."""
