"""Counts the frequent character n-grams of a text, with their cohesion and branching entropy."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from w2v_engine.corpus.terms.sample import PLACEHOLDER, SEPARATOR

_CODE_POINT_BITS = 21


@dataclass(frozen=True, eq=False)
class NgramTable:
    """The distinct n-grams of one length that are frequent and consist of Han characters."""

    length: int
    starts: np.ndarray  # one per occurrence, ascending: its index in the text
    ngram_ids: np.ndarray  # one per occurrence
    counts: np.ndarray  # one per n-gram, as are the remaining arrays
    first_starts: np.ndarray
    cohesion: np.ndarray  # the minimum of count(ab) / sqrt(count(a) count(b)) over the splits into a and b
    dependence: np.ndarray  # likewise, of count(ab) / min(count(a), count(b))
    entropy: np.ndarray  # in nats: the smaller of the entropies of the preceding and of the following character

    def count_where(self, is_counted: np.ndarray) -> np.ndarray:
        """Return for each n-gram how many of its occurrences have `is_counted` set."""
        return np.bincount(self.ngram_ids[is_counted], minlength=len(self.counts))


def iterate_ngram_tables(code_points: np.ndarray, max_length: int, min_count: int) -> Iterator[NgramTable]:
    """Yield the tables for lengths from 2. `code_points` must start and end with SEPARATOR."""
    starts = np.flatnonzero((code_points != ord(SEPARATOR)) & (code_points != ord(PLACEHOLDER)))
    ngram_ids = code_points[starts].astype(np.int64)
    # Element [n][i] is the count of the n-gram at index i, or 0 if it is infrequent or not all Han.
    counts_by_length = {1: _scatter_counts(len(code_points), starts, np.bincount(ngram_ids)[ngram_ids])}
    for length in range(2, max_length + 1):
        has_frequent_suffix = counts_by_length[length - 1][starts + 1] >= min_count
        starts = starts[has_frequent_suffix]
        keys = (ngram_ids[has_frequent_suffix] << _CODE_POINT_BITS) | code_points[starts + length - 1]
        _, key_ids, key_counts = np.unique(keys, return_inverse=True, return_counts=True)
        is_frequent = key_counts >= min_count
        if not is_frequent.any():
            return
        starts = starts[is_frequent[key_ids]]
        ngram_ids = (np.cumsum(is_frequent) - 1)[key_ids[is_frequent[key_ids]]]
        counts = key_counts[is_frequent]
        counts_by_length[length] = _scatter_counts(len(code_points), starts, counts[ngram_ids])
        first_starts = np.full(len(counts), len(code_points))
        np.minimum.at(first_starts, ngram_ids, starts)
        splits = range(1, length)
        prefix_counts = np.array([counts_by_length[split][first_starts] for split in splits], float)
        suffix_counts = np.array([counts_by_length[length - split][first_starts + split] for split in splits], float)
        left_entropy = _compute_branching_entropy(ngram_ids, code_points[starts - 1], counts)
        right_entropy = _compute_branching_entropy(ngram_ids, code_points[starts + length], counts)
        yield NgramTable(
            length=length,
            starts=starts,
            ngram_ids=ngram_ids,
            counts=counts,
            first_starts=first_starts,
            cohesion=counts / np.sqrt(np.max(prefix_counts * suffix_counts, axis=0)),
            dependence=counts / np.max(np.minimum(prefix_counts, suffix_counts), axis=0),
            entropy=np.minimum(left_entropy, right_entropy),
        )


def _scatter_counts(character_count: int, starts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    counts_by_start = np.zeros(character_count, np.int32)
    counts_by_start[starts] = counts
    return counts_by_start


def _compute_branching_entropy(ngram_ids: np.ndarray, neighbours: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Each SEPARATOR counts as a distinct neighbour, because punctuation is certainly a word boundary."""
    keys = (ngram_ids << _CODE_POINT_BITS) | neighbours
    pairs, pair_counts = np.unique(keys[neighbours != ord(SEPARATOR)], return_counts=True)
    sums = np.bincount(pairs >> _CODE_POINT_BITS, pair_counts * np.log(pair_counts), minlength=len(counts))
    return np.asarray(np.log(counts) - sums / counts)
