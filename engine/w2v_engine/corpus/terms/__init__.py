"""Finds the names and terms of a raw Chinese corpus that the segmenter cuts wrongly."""

DEFAULT_TERM_COUNT = 100  # Defined here, because `w2v --help` must not import NumPy.
