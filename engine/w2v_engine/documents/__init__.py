"""Compares groups of documents, and scores and searches documents, with one model for the whole corpus."""
