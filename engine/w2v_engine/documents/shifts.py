"""How far a word's vectors in several groups are apart, and which words shift most.

The distance is the mean squared distance between two groups' vectors, with each pair of groups weighted by the product
of their occurrence counts. Sampling noise inflates it for rare words, so its mean over permutations is subtracted.
Among thousands of words, some still get a large distance by chance. So the ranking is by the shift: the distance,
discounted if the word's false discovery rate is above MAX_UNDISCOUNTED_P_VALUE.
"""

from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.context_vectors import ContextEmbedder
from w2v_engine.documents.grouping import NO_GROUP, Grouping, split_by_group
from w2v_engine.documents.permutation import (
    PERMUTATION_COUNT,
    build_sample,
    compute_p_value,
    compute_statistics,
    draw_uniforms,
    has_enough_documents,
)
from w2v_engine.documents.word_index import Postings, WordIndex, count_documents, space_evenly
from w2v_engine.progress import Progress

MIN_PERMUTATION_COUNT = 199
MAX_UNDISCOUNTED_P_VALUE = 0.01
_MAX_TEST_DOCUMENTS = 1000  # A more frequent word is tested on an evenly spaced sample of each group's documents.
_MIN_SAMPLED_GROUP_DOCUMENTS = 20
_MAX_PERMUTED_ROWS = 1_000_000_000  # documents × permutations, over all words
_GROUP_COUNT_DIVISOR = 3  # A ranked word occurs at least min_count / 3 times in each of two groups.


class ShiftTest(NamedTuple):
    distance: float
    statistics: np.ndarray  # the observed one, then those of the permutations

    @property
    def p_value(self) -> float:
        return compute_p_value(self.statistics)


class WordShift(NamedTuple):
    word: str
    shift: float
    p_value: float  # of this word alone
    adjusted_p_value: float  # the false discovery rate at which it is significant, among all tested words
    count: int  # type: ignore[assignment]
    document_count: int
    distance: float


class ShiftTester:
    def __init__(self, embedder: ContextEmbedder, grouping: Grouping, permutation_count: int) -> None:
        self._embedder = embedder
        self._grouping = grouping
        self._max_group_documents = max(_MAX_TEST_DOCUMENTS // len(grouping), _MIN_SAMPLED_GROUP_DOCUMENTS)
        self._uniforms = draw_uniforms(permutation_count, self._max_group_documents * len(grouping))

    def measure_shift(self, postings: Postings) -> ShiftTest | None:
        """Permute the labels of the documents that contain the word, so that its frequency alone is no shift.

        Return None if there are too few documents.
        """
        word_sums = self._embedder.sum_by_document(self._sample_documents(postings))
        members = split_by_group(self._grouping.codes[word_sums.documents], len(self._grouping))
        if not has_enough_documents([len(indices) for indices in members]):
            return None
        statistics = compute_statistics(build_sample(word_sums.sums, word_sums.counts, members), self._uniforms)
        counts = np.array([word_sums.counts[indices].sum() for indices in members])
        pair_weight = (counts.sum() ** 2 - counts @ counts) / 2
        distance = (statistics[0] - statistics[1:].mean()) * counts.sum() / pair_weight
        return ShiftTest(float(distance), statistics)

    def _sample_documents(self, postings: Postings) -> Postings:
        if len(postings.documents) <= self._max_group_documents:
            return postings
        documents, counts = np.unique(postings.documents, return_counts=True)
        is_sampled = np.zeros(len(documents), bool)
        for indices in split_by_group(self._grouping.codes[documents], len(self._grouping)):
            is_sampled[indices[space_evenly(len(indices), self._max_group_documents)]] = True
        return postings.select(np.repeat(is_sampled, counts))


def choose_permutation_count(corpus: Corpus, min_count: int) -> int:
    """A large corpus gets fewer permutations. The count depends only on the corpus, so results are reproducible."""
    counts = corpus.vocabulary.counts
    row_count = int(np.minimum(counts[counts >= min_count], min(_MAX_TEST_DOCUMENTS, len(corpus.documents))).sum())
    if row_count * PERMUTATION_COUNT <= _MAX_PERMUTED_ROWS:
        return PERMUTATION_COUNT
    return MIN_PERMUTATION_COUNT


def measure_shifts(
    corpus: Corpus, index: WordIndex, tester: ShiftTester, grouping: Grouping, min_count: int, progress: Progress
) -> list[WordShift]:
    """Test each word that occurs `min_count` times in the groups, and in enough documents. The largest is first."""
    word_ids = np.flatnonzero(corpus.vocabulary.counts >= min_count)
    costs = np.cumsum(np.minimum(corpus.vocabulary.counts[word_ids], _MAX_TEST_DOCUMENTS))
    shifts = []
    standardized_statistics = []
    for word_id, cost in zip(word_ids.tolist(), costs, strict=True):
        progress(cost / costs[-1])
        postings = index.get_postings(word_id)
        codes = grouping.codes[postings.documents]
        is_grouped = codes != NO_GROUP
        counts = np.bincount(codes[is_grouped], minlength=len(grouping))
        if counts.sum() < min_count or np.sort(counts)[-2] * _GROUP_COUNT_DIVISOR < min_count:
            continue
        test = tester.measure_shift(postings)
        if test is None:
            continue
        document_count = count_documents(postings.documents[is_grouped])
        word = corpus.vocabulary.words[word_id]
        shifts.append(WordShift(word, 0.0, test.p_value, 1.0, int(counts.sum()), document_count, test.distance))
        standardized_statistics.append(_standardize_statistics(test.statistics))
    if not shifts:
        return []
    adjusted_p_values = adjust_p_values(np.array(standardized_statistics)).tolist()
    shifts = list(map(_apply_adjustment, shifts, adjusted_p_values, strict=True))
    return sorted(shifts, key=lambda shift: (-shift.shift, shift.p_value))


def _apply_adjustment(shift: WordShift, adjusted_p_value: float) -> WordShift:
    adjusted_p_value = max(adjusted_p_value, shift.p_value)
    discount = min(MAX_UNDISCOUNTED_P_VALUE / adjusted_p_value, 1)
    return shift._replace(shift=shift.distance * discount, adjusted_p_value=adjusted_p_value)


def adjust_p_values(scores: np.ndarray) -> np.ndarray:
    """Return Benjamini-Hochberg adjusted p-values. Each row of `scores` is a word's observed score, then its null.

    A word's own p-value is at least 1 / (permutations + 1), which no correction for thousands of words would leave
    significant. So each score is compared with the pooled scores of all words (Storey and Tibshirani 2003).
    """
    pooled_scores = np.sort(scores, axis=None)
    p_values = 1 - np.searchsorted(pooled_scores, scores[:, 0]) / len(pooled_scores)
    descending_order = np.argsort(-p_values)
    ranks = np.arange(len(scores), 0, -1)
    adjusted_p_values = np.empty(len(scores))
    adjusted_p_values[descending_order] = np.minimum.accumulate(p_values[descending_order] * len(scores) / ranks)
    return adjusted_p_values


def _standardize_statistics(statistics: np.ndarray) -> np.ndarray:
    """The cube root makes a sum of squares nearly normal, so that words with different null shapes are comparable."""
    roots = np.cbrt(statistics)
    scores: np.ndarray = (roots - roots.mean()) / max(roots.std(), np.finfo(float).tiny)
    return scores.astype(np.float32)
