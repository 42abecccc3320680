"""Relates a stored vocabulary to the current tokenization of a text, by spelling."""

from collections import Counter
from collections.abc import Mapping
from math import log1p

from w2v_engine.corpus.vocabulary import Vocabulary

_MIN_EXACT_FRACTION = 0.3  # of the shared words: about 0.1 for another text, over 0.4 for re-segmented Chinese
_MIN_EXPLAINED_FRACTION = 0.6  # of the current tokens
_MIN_REMAINING_FRACTION = 0.2  # of the stored tokens; the rest may have been markup


def get_word_counts(vocabulary: Vocabulary) -> Counter[str]:
    return Counter(dict(zip(vocabulary.words, vocabulary.counts.tolist(), strict=True)))


def is_same_text(stored: Vocabulary, current: Vocabulary) -> bool:
    """Return whether the counts fit one text under two tokenizers.

    Another text has similar frequencies, but rarely the exact count of a word. Words that occur once are ignored
    for that reason, unless there are no others.
    """
    current_counts = get_word_counts(current)
    stored_counts = get_word_counts(stored)
    pairs = [(count, current_counts[word]) for word, count in stored_counts.items() if word in current_counts]
    repeated_pairs = [pair for pair in pairs if max(pair) > 1] or pairs
    exact_count = sum(stored_count == current_count for stored_count, current_count in repeated_pairs)
    shared_token_count = sum(map(min, pairs))
    stored_token_count = int(stored.counts.sum())
    omitted_token_count = stored.token_count - stored_token_count
    known_token_count = sum(current_count for _, current_count in pairs)
    comparable_token_count = max(current.token_count - omitted_token_count, known_token_count)
    return (
        exact_count >= _MIN_EXACT_FRACTION * len(repeated_pairs)
        and shared_token_count >= _MIN_EXPLAINED_FRACTION * comparable_token_count
        and shared_token_count >= _MIN_REMAINING_FRACTION * stored_token_count
    )


class CountDifference:
    """The distance between stored counts and those of a set of files, from which files can be removed."""

    def __init__(self, stored: Vocabulary, current: Vocabulary) -> None:
        self._stored_counts = get_word_counts(stored)
        self._current_counts = get_word_counts(current)
        self._max_omitted_count = max(stored.omitted_counts, default=0)

    @property
    def has_excess(self) -> bool:
        """Whether any word occurs more often than the stored vocabulary allows."""
        return any(self._get_excess(word, count) > 0 for word, count in self._current_counts.items())

    def get_removal_gain(self, file_counts: Mapping[str, int]) -> float:
        """Return how much closer the counts are without this file. The logarithm lets rare words decide."""
        gain = 0.0
        for word, file_count in file_counts.items():
            count = self._current_counts[word]
            gain += log1p(abs(self._get_excess(word, count))) - log1p(abs(self._get_excess(word, count - file_count)))
        return gain

    def remove_file(self, file_counts: Mapping[str, int]) -> None:
        self._current_counts.subtract(file_counts)

    def _get_excess(self, word: str, count: int) -> int:
        if word in self._stored_counts:
            return count - self._stored_counts[word]
        return max(count - self._max_omitted_count, 0)
