"""Arithmetic written out with its operands, so that a reader can check it by hand."""

import numpy as np

_SIGNIFICANT_DIGITS = 3
_MAX_DECIMALS = 6


def format_operands(values: np.ndarray) -> list[str]:
    """Use at least three decimals, and more if the largest of `values` needs them for three significant digits."""
    magnitude = np.log10(np.nan_to_num(np.abs(values).max()) or 1)
    decimals = int(np.clip(_SIGNIFICANT_DIGITS - magnitude, _SIGNIFICANT_DIGITS, _MAX_DECIMALS))
    return [f"{value:.{decimals}f}" for value in values]


def format_dot_product(first: np.ndarray, second: np.ndarray, max_term_count: int) -> str:
    """Return text such as `(0.100)(-0.200) + (0.300)(0.400) + …`."""
    operands = zip(format_operands(first[:max_term_count]), format_operands(second[:max_term_count]), strict=True)
    terms = [f"({left})({right})" for left, right in operands]
    if len(first) > max_term_count:
        terms.append("…")
    return " + ".join(terms)
