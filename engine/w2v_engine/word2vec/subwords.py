"""Predicts a word's vector from the other words that share its character n-grams. See docs/maths.md."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_inline, compile_kernel
from w2v_engine.word2vec.vectors import normalize_rows

_FIRST_WIDE_CODE_POINT = 0x2E80  # Han characters, kana and Hangul, each of which is about a morpheme, start here.
_WIDE_NGRAM_LENGTHS = (1, 2)
_NARROW_NGRAM_LENGTHS = (3, 4, 5)
_BOUNDARY = "\0"
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)

# A word's reliability, which is its weight in an n-gram's vector, is min(ln(1 + count / scale), maximum).
_RELIABILITY_COUNT_SCALE = 3
_MAX_RELIABILITY = 4

# An n-gram's coherence is the mean cosine between its words. Its gate rises from 0 to 1 over this range.
_COHERENCE_RANGE = (0.02, 0.22)
_PRIOR_WORD_COUNT = 3  # the weight of the mean coherence of all n-grams of the same length
_PRIOR_SHRINKAGE_COUNT = 50  # shrinks that mean to 0 in a vocabulary with few shared n-grams
_CLOSED_GATE_MASS = 0.2  # the fraction of a closed n-gram's weight that is not passed on to the word's other n-grams

# A word's gate rises over this range of the cosine between its vector and its prediction.
_AGREEMENT_RANGE = (0.1, 0.5)
_HALF_CONFIDENCE_COUNT = 30  # A rare word's own vector is noisy, so it can close its gate only partly.

# A word's prediction has the weight (_UNIT_WEIGHT_COUNT / count) ** _RARITY_POWER, times its script's factor.
_UNIT_WEIGHT_COUNT = 10
_RARITY_POWER = 0.25
_WIDE_WEIGHT_FACTOR = 1.6
_NARROW_WEIGHT_FACTOR = 2.6


class _NgramOccurrences(NamedTuple):
    """One entry for each distinct n-gram of each word, sorted by hash."""

    hashes: np.ndarray
    word_ids: np.ndarray
    lengths: np.ndarray


class SubwordIndex:
    """The n-grams that at least two of `words` share. A link is one (word, n-gram) pair.

    The methods take `unit_rows`: float32 of shape (len(words), dim), centered, each row of length 1 or 0.
    """

    def __init__(self, words: Sequence[str], counts: np.ndarray) -> None:
        occurrences = _list_ngrams(words)
        hashes, starts, sizes = np.unique(occurrences.hashes, return_index=True, return_counts=True)
        is_shared = sizes >= 2
        self._hashes = hashes[is_shared]
        self._sizes = sizes[is_shared]
        self._lengths = occurrences.lengths[starts[is_shared]]
        self._offsets = np.append(0, np.cumsum(self._sizes))  # N-gram g has the links offsets[g] to offsets[g + 1].
        self._link_words = occurrences.word_ids[np.repeat(is_shared, sizes)]
        self._link_ngrams = np.repeat(np.arange(len(self._sizes)), self._sizes)

        self._reliabilities = np.minimum(np.log1p(counts / _RELIABILITY_COUNT_SCALE), _MAX_RELIABILITY)
        link_reliabilities = self._reliabilities[self._link_words]
        self._masses = np.bincount(self._link_ngrams, link_reliabilities)
        self._squared_masses = np.bincount(self._link_ngrams, link_reliabilities**2)
        self._other_masses = self._masses[self._link_ngrams] - link_reliabilities
        script_factors = np.where(_find_wide_words(words), _WIDE_WEIGHT_FACTOR, _NARROW_WEIGHT_FACTOR)
        self._word_weights = script_factors * (_UNIT_WEIGHT_COUNT / counts) ** _RARITY_POWER
        self._confidences = counts / (counts + _HALF_CONFIDENCE_COUNT)

    def smooth_rows(self, unit_rows: np.ndarray, weight: float, out: np.ndarray) -> None:
        """Set `out`, of the same shape, to each row plus its gated prediction, scaled by `weight`."""
        predictions = self._predict_rows(unit_rows)
        agreements = np.einsum("ij,ij->i", normalize_rows(predictions), unit_rows)
        word_gates = 1 - self._confidences * np.interp(agreements, _AGREEMENT_RANGE, (1, 0))
        predictions *= (weight * self._word_weights * word_gates).astype(np.float32)[:, None]
        np.add(unit_rows, predictions, out=out)

    def _predict_rows(self, unit_rows: np.ndarray) -> np.ndarray:
        """Return for each word the gated mean, over its n-grams, of the other words that contain them."""
        link_gates = self.compute_gates(unit_rows)[self._link_ngrams]
        link_words = self._link_words
        normalizers = np.bincount(link_words, _CLOSED_GATE_MASS + (1 - _CLOSED_GATE_MASS) * link_gates)
        coefficients = link_gates / (self._other_masses + 1) / normalizers[link_words]
        # An n-gram's sum includes the word itself, so that contribution is subtracted in advance.
        own_weights = self._reliabilities * np.bincount(link_words, coefficients, len(unit_rows))
        predictions: np.ndarray = unit_rows * -own_weights.astype(np.float32)[:, None]
        total = np.empty(unit_rows.shape[1], np.float32)
        _add_ngram_sums(unit_rows, self._reliabilities, self._offsets, link_words, coefficients, total, predictions)
        return predictions

    def compute_gates(self, unit_rows: np.ndarray) -> np.ndarray:
        """Return a weight in [0, 1] for each n-gram: 0 if its words predict each other no better than chance."""
        squared_norms = np.empty(len(self._sizes))
        scratch = np.empty(unit_rows.shape[1], np.float32)
        _fill_squared_norms(unit_rows, self._reliabilities, self._offsets, self._link_words, scratch, squared_norms)
        coherences = (squared_norms - self._squared_masses) / (self._masses**2 - self._squared_masses)
        length_sizes = np.bincount(self._lengths, self._sizes) + _PRIOR_SHRINKAGE_COUNT
        priors = (np.bincount(self._lengths, self._sizes * coherences) / length_sizes)[self._lengths]
        evidence = self._sizes - 1
        estimates = (_PRIOR_WORD_COUNT * priors + evidence * coherences) / (_PRIOR_WORD_COUNT + evidence)
        gates: np.ndarray = np.interp(estimates, _COHERENCE_RANGE, (0, 1))
        return gates

    def estimate_row(self, word: str, unit_rows: np.ndarray, gates: np.ndarray) -> np.ndarray:
        """Return the prediction for a `word` outside the vocabulary, shape (dim,). Zero if it has no open n-gram."""
        row = np.zeros(unit_rows.shape[1])
        for ngram in np.flatnonzero(np.isin(self._hashes, _list_ngrams([word]).hashes)):
            word_ids = self._link_words[self._offsets[ngram] : self._offsets[ngram + 1]]
            mean = self._reliabilities[word_ids] @ unit_rows[word_ids] / (self._masses[ngram] + 1)
            row += gates[ngram] * mean
        return row


def _find_wide_words(words: Sequence[str]) -> np.ndarray:
    return np.array([ord(max(word, default=_BOUNDARY)) >= _FIRST_WIDE_CODE_POINT for word in words], bool)


def _list_ngrams(words: Sequence[str]) -> _NgramOccurrences:
    """Hash the n-grams of each word between two boundary marks, in NumPy, so that other threads can run meanwhile.

    N-grams with a digit are omitted: numbers and ids resemble each other as a class, which would open their gates.
    """
    text = "".join(f"{_BOUNDARY}{word}{_BOUNDARY}" for word in words)
    code_points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    marked_lengths = np.array([len(word) + 2 for word in words])
    word_ids = np.repeat(np.arange(len(words)), marked_lengths)
    remaining_lengths = np.cumsum(marked_lengths)[word_ids] - np.arange(len(code_points))
    is_wide = _find_wide_words(words)[word_ids]
    is_digit = np.strings.isdecimal(code_points.view("U1"))

    hashes = np.zeros(len(code_points), np.uint64)  # of the n-gram that starts at each position
    has_digit = np.zeros(len(code_points), bool)
    parts = []
    for length in range(1, max(_NARROW_NGRAM_LENGTHS) + 1):
        hashes = (hashes + np.roll(code_points, 1 - length) + np.uint64(1)) * _HASH_MULTIPLIER
        has_digit |= np.roll(is_digit, 1 - length)
        is_used = (is_wide == (length in _WIDE_NGRAM_LENGTHS)) & (remaining_lengths >= length) & ~has_digit
        if length == 1:
            is_used &= code_points != ord(_BOUNDARY)
        parts.append((hashes[is_used], word_ids[is_used], np.full(np.count_nonzero(is_used), length)))

    hashes, word_ids, lengths = (np.concatenate(columns) for columns in zip(*parts, strict=True))
    order = np.argsort(hashes, kind="stable")
    hashes = hashes[order]
    word_ids = word_ids[order]
    is_first = np.ones(len(order), bool)  # False where an n-gram recurs within a word
    is_first[1:] = (hashes[1:] != hashes[:-1]) | (word_ids[1:] != word_ids[:-1])
    return _NgramOccurrences(hashes[is_first], word_ids[is_first], lengths[order][is_first])


@compile_inline
def _sum_rows(rows: np.ndarray, weights: np.ndarray, word_ids: np.ndarray, total: np.ndarray) -> None:
    for k in range(len(total)):
        total[k] = 0
    for word_id in word_ids:
        row = rows[word_id]
        weight = np.float32(weights[word_id])
        for k in range(len(total)):
            total[k] += weight * row[k]


@compile_kernel
def _fill_squared_norms(
    rows: np.ndarray,
    weights: np.ndarray,
    offsets: np.ndarray,
    link_words: np.ndarray,
    total: np.ndarray,
    squared_norms: np.ndarray,
) -> None:
    """Store the squared length of each n-gram's weighted sum of `rows`. `total` is scratch, shape (dim,)."""
    for ngram in range(len(offsets) - 1):
        _sum_rows(rows, weights, link_words[offsets[ngram] : offsets[ngram + 1]], total)
        squared_norm = 0.0
        for value in total:
            squared_norm += value * value
        squared_norms[ngram] = squared_norm


@compile_kernel
def _add_ngram_sums(
    rows: np.ndarray,
    weights: np.ndarray,
    offsets: np.ndarray,
    link_words: np.ndarray,
    coefficients: np.ndarray,
    total: np.ndarray,
    out: np.ndarray,
) -> None:
    """Add each n-gram's weighted sum of `rows`, times the link's coefficient, to the rows of its words in `out`."""
    for ngram in range(len(offsets) - 1):
        _sum_rows(rows, weights, link_words[offsets[ngram] : offsets[ngram + 1]], total)
        for link in range(offsets[ngram], offsets[ngram + 1]):
            row = out[link_words[link]]
            coefficient = np.float32(coefficients[link])
            for k in range(len(total)):
                row[k] += coefficient * total[k]
