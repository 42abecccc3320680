"""Cloze contexts: a line of text with a blank for the center word, such as 我 今天 下午 打 __."""

import re
from collections.abc import Container
from itertools import zip_longest
from typing import NamedTuple

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import tokenize_text

BLANK = "__"
# Several underscores, or a single one that is not part of a word such as new_york.
_BLANK_PATTERN = re.compile(r"[_＿]{2,}|(?<![0-9A-Za-z])[_＿](?![0-9A-Za-z])")


class ClozeContext(NamedTuple):
    words: list[str]  # nearest to the blank first
    unknown_words: list[str]


def find_cloze_contexts(corpus: Corpus, word_id: int, window: int, max_count: int) -> list[str]:
    """Return the distinct contexts of the word's first `max_count` occurrences, those with most tokens first."""
    contexts = []
    for position in corpus.find_occurrences(word_id, max_count):
        sentence = corpus.find_sentence(position)
        tokens = corpus.get_tokens(sentence)
        if len(tokens) > 1:
            index = position - int(corpus.sentence_offsets[sentence])
            left_tokens = tokens[max(index - window, 0) : index]
            right_tokens = tokens[index + 1 : index + 1 + window]
            contexts.append([*left_tokens, BLANK, *right_tokens])
    contexts.sort(key=len, reverse=True)
    return list(dict.fromkeys(" ".join(tokens) for tokens in contexts))


def parse_words(text: str, known_words: Container[str], options: ReadingOptions) -> list[str]:
    """Split `text` at its spaces. Chinese without any is segmented into `known_words` where possible."""
    pieces = text.split()
    words = []
    for piece in pieces:
        if piece in known_words:
            words.append(piece)
        else:
            words.extend(tokenize_text(piece, options))
    if len(pieces) > 1:
        return words
    return [part for word in words for part in _split_into_known_words(word, known_words)]


def _split_into_known_words(word: str, known_words: Container[str]) -> list[str]:
    """Segment by forward maximum matching. Return `[word]` if that leaves an unknown or ASCII remainder."""
    parts = []
    remainder = word
    while remainder:
        if remainder.isascii():
            return [word]
        prefixes = (remainder[:length] for length in range(len(remainder), 0, -1))
        part = next((prefix for prefix in prefixes if prefix in known_words), None)
        if part is None:
            return [word]
        parts.append(part)
        remainder = remainder.removeprefix(part)
    return parts


def parse_context(text: str, known_words: Container[str], window: int, options: ReadingOptions) -> ClozeContext:
    """Without a blank, the center word follows `text`. As in training, unknown words do not count towards `window`."""
    sides = _BLANK_PATTERN.split(text, maxsplit=1)
    left_words = parse_words(sides[0], known_words, options)
    right_words = parse_words(sides[1], known_words, options) if len(sides) > 1 else []
    left_context = [word for word in reversed(left_words) if word in known_words][:window]
    right_context = [word for word in right_words if word in known_words][:window]
    return ClozeContext(
        words=[word for pair in zip_longest(left_context, right_context) for word in pair if word],
        unknown_words=[word for word in left_words + right_words if word not in known_words],
    )
