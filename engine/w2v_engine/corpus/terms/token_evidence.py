"""Decides which tokens are real words, and where the others are two words joined by mistake."""

from dataclasses import dataclass

import numpy as np

from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.terms.lexicon import find_known_words
from w2v_engine.corpus.terms.sample import SegmentedSample
from w2v_engine.progress import Progress

# A character of a token is a separate word only if it is this many times as frequent as the token: 曰, but not 惇.
_MIN_FREQUENCY_RATIO = 4
# It must also be a token in this fraction of its occurrences, which excludes most syllables of transliterations.
_MIN_STANDALONE_FRACTION = 0.05
_BATCH_TOKEN_TYPES = 5000


@dataclass(frozen=True, eq=False)
class TokenEvidence:
    """Each array has one bool for each character of the sample."""

    is_in_known_word: np.ndarray  # Its token is a known word of several characters.
    can_start_term: np.ndarray  # The preceding part of its token is empty, or a separate word.
    can_follow_term: np.ndarray  # It starts a token, or the rest of its token, from it on, is a separate word.


def collect_token_evidence(sample: SegmentedSample, options: ReadingOptions, progress: Progress) -> TokenEvidence:
    token_types = sample.token_types
    token_counts = dict(zip(token_types, np.bincount(sample.token_type_ids).tolist(), strict=True))
    character_counts = np.bincount(sample.code_points)

    def is_separate_word(part: str, token: str) -> bool:
        standalone_count = token_counts.get(part, 0)
        if len(part) > 1:
            return standalone_count >= token_counts[token]
        count = int(character_counts[ord(part)])
        if count < _MIN_FREQUENCY_RATIO * token_counts[token]:
            return False
        return standalone_count >= _MIN_STANDALONE_FRACTION * count

    # These have one element for each character of each token type.
    is_in_known_word: list[bool] = []
    can_start_term: list[bool] = []
    can_follow_term: list[bool] = []
    for start in range(0, len(token_types), _BATCH_TOKEN_TYPES):
        progress(start / len(token_types))
        batch = token_types[start : start + _BATCH_TOKEN_TYPES]
        for token, is_known in zip(batch, find_known_words(batch, options), strict=True):
            is_in_known_word += [is_known and len(token) > 1] * len(token)
            can_start_term.append(True)
            can_follow_term.append(True)
            for index in range(1, len(token)):
                can_start_term.append(not is_known and is_separate_word(token[:index], token))
                can_follow_term.append(not is_known and is_separate_word(token[index:], token))
    indices = _map_characters_to_token_types(sample)
    return TokenEvidence(
        is_in_known_word=np.array(is_in_known_word)[indices],
        can_start_term=np.array(can_start_term)[indices],
        can_follow_term=np.array(can_follow_term)[indices],
    )


def _map_characters_to_token_types(sample: SegmentedSample) -> np.ndarray:
    """Return the index of each character of `sample.text` in the concatenation of `sample.token_types`."""
    type_lengths = np.array([len(token) for token in sample.token_types])
    type_starts = np.cumsum(type_lengths) - type_lengths
    shifts = type_starts[sample.token_type_ids] - np.flatnonzero(sample.is_token_start)
    return np.asarray(np.arange(len(sample.text)) + np.repeat(shifts, type_lengths[sample.token_type_ids]))
