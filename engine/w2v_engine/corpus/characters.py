"""The tokenizer's character classes, and UTF-8 decoding for compiled code."""

import functools

import numpy as np
import regex

from w2v_engine.corpus.code_points import CODE_POINT_COUNT, decode_code_points
from w2v_engine.jit import compile_inline

# The order matters: classes from LETTER up form words, those from ZERO_WIDTH_JOINER to DOT can occur inside a word,
# and those from EMOJI_EXTENDER to SHARP can start its suffix.
PUNCTUATION = 0
SPACE = 1
BOUNDARY = 2
PROTECTION = 3
SENTENCE_END = 4
STANDALONE = 5  # a token by itself: an emoji, or a Han character when splitting by character
REGIONAL_INDICATOR = 6  # half of a flag
TEXT_SYMBOL = 7  # an emoji only before an EMOJI_EXTENDER
EMOJI_EXTENDER = 8
PLUS = 9
SHARP = 10
ZERO_WIDTH_JOINER = 11
HYPHEN = 12
COMMA = 13
DOT = 14
LETTER = 15
DIGIT = 16
HAN = 17

# Marks are control characters that the segmenter inserts for the tokenizer. They are not part of the text.
BOUNDARY_MARK = "\0"  # between two words
PROTECTION_MARK = "\1"  # before and after a protected word

_HAN_RANGES = ((0x3007, 0x3008), (0x3400, 0x4DC0), (0x4E00, 0xA000), (0xF900, 0xFB00), (0x20000, 0x323B0))
HAN_PATTERN = "[" + "".join(f"{chr(start)}-{chr(stop - 1)}" for start, stop in _HAN_RANGES) + "]"

# What the tokenizer appends to a word, as in C++, C# and Node.js.
NAME_SUFFIX_PATTERN = r"(?:\+\+|(?<![a-z]{2})#|\.net|\.js)(?![a-z])"
# These have no glyph and do not change a word's spelling: soft hyphens, direction marks and glyph variant selectors.
INVISIBLE_PATTERN = r"[\p{Word_Break=Format}\ufe00-\ufe0e\U000e0100-\U000e01ef]"

# Unicode has only Han, private use and unassigned code points outside these ranges.
_CLASSIFIED_RANGES = ((0, 0x20000), (0xE0000, 0xE01F0))
# Each rule is a class and its members, in the set syntax of `regex`. A later rule overrides an earlier one.
_WORD_RULES = (
    (LETTER, r"\p{Letter}\p{Mark}\p{Letter_Number}"),
    (DIGIT, r"\p{Decimal_Number}₀-₉"),
    (HYPHEN, r"\-‐‑&'’\u200c\p{Connector_Punctuation}[\p{Word_Break=MidLetter}--[:：﹕︓]]" + INVISIBLE_PATTERN),
    (COMMA, r",\u066b\u066c"),
    (TEXT_SYMBOL, r"[\p{Extended_Pictographic}--\p{Letter}]*"),
    (STANDALONE, r"\p{Emoji_Presentation}[\p{Emoji}&&[\u2600-\u27bf\U0001f300-\U0001faff]]"),
    (REGIONAL_INDICATOR, r"\p{Regional_Indicator}"),
    (EMOJI_EXTENDER, r"\p{Emoji_Modifier}\ufe0f\u20e3\U000e0020-\U000e007f"),
    (ZERO_WIDTH_JOINER, r"\u200d"),
    (PLUS, "+＋"),
    (SHARP, "#＃"),
    (SENTENCE_END, r"\p{Sentence_Terminal}"),
    (DOT, r"\p{Sentence_Break=ATerm}"),
)
_SPACE_RULES = (
    (SPACE, r"\p{White_Space}\x1c-\x1f\u200b\ufeff"),
    (SENTENCE_END, r"\n\x0b\x0c\x85\u2028\u2029"),
    (BOUNDARY, BOUNDARY_MARK),
    (PROTECTION, PROTECTION_MARK),
)


@functools.cache
def get_character_classes(*, spaces_only: bool, splits_han: bool = False) -> np.ndarray:
    """Return the class of every code point, as uint8. With `spaces_only`, punctuation is classed as LETTER."""
    classes = np.full(CODE_POINT_COUNT, LETTER if spaces_only else PUNCTUATION, np.uint8)
    if not spaces_only:
        _apply_rules(classes, _WORD_RULES)
        han_class = STANDALONE if splits_han else HAN
        for start, stop in _HAN_RANGES:
            classes[start:stop] = han_class
        classes[ord("○")] = han_class  # Often typed for the numeral 〇.
    _apply_rules(classes, _SPACE_RULES)
    return classes


def _apply_rules(classes: np.ndarray, rules: tuple[tuple[int, str], ...]) -> None:
    for start, stop in _CLASSIFIED_RANGES:
        characters = decode_code_points(np.arange(start, stop))
        for character_class, members in rules:
            for match in regex.finditer(f"[{members}]+", characters, regex.VERSION1):
                classes[start + match.start() : start + match.end()] = character_class


def remove_marks(text: str) -> str:
    """Replace the mark characters with spaces, so that input text cannot imitate the segmenter's output."""
    return text.replace(BOUNDARY_MARK, " ").replace(PROTECTION_MARK, " ")


@compile_inline
def read_character(text: np.ndarray, offset: int, classes: np.ndarray) -> tuple[int, int]:
    """Return the class of the character at byte `offset` of valid UTF-8 `text`, and the offset of the next one."""
    if offset >= len(text):
        return SENTENCE_END, offset + 1
    code_point = np.intp(text[np.uintp(offset)])
    byte_count = 1
    if code_point >= 0x80:
        byte_count = 2 + int(code_point >= 0xE0) + int(code_point >= 0xF0)
        code_point &= 0x7F >> byte_count
        for continuation_offset in range(offset + 1, offset + byte_count):
            code_point = (code_point << 6) | (text[np.uintp(continuation_offset)] & 0x3F)
    return int(classes[np.uintp(code_point)]), offset + byte_count
