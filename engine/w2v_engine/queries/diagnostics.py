"""Detects models whose nearest neighbours are not meaningful."""

import numpy as np

from w2v_engine.corpus.summary import MIN_RELIABLE_TOKENS, TOO_SMALL_NOTICE
from w2v_engine.messages import Message
from w2v_engine.word2vec.vectors import Vectors, normalize_rows

_SAMPLE_SIZE = 256
_MIN_SAMPLE_SIZE = 20
_MAX_RANK = 10_000  # The rarest words of a large vocabulary are similar even in a well-trained model.
_MIN_DIM = 3  # With fewer dimensions, high cosines are normal.
_COLLAPSED_COSINE = 0.9


def diagnose_vectors(vectors: Vectors, token_count: int | None) -> list[Message]:
    """Return notices for a collapsed model and a corpus that is too small. Imported vectors have no `token_count`."""
    notices = []
    if token_count is not None and token_count < MIN_RELIABLE_TOKENS:
        notices.append(TOO_SMALL_NOTICE)
    cosine = _estimate_median_cosine(vectors)
    if cosine is not None and cosine > _COLLAPSED_COSINE:
        notices.append(
            Message(
                "The vectors have collapsed: random pairs of words have a median cosine of {cosine:.2f}, so "
                "neighbours are unreliable. The usual cause is too few updates. Train again with a higher "
                "subsampling threshold (sample), more epochs, or more text.",
                cosine=cosine,
            )
        )
    return notices


def _estimate_median_cosine(vectors: Vectors) -> float | None:
    """Use rows that are evenly spaced in frequency rank. Return None if the model is too small to judge."""
    sample_size = min(_SAMPLE_SIZE, len(vectors))
    if sample_size < _MIN_SAMPLE_SIZE or vectors.dim < _MIN_DIM:
        return None
    ranks = np.linspace(0, min(len(vectors), _MAX_RANK) - 1, sample_size).astype(int)
    unit_rows = normalize_rows(vectors.raw_matrix[ranks])  # Centering would hide a collapse.
    cosines = unit_rows @ unit_rows.T
    return float(np.median(cosines[np.triu_indices(sample_size, 1)]))
