"""Decides which words the vectors of one half of a text confirm as neighbours of a query."""

from collections.abc import Sequence

import numpy as np

from w2v_engine.queries.neighbours import Term, find_neighbours, find_top_indices
from w2v_engine.word2vec.vectors import Vectors, normalize_rows

# A confirmed word is within this rank of the query, and within this fraction of the vocabulary.
_MAX_RANK = 50
_MAX_RANK_FRACTION = 0.2

# Even in random text, words of similar frequency get similar vectors, and they do so in every half.
# So a confirmed word must stay within this fraction of the vocabulary once that trend is removed.
_MAX_RESIDUAL_RANK_FRACTION = 0.05
_TREND_DEGREE = 4  # of a polynomial in log(count)
_WORDS_PER_TREND_DEGREE = 25  # In a smaller vocabulary, the polynomial would fit single words.
_MIN_NORM = 1e-12


def choose_max_rank(word_count: int) -> int:
    return max(min(_MAX_RANK, int(_MAX_RANK_FRACTION * word_count)), 1)


class HalfVectors:
    """The word vectors of half a text, and their trend with the words' `counts` in that half."""

    def __init__(self, vectors: Vectors, counts: np.ndarray) -> None:
        unit_rows = normalize_rows(vectors.matrix)
        self.vectors = Vectors.from_matrix(vectors.words, unit_rows)
        log_counts = np.log(counts)
        degree = min(_TREND_DEGREE, len(counts) // _WORDS_PER_TREND_DEGREE)
        basis = np.vander(log_counts - log_counts.mean(), degree + 1)
        # The residuals are unit_rows - basis @ coefficients. Storing them would double the memory.
        self._basis = basis.astype(np.float32)
        self._coefficients = np.linalg.pinv(basis).astype(np.float32) @ unit_rows
        residual_norms = np.linalg.norm(unit_rows - self._basis @ self._coefficients, axis=1)
        self._residual_norms = np.maximum(residual_norms, _MIN_NORM)

    def find_confirmed_words(self, terms: Sequence[Term], max_rank: int) -> set[str]:
        """Return no words if this half lacks one of the `terms`."""
        vectors = self.vectors
        if not all(term.word in vectors for term in terms):
            return set()
        residual_rank = max(max_rank + len(terms), int(_MAX_RESIDUAL_RANK_FRACTION * len(vectors)))
        residual_ids = find_top_indices(self.compute_residual_scores(terms), min(residual_rank, len(vectors)))
        nearest_words = {neighbour.word for neighbour in find_neighbours(vectors, terms, max_rank)}
        return nearest_words.intersection(vectors.words[word_id] for word_id in residual_ids.tolist())

    def compute_residual_scores(self, terms: Sequence[Term]) -> np.ndarray:
        """Return each word's unit residual times the signed sum of the terms' unit residuals."""
        unit_rows = self.vectors.matrix
        term_ids = [self.vectors.ids[term.word] for term in terms]
        term_residuals = unit_rows[term_ids] - self._basis[term_ids] @ self._coefficients
        query = np.array([term.sign for term in terms], np.float32) @ normalize_rows(term_residuals)
        scores: np.ndarray = (unit_rows @ query - self._basis @ (self._coefficients @ query)) / self._residual_norms
        return scores
