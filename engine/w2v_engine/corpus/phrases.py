"""Detects collocations of two words, such as new york, and joins each into one token."""

import re
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.characters import HAN_PATTERN
from w2v_engine.corpus.stop_words import is_content_word
from w2v_engine.corpus.vocabulary import Vocabulary

MAX_SAMPLED_TOKENS = 20_000_000
REMOVED_TOKEN = -1  # replaces the second token of a joined phrase
_NO_BIGRAM = -1
_ID_BITS = 32
_ID_MASK = (1 << _ID_BITS) - 1
_MIN_BIGRAM_COUNT = 10
_MIN_NPMI = 0.5  # Normalized pointwise mutual information: -1 is never together, 0 independent, 1 always together.
_TWO_HAN_CHARACTERS = re.compile(HAN_PATTERN * 2)


class PhraseTable(NamedTuple):
    bigrams: np.ndarray  # sorted, as `encode_bigrams` gives them
    scores: np.ndarray  # NPMI
    words: list[str]  # the joined spellings


NO_PHRASES = PhraseTable(np.zeros(0, np.int64), np.zeros(0), [])


def encode_bigrams(token_ids: np.ndarray, sentence_offsets: np.ndarray) -> np.ndarray:
    """Return `id * 2^32 + next id` for each token, or -1 for the last token of a sentence."""
    bigrams = token_ids.astype(np.int64) << _ID_BITS
    bigrams[:-1] |= token_ids[1:]
    bigrams[sentence_offsets[1:] - 1] = _NO_BIGRAM
    return bigrams


def find_phrases(sampled_bigrams: np.ndarray, vocabulary: Vocabulary) -> PhraseTable:
    bigrams, counts = np.unique(sampled_bigrams, return_counts=True)
    is_frequent = (counts >= _MIN_BIGRAM_COUNT) & (bigrams != _NO_BIGRAM)
    bigrams = bigrams[is_frequent]
    first_ids = bigrams >> _ID_BITS
    second_ids = bigrams & _ID_MASK
    joint_p = counts[is_frequent] / len(sampled_bigrams)
    first_p = vocabulary.counts[first_ids] / vocabulary.token_count
    second_p = vocabulary.counts[second_ids] / vocabulary.token_count
    scores = np.log(joint_p / (first_p * second_p)) / -np.log(joint_p)
    indices = []
    words = []
    for index in np.flatnonzero((scores >= _MIN_NPMI) & (first_ids != second_ids)):
        first_word = vocabulary.words[first_ids[index]]
        second_word = vocabulary.words[second_ids[index]]
        if is_content_word(first_word) and is_content_word(second_word):
            indices.append(index)
            words.append(join_words(first_word, second_word))
    return PhraseTable(bigrams[indices], scores[indices], words)


def join_phrases(
    token_ids: np.ndarray, sentence_offsets: np.ndarray, phrases: PhraseTable, first_phrase_id: int
) -> np.ndarray:
    """Return `token_ids` with each phrase replaced by its id and REMOVED_TOKEN.

    Of two overlapping phrases, the one with the higher score is joined.
    """
    if not phrases.words:
        return token_ids
    bigrams = encode_bigrams(token_ids, sentence_offsets)
    phrase_indices = np.minimum(np.searchsorted(phrases.bigrams, bigrams), len(phrases.bigrams) - 1)
    is_phrase = phrases.bigrams[phrase_indices] == bigrams
    padded_scores = np.pad(np.where(is_phrase, phrases.scores[phrase_indices], 0), 1)
    scores = padded_scores[1:-1]
    positions = np.flatnonzero((scores > padded_scores[:-2]) & (scores >= padded_scores[2:]))
    joined_ids = token_ids.copy()
    joined_ids[positions] = first_phrase_id + phrase_indices[positions]
    joined_ids[positions + 1] = REMOVED_TOKEN
    return joined_ids


def join_words(first_word: str, second_word: str) -> str:
    if _TWO_HAN_CHARACTERS.match(first_word[-1] + second_word[0]):
        return first_word + second_word
    return f"{first_word}_{second_word}"
