"""Evaluation defaults. The command line imports this for `--help`, so it must not import NumPy."""

DEFAULT_VOCABULARY_SIZE = 300_000  # Only this many of the most frequent words are used.
