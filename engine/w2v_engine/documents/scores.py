"""Scores for documents: by a word list, and by an axis between two lists of words."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.documents.options import ListMeasure
from w2v_engine.documents.word_index import WordIndex, get_token_offsets
from w2v_engine.documents.word_space import NO_ROW, WordSpace, add_scaled_row
from w2v_engine.jit import compile_kernel
from w2v_engine.progress import Progress
from w2v_engine.word2vec.vectors import Vectors, normalize_rows

RATE_TOKENS = 1000
SIF_SMOOTHING = 0.01  # a in the word weight a / (a + relative frequency) of Arora et al. 2017
_BLOCK_DOCUMENTS = 4096


class Axis(NamedTuple):
    """Scores rise from `negative` to `positive`."""

    negative: tuple[str, ...]
    positive: tuple[str, ...]

    def __str__(self) -> str:
        return f"{' '.join(self.negative)} / {' '.join(self.positive)}"


class DocumentScores(NamedTuple):
    """A document's score is the sum of its tokens' `word_values`, over its divisor."""

    values: np.ndarray  # by document; NaN where the divisor is 0
    word_values: np.ndarray  # by word id
    divisors: np.ndarray  # by document
    is_dense: bool = False  # whether every word contributes, and not only those of a list


@dataclass(frozen=True, eq=False)
class DocumentVectors:
    """Each document's weighted sum of its words' centred unit vectors."""

    space: WordSpace
    weights: np.ndarray  # float32, by row of `space`
    sums: np.ndarray  # float32, shape (document_count, dim)
    norms: np.ndarray

    def score_direction(self, direction: np.ndarray) -> DocumentScores:
        """Return each document's cosine with `direction`."""
        unit_direction = normalize_rows(direction.astype(np.float32))
        word_values = np.zeros(len(self.space.row_ids))
        word_values[self.space.word_ids] = self.weights * (self.space.rows @ unit_direction)
        cosines = _divide_totals(self.sums @ unit_direction, self.norms)
        return DocumentScores(cosines, word_values, self.norms, is_dense=True)

    def embed_words(self, vectors: Vectors, vocabulary: Vocabulary, words: list[str]) -> np.ndarray:
        """Return the vector of a new text. Each of `words` is in `vectors`, but need not be in `vocabulary`."""
        counts = np.array([vocabulary.counts[vocabulary.ids[word]] if word in vocabulary.ids else 0 for word in words])
        rows = self.space.center_vectors(vectors.matrix[[vectors.ids[word] for word in words]])
        vector: np.ndarray = _compute_weights(counts, vocabulary) @ rows
        return vector


def embed_documents(corpus: Corpus, space: WordSpace, progress: Progress) -> DocumentVectors:
    weights = _compute_weights(corpus.vocabulary.counts[space.word_ids], corpus.vocabulary)
    token_offsets = get_token_offsets(corpus)
    sums = np.zeros((len(corpus.documents), space.rows.shape[1]), np.float32)
    norms = np.zeros(len(sums))
    for start in range(0, len(sums), _BLOCK_DOCUMENTS):
        progress(start / len(sums))
        stop = start + _BLOCK_DOCUMENTS
        table = (space.row_ids, weights, space.rows)
        _add_documents(corpus.token_ids, token_offsets[start : stop + 1], table, sums[start:stop])
        norms[start:stop] = np.linalg.norm(sums[start:stop], axis=1)
    return DocumentVectors(space, weights, sums, norms)


def score_word_list(corpus: Corpus, index: WordIndex, word_ids: set[int], measure: ListMeasure) -> DocumentScores:
    document_count = len(corpus.documents)
    totals = np.zeros(document_count)
    word_values = np.zeros(len(corpus.vocabulary))
    for word_id in sorted(word_ids):
        documents, counts = np.unique(index.get_postings(word_id).documents, return_counts=True)
        if measure is ListMeasure.TFIDF:
            word_values[word_id] = math.log(document_count / len(documents))
        else:
            word_values[word_id] = 1
        totals[documents] += counts * word_values[word_id]
    divisors = np.ones(document_count)
    if measure is ListMeasure.RATE:
        divisors = np.diff(get_token_offsets(corpus)) / RATE_TOKENS
    return DocumentScores(_divide_totals(totals, divisors), word_values, divisors)


def _compute_weights(counts: np.ndarray, vocabulary: Vocabulary) -> np.ndarray:
    weights: np.ndarray = SIF_SMOOTHING / (SIF_SMOOTHING + counts / vocabulary.token_count)
    return weights.astype(np.float32)


def _divide_totals(totals: np.ndarray, divisors: np.ndarray) -> np.ndarray:
    scores: np.ndarray = np.divide(totals, divisors, out=np.full(len(totals), np.nan), where=divisors > 0)
    return scores


@compile_kernel
def _add_documents(
    token_ids: np.ndarray, token_offsets: np.ndarray, table: tuple[np.ndarray, np.ndarray, np.ndarray], sums: np.ndarray
) -> None:
    row_ids, weights, rows = table
    for document in range(len(sums)):
        for word_id in token_ids[token_offsets[document] : token_offsets[document + 1]]:
            row_id = row_ids[word_id]
            if row_id != NO_ROW:
                add_scaled_row(sums[document], weights[row_id], rows[row_id])
