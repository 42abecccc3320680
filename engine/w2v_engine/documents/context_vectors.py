"""À la carte vectors (Khodak et al. 2018): the vector of an occurrence, from the words around it.

x is the weighted mean of the context words' vectors, minus the corpus mean of x. One matrix A, fitted by least
squares, maps a word's mean x to its vector. The word's vector in any set of documents is its mean x there, times A.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.word_index import Postings, WordIndex, find_context
from w2v_engine.documents.word_space import NO_ROW, WordSpace, add_scaled_row
from w2v_engine.jit import compile_kernel
from w2v_engine.progress import Progress
from w2v_engine.word2vec.sampling import compute_keep_probabilities

SUBSAMPLING_THRESHOLD = 1e-4  # Context words are weighted by their keep probability at this threshold.
_MAX_FIT_WORDS = 20_000
_MAX_FIT_OCCURRENCES = 1000  # of each word
_RIDGE_PENALTY = 1e-3  # relative to the mean eigenvalue; a small corpus has fewer words than dimensions


class DocumentSums(NamedTuple):
    """The occurrences of one word, summed within each document."""

    documents: np.ndarray  # ascending
    sums: np.ndarray  # float32, shape (len(documents), dim)
    counts: np.ndarray  # float64: the occurrences in each sum


@dataclass(frozen=True, eq=False)
class ContextEmbedder:
    token_ids: np.ndarray
    sentence_offsets: np.ndarray
    row_ids: np.ndarray  # by word id
    weights: np.ndarray  # float32, by row
    rows: np.ndarray  # (vector - mean x) · A. The map is affine, so it can be applied before averaging.

    def sum_by_document(self, postings: Postings) -> DocumentSums:
        """Omit each occurrence none of whose context words has a vector."""
        documents, sum_indices = np.unique(postings.documents, return_inverse=True)
        sums, counts = self.sum_occurrences(postings, sum_indices, len(documents))
        has_context = counts > 0
        return DocumentSums(documents[has_context], sums[has_context], counts[has_context])

    def sum_occurrences(
        self, postings: Postings, sum_indices: np.ndarray, sum_count: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """Add the vector of occurrence i to sum `sum_indices[i]`. Return the sums and their occurrence counts."""
        sums = np.zeros((sum_count, self.rows.shape[1]), np.float32)
        counts = np.zeros(sum_count)
        text = (self.token_ids, self.sentence_offsets)
        _add_contexts(text, (self.row_ids, self.weights, self.rows), postings, sum_indices, sums, counts)
        return sums, counts


def fit_context_embedder(corpus: Corpus, index: WordIndex, space: WordSpace, progress: Progress) -> ContextEmbedder:
    word_counts = np.maximum(corpus.vocabulary.counts, 1)
    weights = compute_keep_probabilities(word_counts, SUBSAMPLING_THRESHOLD)[space.word_ids].astype(np.float32)
    embedder = ContextEmbedder(corpus.token_ids, corpus.sentence_offsets, space.row_ids, weights, space.rows)
    fit_ids = space.word_ids[:_MAX_FIT_WORDS]
    mean_contexts = np.zeros((len(fit_ids), space.rows.shape[1]))
    for row, word_id in enumerate(fit_ids):
        progress(row / len(fit_ids))
        postings = index.get_postings(word_id, _MAX_FIT_OCCURRENCES)
        sums, counts = embedder.sum_occurrences(postings, np.zeros(len(postings.positions), np.int64), 1)
        mean_contexts[row] = sums[0] / max(counts[0], 1)
    corpus_mean = np.average(mean_contexts, axis=0, weights=word_counts[fit_ids])
    matrix = _fit_matrix(mean_contexts - corpus_mean, space.rows[: len(fit_ids)], np.log1p(word_counts[fit_ids]))
    return replace(embedder, rows=(space.rows - corpus_mean.astype(np.float32)) @ matrix.astype(np.float32))


def _fit_matrix(inputs: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return the A that minimizes the weighted squared error of `inputs` · A against `targets`."""
    weighted_inputs = inputs * weights[:, None]
    gram = weighted_inputs.T @ inputs
    gram += _RIDGE_PENALTY * np.trace(gram) / len(gram) * np.eye(len(gram))
    matrix: np.ndarray = np.linalg.lstsq(gram, weighted_inputs.T @ targets)[0]
    return matrix


@compile_kernel
def _add_contexts(
    text: tuple[np.ndarray, np.ndarray],
    table: tuple[np.ndarray, np.ndarray, np.ndarray],
    postings: Postings,
    sum_indices: np.ndarray,
    sums: np.ndarray,
    counts: np.ndarray,
) -> None:
    token_ids, sentence_offsets = text
    row_ids, weights, rows = table
    for index in range(len(sum_indices)):
        position = np.int64(postings.positions[index])
        start, stop = find_context(sentence_offsets, postings, index)
        total_weight = np.float32(0)
        for context_position in range(start, stop):
            row_id = row_ids[token_ids[context_position]]
            if context_position != position and row_id != NO_ROW:
                total_weight += weights[row_id]
        if total_weight == 0:
            continue
        counts[sum_indices[index]] += 1
        target = sums[sum_indices[index]]
        for context_position in range(start, stop):
            row_id = row_ids[token_ids[context_position]]
            if context_position != position and row_id != NO_ROW:
                add_scaled_row(target, weights[row_id] / total_weight, rows[row_id])
