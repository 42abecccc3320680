"""Segmentation, tokenization and normalization of text into a vocabulary and token ids."""
