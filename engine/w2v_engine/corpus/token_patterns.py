"""Compiled matchers that find the end of a token in UTF-8."""

import numpy as np

from w2v_engine.corpus.characters import (
    COMMA,
    DIGIT,
    DOT,
    EMOJI_EXTENDER,
    HAN,
    HYPHEN,
    LETTER,
    PLUS,
    REGIONAL_INDICATOR,
    SHARP,
    STANDALONE,
    TEXT_SYMBOL,
    ZERO_WIDTH_JOINER,
    read_character,
)
from w2v_engine.jit import compile_inline, compile_kernel

_ASCII_LOWERCASE_BIT = 0x20
_CONTINUATION_MASK = 0xC0
_CONTINUATION_BITS = 0x80  # of a UTF-8 byte that does not start a character
_NET = tuple(b"net")
_JS = tuple(b"js")


@compile_inline
def find_word_end(text: np.ndarray, offset: int, classes: np.ndarray) -> tuple[int, int, bool]:
    """Return the end of the word at `offset`, the class there, and whether it ends in an initial, as U.S does."""
    previous_class = LETTER
    run_length = 0  # characters since the token's start or its last period
    while True:
        character_class, next_offset = read_character(text, offset, classes)
        if character_class >= LETTER:
            previous_class = character_class
            run_length += 1
        elif character_class < ZERO_WIDTH_JOINER:
            break
        else:
            next_class, second_offset = read_character(text, next_offset, classes)
            is_in_number = previous_class == DIGIT and next_class == DIGIT
            if character_class <= HYPHEN:
                is_internal = next_class >= LETTER
            elif character_class == COMMA:
                is_internal = is_in_number
            else:
                is_between_initials = (
                    run_length == 1
                    and previous_class == next_class == LETTER
                    and read_character(text, second_offset, classes)[0] < LETTER
                )
                is_internal = is_in_number or is_between_initials
            if not is_internal:
                break
            run_length = 0 if character_class == DOT else run_length + 1
        offset = next_offset
    return offset, character_class, run_length == 1 and previous_class == LETTER


@compile_kernel
def find_suffix_end(text: np.ndarray, start: int, stop: int, classes: np.ndarray) -> int:
    """Return the end of the word `text[start:stop]` with any suffix, as in C++, C#, Node.js or a keycap emoji."""
    character_class, end = read_character(text, stop, classes)
    last_start = stop - 1
    while text[last_start] & _CONTINUATION_MASK == _CONTINUATION_BITS:
        last_start -= 1
    last_class = read_character(text, last_start, classes)[0]
    if last_class == HAN:
        return stop
    if character_class == DOT:
        return find_dotted_name_end(text, stop, classes)
    if character_class == EMOJI_EXTENDER and last_class == DIGIT:
        return find_emoji_end(text, last_start, classes)
    if character_class == PLUS:
        second_class, end = read_character(text, end, classes)
        has_suffix = second_class == PLUS
    else:
        has_suffix = character_class == SHARP and last_start == start
    if has_suffix and last_class == LETTER and read_character(text, end, classes)[0] != LETTER:
        return end
    return stop


@compile_kernel
def find_dotted_name_end(text: np.ndarray, dot_offset: int, classes: np.ndarray) -> int:
    """Return the end of .NET or .js at `dot_offset`, or else `dot_offset`.

    Any other word after a period is more often the start of a sentence whose space is missing.
    """
    if dot_offset > 0 and text[dot_offset - 1] == text[dot_offset]:
        return dot_offset
    start = read_character(text, dot_offset, classes)[1]
    if _is_word_at(text, start, _NET, classes):
        return start + len(_NET)
    if _is_word_at(text, start, _JS, classes):
        return start + len(_JS)
    return dot_offset


@compile_inline
def _is_word_at(text: np.ndarray, start: int, letters: tuple[int, ...], classes: np.ndarray) -> bool:
    """`letters` are lowercase ASCII, and match either case."""
    if start + len(letters) > len(text):
        return False
    for index in range(len(letters)):
        if text[start + index] | _ASCII_LOWERCASE_BIT != letters[index]:
            return False
    return read_character(text, start + len(letters), classes)[0] != LETTER


@compile_kernel
def find_emoji_end(text: np.ndarray, offset: int, classes: np.ndarray) -> int:
    """Return the end of the character at `offset` with its modifiers, its joined emoji or its flag's second half."""
    first_class, offset = read_character(text, offset, classes)
    while True:
        character_class, next_offset = read_character(text, offset, classes)
        if first_class == REGIONAL_INDICATOR and character_class == REGIONAL_INDICATOR:
            return next_offset
        if character_class == ZERO_WIDTH_JOINER:
            joined_class, next_offset = read_character(text, next_offset, classes)
            if joined_class != STANDALONE and not is_emoji_symbol(text, joined_class, next_offset, classes):
                return offset
        elif character_class != EMOJI_EXTENDER:
            return offset
        offset = next_offset


@compile_inline
def is_emoji_symbol(text: np.ndarray, character_class: int, next_offset: int, classes: np.ndarray) -> bool:
    """Return whether the character before `next_offset` is a symbol, such as ©, that is marked as an emoji."""
    if character_class not in (TEXT_SYMBOL, SHARP):
        return False
    return read_character(text, next_offset, classes)[0] == EMOJI_EXTENDER
