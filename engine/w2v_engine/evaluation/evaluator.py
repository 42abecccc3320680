"""Scores vectors on an evaluation set as gensim does: ignoring case, and skipping items with an unknown word."""

from typing import NamedTuple

import numpy as np

from w2v_engine.evaluation.datasets import EvaluationItem, EvaluationKind, EvaluationSet
from w2v_engine.evaluation.options import DEFAULT_VOCABULARY_SIZE
from w2v_engine.jit import compile_kernel
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.arguments import validate_count
from w2v_engine.word2vec.vectors import Vectors, normalize_rows

_BLOCK_WORDS = 512  # Their cosines with all query words fit in the CPU cache.
_WORDS_PER_ITEM = {EvaluationKind.ANALOGY: 4, EvaluationKind.SIMILARITY: 2, EvaluationKind.CATEGORY: 1}
_MIN_COVERED_ITEMS = {EvaluationKind.ANALOGY: 1, EvaluationKind.SIMILARITY: 3, EvaluationKind.CATEGORY: 3}
_MISTAKE_RANK_DIFFERENCE = 1.5  # in standard deviations of the ranks
_UNKNOWN_ID = -1


class Mistake(NamedTuple):
    question: str
    expected: str
    given: str  # the model's answer


class EvaluationScore(NamedTuple):
    value: float | None  # the accuracy or Spearman's rho; None if too few items are covered
    covered_indices: np.ndarray  # of the items whose words are all known
    item_count: int
    item_scores: np.ndarray  # of each covered item; `value` is their mean
    mistakes: list[Mistake]

    @property
    def coverage(self) -> float:
        return len(self.covered_indices) / self.item_count

    def __repr__(self) -> str:
        value = "no value" if self.value is None else f"{self.value:.3f}"
        coverage = f"{len(self.covered_indices):,} of {self.item_count:,} items"
        return f"<EvaluationScore: {value} on {coverage}, mistakes: {len(self.mistakes):,}>"


class Evaluator:
    """The `_score_*` methods take the covered items and their word ids, and return the item scores and mistakes."""

    def __init__(self, vectors: Vectors, vocabulary_size: int = DEFAULT_VOCABULARY_SIZE) -> None:
        validate_count("vocabulary_size", vocabulary_size)
        self._words = vectors.words[:vocabulary_size]
        self._rows = vectors.padded_rows[:vocabulary_size]
        # Of words that differ only in case, the most frequent is canonical and represents all.
        self._ids_by_uppercase: dict[str, int] = {}
        canonical_ids = [
            self._ids_by_uppercase.setdefault(word.upper(), word_id) for word_id, word in enumerate(self._words)
        ]
        self._canonical_ids = np.array(canonical_ids, np.int64)

    def score_set(self, evaluation_set: EvaluationSet, progress: Progress = ignore_progress) -> EvaluationScore:
        kind = evaluation_set.kind
        item_count = len(evaluation_set.items)
        all_word_ids = np.array([self._find_word_ids(item[: _WORDS_PER_ITEM[kind]]) for item in evaluation_set.items])
        covered_indices = np.flatnonzero((all_word_ids != _UNKNOWN_ID).all(axis=1))
        if len(covered_indices) < _MIN_COVERED_ITEMS[kind]:
            return EvaluationScore(None, covered_indices, item_count, np.zeros(len(covered_indices)), [])

        word_ids = all_word_ids[covered_indices]
        items = [evaluation_set.items[index] for index in covered_indices]
        match kind:
            case EvaluationKind.ANALOGY:
                item_scores, mistakes = self._score_analogies(word_ids, items, progress)
            case EvaluationKind.SIMILARITY:
                item_scores, mistakes = self._score_rated_pairs(word_ids, items)
            case EvaluationKind.CATEGORY:
                item_scores, mistakes = self._score_categories(word_ids, items, progress)
        return EvaluationScore(float(item_scores.mean()), covered_indices, item_count, item_scores, mistakes)

    def _find_word_ids(self, words: tuple[str, ...]) -> list[int]:
        return [self._ids_by_uppercase.get(word.upper(), _UNKNOWN_ID) for word in words]

    def _score_analogies(
        self, word_ids: np.ndarray, items: list[EvaluationItem], progress: Progress
    ) -> tuple[np.ndarray, list[Mistake]]:
        """Many analogies share few words, so each word's cosines are computed once and then summed."""
        query_ids, inverse = np.unique(word_ids[:, :3], return_inverse=True)
        cosine_rows = inverse.reshape(-1, 3)
        query_rows = normalize_rows(self._rows[query_ids])
        best_scores = np.full(len(items), -np.inf, np.float32)
        best_ids = np.zeros(len(items), np.int64)
        for start in range(0, len(self._rows), _BLOCK_WORDS):
            progress(start / len(self._rows))
            block = slice(start, start + _BLOCK_WORDS)
            cosines = query_rows @ normalize_rows(self._rows[block]).T
            _update_best_answers(cosines, cosine_rows, word_ids, self._canonical_ids[block], best_scores, best_ids)

        is_correct = best_ids == word_ids[:, 3]
        mistakes = []
        for index in np.flatnonzero(~is_correct):
            a, b, c, expected = items[index]
            mistakes.append(Mistake(f"{b} − {a} + {c}", expected, self._words[best_ids[index]]))
        return is_correct.astype(float), mistakes

    def _score_rated_pairs(self, word_ids: np.ndarray, items: list[EvaluationItem]) -> tuple[np.ndarray, list[Mistake]]:
        """Rho is the mean product of standardized ranks. A mistake is a pair whose two ranks are far apart."""
        first_rows = normalize_rows(self._rows[word_ids[:, 0]])
        second_rows = normalize_rows(self._rows[word_ids[:, 1]])
        cosines = np.einsum("ij,ij->i", first_rows, second_rows)
        rating_ranks = _compute_standardized_ranks(np.array([rating for _, _, rating in items]))
        cosine_ranks = _compute_standardized_ranks(cosines)
        differences = np.abs(rating_ranks - cosine_ranks)
        mistakes = []
        for index in np.argsort(-differences):
            if differences[index] > _MISTAKE_RANK_DIFFERENCE:
                first_word, second_word, rating = items[index]
                mistakes.append(Mistake(f"{first_word} ~ {second_word}", f"{rating:g}", f"{cosines[index]:.2f}"))
        return rating_ranks * cosine_ranks, mistakes

    def _score_categories(
        self, word_ids: np.ndarray, items: list[EvaluationItem], progress: Progress
    ) -> tuple[np.ndarray, list[Mistake]]:
        """A word is correct if the nearest other word of the set has the same category."""
        unit_rows = normalize_rows(self._rows[word_ids[:, 0]])
        nearest_indices: list[int] = []
        for start in range(0, len(items), _BLOCK_WORDS):
            progress(start / len(items))
            block = slice(start, start + _BLOCK_WORDS)
            cosines = unit_rows[block] @ unit_rows.T
            cosines[word_ids[block] == word_ids.T] = -np.inf
            nearest_indices.extend(cosines.argmax(axis=1).tolist())

        item_scores = np.ones(len(items))
        mistakes = []
        for index, (word, category) in enumerate(items):
            nearest_word, nearest_category = items[nearest_indices[index]]
            if nearest_category != category:
                item_scores[index] = 0
                mistakes.append(Mistake(word, category, f"{nearest_category} ({nearest_word})"))
        return item_scores, mistakes


def _compute_standardized_ranks(values: np.ndarray) -> np.ndarray:
    """Ties share their mean rank. If all `values` are equal, the result is zero."""
    from scipy.stats import rankdata  # slow to import

    ranks = rankdata(values).astype(float)
    standardized_ranks: np.ndarray = (ranks - ranks.mean()) / (ranks.std() or 1)
    return standardized_ranks


@compile_kernel
def _update_best_answers(
    cosines: np.ndarray,
    cosine_rows: np.ndarray,
    analogy_ids: np.ndarray,
    candidate_ids: np.ndarray,
    best_scores: np.ndarray,
    best_ids: np.ndarray,
) -> None:
    """Update each analogy's best answer from a block of candidates, excluding its own words a, b and c.

    `cosines` has a column for each of `candidate_ids`, and `cosine_rows[i]` gives the rows of analogy i's a, b and c.
    """
    for i in range(len(cosine_rows)):
        a = cosines[cosine_rows[i, 0]]
        b = cosines[cosine_rows[i, 1]]
        c = cosines[cosine_rows[i, 2]]
        # Few blocks contain a better answer, and LLVM vectorizes this branchless test.
        threshold = best_scores[i]
        has_better_answer = False
        for j in range(len(candidate_ids)):
            has_better_answer |= b[j] - a[j] + c[j] > threshold
        if not has_better_answer:
            continue
        for j in range(len(candidate_ids)):
            word_id = candidate_ids[j]
            score = b[j] - a[j] + c[j]
            if score > best_scores[i] and word_id not in (analogy_ids[i, 0], analogy_ids[i, 1], analogy_ids[i, 2]):
                best_scores[i] = score
                best_ids[i] = word_id
