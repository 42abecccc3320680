"""n-gram language models: maximum likelihood, and interpolated Kneser-Ney smoothing."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.language_models.counting import count_values, sort_indices_by_value
from w2v_engine.language_models.dataset import LanguageModelDataset
from w2v_engine.language_models.options import MAX_ORDER, Smoothing
from w2v_engine.memory import check_memory
from w2v_engine.messages import Message
from w2v_engine.progress import Progress, ignore_progress

_MIN_DISCOUNT = 0.1
_MAX_DISCOUNT = 0.95
_BASE_BYTES_PER_TOKEN = 30
_BYTES_PER_TOKEN_AND_ORDER = 12


class CumulativeCounts(NamedTuple):
    prefix_sums: np.ndarray  # starting at 0, so that the total of any range of n-grams is one subtraction
    discount: float  # n1 / (n1 + 2 n2), where n1 and n2 n-grams occur once and twice

    @classmethod
    def from_counts(cls, counts: np.ndarray) -> CumulativeCounts:
        n1 = int(np.count_nonzero(counts == 1))
        n2 = int(np.count_nonzero(counts == 2))
        discount = n1 / max(n1 + 2 * n2, 1)
        prefix_sums = np.cumulative_sum(counts.astype(np.int64), include_initial=True)
        return cls(prefix_sums, min(max(discount, _MIN_DISCOUNT), _MAX_DISCOUNT))


class NGramStatistics(NamedTuple):
    """Training counts for n (history, word) pairs. Each array has shape (n,)."""

    ngram_counts: np.ndarray
    history_counts: np.ndarray
    follower_counts: np.ndarray  # distinct words after the history


class NGramCounts:
    """All training n-grams up to `order`. The lists are indexed by history length.

    An n-gram's key is `history_index * vocabulary_size + last_word_id`. `history_index` is the index of its history
    in the sorted keys of the next shorter n-grams, or the length of those keys at the start of a sentence.
    """

    def __init__(self, dataset: LanguageModelDataset, order: int, progress: Progress = ignore_progress) -> None:
        if not 1 <= order <= MAX_ORDER:
            raise UserError("The order must be from 1 to {maximum}, not {order}.", maximum=MAX_ORDER, order=order)
        bytes_per_token = _BASE_BYTES_PER_TOKEN + _BYTES_PER_TOKEN_AND_ORDER * order
        check_memory(bytes_per_token * len(dataset.training_ids), Message("Use a lower order, or a part of the text."))
        self.dataset = dataset
        self.order = order
        self.keys: list[np.ndarray] = []
        self.occurrences: list[CumulativeCounts] = []
        self.continuations: list[CumulativeCounts] = []  # distinct preceding words; absent for the highest order
        self._count_ngrams(progress)

    def get_statistics(
        self, histories: np.ndarray, word_ids: np.ndarray, counts: CumulativeCounts | None = None
    ) -> NGramStatistics:
        """Look up each (`histories[i]`, `word_ids[i]`) in `counts`, by default in the occurrence counts."""
        history_length = histories.shape[1]
        if counts is None:
            counts = self.occurrences[history_length]
        base_keys = self.dataset.vocabulary_size * self._find_history_indices(histories)
        ngram_keys = base_keys + word_ids
        bounds = [base_keys, base_keys + self.dataset.vocabulary_size, ngram_keys, ngram_keys + 1]
        history_start, history_stop, ngram_start, ngram_stop = np.searchsorted(self.keys[history_length], bounds)
        return NGramStatistics(
            ngram_counts=counts.prefix_sums[ngram_stop] - counts.prefix_sums[ngram_start],
            history_counts=counts.prefix_sums[history_stop] - counts.prefix_sums[history_start],
            follower_counts=history_stop - history_start,
        )

    def _count_ngrams(self, progress: Progress) -> None:
        token_ids = self.dataset.training_ids
        is_sentence_start = np.roll(token_ids == self.dataset.end_id, 1)
        positions_by_word = sort_indices_by_value(token_ids, np.arange(len(token_ids), dtype=np.uint32))
        ngram_indices = np.zeros(len(token_ids), np.uint32)  # of the n-gram that ends at each position
        for history_length in range(self.order):
            progress(history_length / self.order)
            history_indices = np.roll(ngram_indices, 1)
            if history_length > 0:
                history_indices[is_sentence_start] = len(self.keys[-1])
            positions = sort_indices_by_value(history_indices, positions_by_word)
            keys = history_indices[positions] * np.int64(self.dataset.vocabulary_size) + token_ids[positions]
            is_new_key = np.append(True, keys[1:] != keys[:-1])
            key_offsets = np.flatnonzero(is_new_key)
            if history_length > 0:
                suffix_indices = ngram_indices[positions[key_offsets]]
                continuation_counts = count_values(suffix_indices, len(self.keys[-1]))
                self.continuations.append(CumulativeCounts.from_counts(continuation_counts))
            self.keys.append(keys[key_offsets])
            self.occurrences.append(CumulativeCounts.from_counts(np.diff(key_offsets, append=len(token_ids))))
            ngram_indices[positions] = np.cumsum(is_new_key.astype(np.uint32), dtype=np.uint32) - 1

    def _find_history_indices(self, histories: np.ndarray) -> np.ndarray:
        """Return -1 for a history that never occurred."""
        indices = np.zeros(len(histories), np.int64)
        for keys, word_ids in zip(self.keys, histories.T, strict=False):
            query_keys = indices * self.dataset.vocabulary_size + word_ids
            candidates = np.minimum(np.searchsorted(keys, query_keys), len(keys) - 1)
            indices = np.where(keys[candidates] == query_keys, candidates, -1)
            indices[word_ids == self.dataset.end_id] = len(keys)
        return indices


@dataclass(frozen=True)
class NGramModel:
    counts: NGramCounts
    order: int
    smoothing: Smoothing = Smoothing.KNESER_NEY
    discount: float | None = None  # by default estimated for each order

    @property
    def dataset(self) -> LanguageModelDataset:
        return self.counts.dataset

    @property
    def name(self) -> Message:
        if self.smoothing == Smoothing.KNESER_NEY:
            return Message("{order}-gram, Kneser-Ney", order=self.order)
        return Message("{order}-gram, plain counts", order=self.order)

    def compute_log_p(self, histories: np.ndarray, word_ids: np.ndarray) -> np.ndarray:
        """Return log p(`word_ids[i]` | `histories[i]`), shape (n,). `histories` has shape (n, order - 1)."""
        with np.errstate(divide="ignore"):
            return np.asarray(np.log(self._compute_p(histories, word_ids)))

    def compute_distribution(self, history: np.ndarray) -> np.ndarray:
        size = self.dataset.vocabulary_size
        return self._compute_p(np.tile(history, (size, 1)), np.arange(size))

    def _compute_p(self, histories: np.ndarray, word_ids: np.ndarray) -> np.ndarray:
        if self.smoothing == Smoothing.KNESER_NEY:
            return self._compute_kneser_ney_p(histories, word_ids)
        statistics = self.counts.get_statistics(histories, word_ids)
        return np.asarray(statistics.ngram_counts / np.maximum(statistics.history_counts, 1))

    def _compute_kneser_ney_p(self, histories: np.ndarray, word_ids: np.ndarray) -> np.ndarray:
        p = np.full(len(word_ids), 1 / self.dataset.vocabulary_size)
        for history_length in range(self.order):
            # Below the highest order, an n-gram counts once for each distinct word that precedes it.
            if history_length == self.order - 1:
                counts = self.counts.occurrences[history_length]
            else:
                counts = self.counts.continuations[history_length]
            suffixes = histories[:, self.order - 1 - history_length :]
            ngram_counts, history_counts, follower_counts = self.counts.get_statistics(suffixes, word_ids, counts)
            discount = self.discount or counts.discount
            interpolated = np.maximum(ngram_counts - discount, 0) + discount * follower_counts * p
            p = np.where(history_counts > 0, interpolated / np.maximum(history_counts, 1), p)
        return p
