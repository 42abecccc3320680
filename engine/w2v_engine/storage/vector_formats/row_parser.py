"""Compiled parsers for the rows of word2vec's text and binary formats. They split bytes and never decode them.

`data` and `word_buffer` are uint8 arrays. Indexing with `np.uintp` lets Numba omit its negative-index handling.
"""

from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_inline, compile_kernel

_SPACE = ord(" ")
_TAB = ord("\t")
_RETURN = ord("\r")
_NEWLINE = ord("\n")
_ZERO = ord("0")
_POINT = ord(".")
_MINUS = ord("-")
_PLUS = ord("+")
_LOWERCASE_E = ord("e")
_LOWERCASE_BIT = 0x20

_INVALID = -1  # returned instead of an offset
_FLOAT32_BYTES = 4
_MAX_FLOAT32 = float(np.finfo(np.float32).max)
_MANTISSA_LIMIT = 10**17  # Below this, one more digit fits in an int64.
_MIN_EXPONENT = -300
_MAX_EXPONENT = 280  # The largest mantissa times 10 to this power is still a finite float64.
_POWERS_OF_TEN = 10.0 ** np.arange(_MIN_EXPONENT, _MAX_EXPONENT + 1)


class ParsedRows(NamedTuple):
    words: list[bytes]  # one for each parsed row
    consumed_bytes: int
    is_malformed: bool  # whether the next row is invalid, and not merely incomplete


def parse_rows(data: bytes, dim: int, out: np.ndarray, *, is_binary: bool) -> ParsedRows:
    """Parse the complete rows at the start of `data` into the float32 rows of `out`, until that is full."""
    byte_array = np.frombuffer(data, np.uint8)
    word_buffer = np.empty(len(data) + 1, np.uint8)
    if is_binary:
        result = _parse_binary_rows(byte_array, dim, out.view(np.uint8), word_buffer)
    else:
        complete_lines = byte_array[: data.rfind(b"\n") + 1]
        result = _parse_text_rows(complete_lines, dim, out, word_buffer)
    consumed_bytes, word_bytes, is_malformed = result
    words = word_buffer[:word_bytes].tobytes().split(b"\n")[:-1]
    return ParsedRows(words, consumed_bytes, is_malformed)


@compile_kernel
def _parse_binary_rows(data: np.ndarray, dim: int, out: np.ndarray, word_buffer: np.ndarray) -> tuple[int, int, bool]:
    """Return (bytes consumed, bytes in `word_buffer`, whether the next row is malformed). `out` is a uint8 view."""
    vector_bytes = _FLOAT32_BYTES * dim
    row_count = 0
    offset = 0
    word_bytes = 0
    while row_count < len(out):
        word_start = offset
        while word_start < len(data) and (data[word_start] == _NEWLINE or data[word_start] == _RETURN):
            word_start += 1
        word_stop = word_start
        while word_stop < len(data) and data[word_stop] != _SPACE:
            if data[word_stop] == _NEWLINE or data[word_stop] == 0:
                return offset, word_bytes, True
            word_stop += 1
        vector_start = word_stop + 1
        if vector_start + vector_bytes > len(data):
            break
        row = out[row_count]
        vector = data[vector_start:]
        for index in range(vector_bytes):
            row[np.uintp(index)] = vector[np.uintp(index)]
        word_bytes = _append_word(data, word_start, word_stop, word_buffer, word_bytes)
        offset = vector_start + vector_bytes
        row_count += 1
    return offset, word_bytes, False


@compile_kernel
def _parse_text_rows(data: np.ndarray, dim: int, out: np.ndarray, word_buffer: np.ndarray) -> tuple[int, int, bool]:
    """Like `_parse_binary_rows`. `data` must end with a newline, which bounds every scan below."""
    row_count = 0
    offset = 0
    word_bytes = 0
    while row_count < len(out) and offset < len(data):
        word_start = _skip_separators(data, offset)
        if data[word_start] == _NEWLINE:
            offset = word_start + 1
            continue
        word_stop = _skip_field(data, word_start)
        line_end = _parse_vector(data, word_stop, dim, out[row_count])
        if line_end < 0 and word_start > offset:  # The word is a space, and is recorded as blank.
            word_start = offset
            word_stop = offset
            line_end = _parse_vector(data, word_stop, dim, out[row_count])
        while line_end < 0:  # Some of GloVe's words contain spaces.
            field_start = _skip_separators(data, word_stop)
            if data[field_start] == _NEWLINE or _parse_number(data, field_start)[0] >= 0:
                return offset, word_bytes, True
            word_stop = _skip_field(data, field_start)
            line_end = _parse_vector(data, word_stop, dim, out[row_count])
        word_bytes = _append_word(data, word_start, word_stop, word_buffer, word_bytes)
        offset = line_end + 1
        row_count += 1
    return offset, word_bytes, False


@compile_inline
def _append_word(data: np.ndarray, start: int, stop: int, word_buffer: np.ndarray, word_bytes: int) -> int:
    """Copy `data[start:stop]` and a newline to `word_buffer[word_bytes:]`, and return the new `word_bytes`."""
    length = stop - start
    for index in range(length):
        word_buffer[word_bytes + index] = data[start + index]
    word_buffer[word_bytes + length] = _NEWLINE
    return word_bytes + length + 1


@compile_inline
def _is_separator(byte: int) -> bool:
    return (byte == _SPACE) | (byte == _TAB) | (byte == _RETURN)


@compile_inline
def _skip_separators(data: np.ndarray, offset: int) -> int:
    while _is_separator(data[np.uintp(offset)]):
        offset += 1
    return offset


@compile_inline
def _skip_field(data: np.ndarray, offset: int) -> int:
    while not _is_separator(data[np.uintp(offset)]) and data[np.uintp(offset)] != _NEWLINE:
        offset += 1
    return offset


@compile_inline
def _parse_sign(data: np.ndarray, offset: int) -> tuple[int, int]:
    """Return (offset after an optional sign, 1 or -1). Branch-free, because the signs in a vector are random."""
    is_negative = data[np.uintp(offset)] == _MINUS
    has_sign = is_negative | (data[np.uintp(offset)] == _PLUS)
    return offset + int(has_sign), 1 - 2 * int(is_negative)


@compile_inline
def _parse_digits(data: np.ndarray, offset: int, value: int) -> tuple[int, int, int]:
    """Append decimal digits to `value`. Return (offset after them, new value, number of digits that fitted)."""
    digit_count = 0
    while np.uint8(data[np.uintp(offset)] - _ZERO) < 10:
        if value < _MANTISSA_LIMIT:
            value = value * 10 + (data[np.uintp(offset)] - _ZERO)
            digit_count += 1
        offset += 1
    return offset, value, digit_count


@compile_inline
def _parse_number(data: np.ndarray, offset: int) -> tuple[int, float]:
    """Return (offset after the field, its value). The offset is `_INVALID` unless the field is a finite float32."""
    digits_start, sign = _parse_sign(data, offset)
    offset, mantissa, digit_count = _parse_digits(data, digits_start, 0)
    exponent = offset - digits_start - digit_count
    if data[np.uintp(offset)] == _POINT:
        offset, mantissa, digit_count = _parse_digits(data, offset + 1, mantissa)
        exponent -= digit_count
        digits_start += 1  # A decimal point alone is not a number.
    if offset == digits_start:
        return _INVALID, 0.0
    if data[np.uintp(offset)] | _LOWERCASE_BIT == _LOWERCASE_E:
        offset, exponent_sign = _parse_sign(data, offset + 1)
        offset, exponent_magnitude, _ = _parse_digits(data, offset, 0)
        exponent += exponent_sign * exponent_magnitude
    exponent = min(max(exponent, _MIN_EXPONENT), _MAX_EXPONENT)
    magnitude = mantissa * _POWERS_OF_TEN[np.uintp(exponent - _MIN_EXPONENT)]
    if magnitude > _MAX_FLOAT32 or data[np.uintp(offset)] > _SPACE:
        offset = _INVALID
    return offset, sign * magnitude


@compile_inline
def _parse_vector(data: np.ndarray, offset: int, dim: int, row: np.ndarray) -> int:
    """Fill `row`. Return the offset of the newline, or `_INVALID` unless the rest of the line is `dim` numbers."""
    for index in range(dim):
        offset, value = _parse_number(data, _skip_separators(data, offset))
        row[np.uintp(index)] = value
        if offset < 0:
            return _INVALID
    offset = _skip_separators(data, offset)
    if data[offset] != _NEWLINE:
        return _INVALID
    return offset
