"""Choices and defaults that the command line needs without loading NumPy."""

from enum import StrEnum

DEFAULT_MIN_SHIFT_COUNT = 30
DEFAULT_EXTREME_COUNT = 3  # of the highest documents, and of the lowest


class ListMeasure(StrEnum):
    RATE = "rate"  # hits per 1,000 tokens
    HITS = "hits"
    TFIDF = "tfidf"  # each hit weighs ln(documents / documents that contain the word)
