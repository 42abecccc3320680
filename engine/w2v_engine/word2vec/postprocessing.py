"""Derives a run's word vectors from v, θ and the vocabulary, as docs/maths.md describes."""

from functools import cached_property

import numpy as np

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.word2vec.settings import Settings
from w2v_engine.word2vec.subwords import SubwordIndex
from w2v_engine.word2vec.vectors import center_rows
from w2v_engine.word2vec.weights import Weights, allocate_padded_rows

_MAX_PCA_ROWS = 10_000  # The most frequent words give the principal components.
_OUTPUT_WEIGHT = 1.1  # of θ against v; more of θ gives more neighbours of the same part of speech
_TAPER_POWER = 8
_MIN_EIGENVALUE = 1e-6


class Postprocessor:
    """Any thread may call the methods. The subword index is built once, on first use."""

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        self.is_identity = not settings.is_postprocessed
        self._vocabulary = vocabulary
        self._combines_matrices = settings.combines_matrices
        self._subword_weight = settings.subword_weight

    @cached_property
    def subword_index(self) -> SubwordIndex:
        return SubwordIndex(self._vocabulary.words, self._vocabulary.counts)

    def compute_rows(self, weights: Weights) -> np.ndarray:
        """Return the word vectors in new padded rows. Must not be called if `is_identity`."""
        unit_rows = self.compute_unit_rows(weights)
        rows = allocate_padded_rows(*unit_rows.shape)
        if self._subword_weight:
            self.subword_index.smooth_rows(unit_rows, self._subword_weight, rows[:, : weights.dim])
        else:
            rows[:, : weights.dim] = unit_rows
        return rows

    def compute_unit_rows(self, weights: Weights) -> np.ndarray:
        """Return the centered unit vectors before subword smoothing, shape (word_count, dim)."""
        unit_rows = center_rows(weights.inputs)
        if self._combines_matrices:
            return center_rows(combine_matrices(unit_rows, _OUTPUT_WEIGHT * center_rows(weights.outputs)))
        return unit_rows


def combine_matrices(v: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """Return the leading principal components of the centered matrices side by side, in the shape of `v`."""
    dim = v.shape[1]
    sample = np.hstack([v[:_MAX_PCA_ROWS], theta[:_MAX_PCA_ROWS]])
    gram = (sample.T @ sample).astype(float)
    eigenvalues, eigenvectors = np.linalg.eigh(gram)  # ascending
    eigenvalues = np.maximum(eigenvalues, _MIN_EIGENVALUE)
    # The seed decides which side of the cut-off a weak component falls on, so those near it are scaled down.
    scales = np.sqrt(1 - (eigenvalues[dim - 1] / eigenvalues[dim:]) ** _TAPER_POWER)
    projection = eigenvectors[:, dim:] * scales
    # The components' signs and order are arbitrary. Rotating the result onto v (orthogonal Procrustes) changes no
    # cosine, and makes the vectors of successive revisions comparable.
    left, _, right = np.linalg.svd(projection.T @ gram[:, :dim])
    projection = (projection @ left @ right).astype(np.float32)
    combined: np.ndarray = v @ projection[:dim]
    combined += theta @ projection[dim:]
    return combined
