"""Formats float32 rows as decimal text. In Python this would take seconds, while holding the GIL."""

import numpy as np

from w2v_engine.jit import compile_inline, compile_kernel

_SIGNIFICANT_DIGITS = 9  # enough for every float32 to round-trip exactly
_MAX_NUMBER_BYTES = 60
_MAX_EXPONENT = 64
_POWERS_OF_TEN = 10.0 ** np.arange(-_MAX_EXPONENT, _MAX_EXPONENT + 1)
_ZERO = ord("0")
_POINT = ord(".")
_MINUS = ord("-")
_NEWLINE = ord("\n")


def format_float_rows(rows: np.ndarray, separator: str) -> list[bytes]:
    """Return one line, without a newline, for each row of a 2-D array. A non-finite value is written as zero."""
    text = np.empty(rows.size * _MAX_NUMBER_BYTES, np.uint8)
    length = _write_rows(rows, ord(separator), text)
    return text[: length - 1].tobytes().split(b"\n")


@compile_kernel
def _write_rows(rows: np.ndarray, separator: int, text: np.ndarray) -> int:
    """Write newline-terminated rows to the uint8 array `text`, and return the number of bytes written."""
    offset = 0
    for row in rows:
        for value in row:
            offset = _write_number(value, text, offset)
            text[offset] = separator
            offset += 1
        text[offset - 1] = _NEWLINE
    return offset


@compile_inline
def _write_number(value: float, text: np.ndarray, offset: int) -> int:
    """Write `value` in fixed-point notation at `text[offset]`, and return the offset after it."""
    magnitude = abs(np.float64(value)) if np.isfinite(value) else 0.0
    text[offset] = _MINUS
    offset += int(value < 0)  # Branch-free: the digits of a non-negative value overwrite the sign.
    # The powers of ten of the first and last significant digit.
    high_exponent = 0
    low_exponent = 0
    if magnitude:
        high_exponent = int(np.floor(np.log10(magnitude))) + 1  # one spare digit, in case rounding carries
        low_exponent = high_exponent - _SIGNIFICANT_DIGITS
    digits = np.uint64(magnitude * _POWERS_OF_TEN[_MAX_EXPONENT - low_exponent] + 0.5)
    high_exponent -= int(digits < 10**_SIGNIFICANT_DIGITS)
    # The written range always includes the units digit.
    first_exponent = max(high_exponent, 0)
    last_exponent = min(low_exponent, 0)
    has_fraction = last_exponent < 0
    stop = offset + first_exponent - last_exponent + 1 + int(has_fraction)
    index = stop
    for exponent in range(last_exponent, first_exponent + 1):
        if exponent == 0 and has_fraction:
            index -= 1
            text[index] = _POINT
        index -= 1
        text[index] = _ZERO
        if exponent >= low_exponent:
            text[index] += digits % np.uint64(10)
            digits //= np.uint64(10)
    return stop
