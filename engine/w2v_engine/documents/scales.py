"""Reads the values of a field as numbers or dates, and chooses round breaks between them."""

import math
import re
from dataclasses import dataclass

import numpy as np

from w2v_engine.corpus.documents import MISSING_CODE, EncodedField, parse_number

_MIN_PARSED_FRACTION = 0.9  # of the documents that have a value; the others, such as "n/a", are in no group
_BREAK_QUANTILES = (0.2, 0.4, 0.6, 0.8)
_MIN_UNITS_PER_SPREAD = 4
_DATE = re.compile(r"(\d{4})(?:[-/.年](\d{1,2})(?:[-/.月](\d{1,2})(?:日?[T ].*|日)?|月)?|年)?")
_YEAR_UNIT = 10_000  # The key of a date is the number YYYYMMDD, with 00 for a missing month or day.
_MONTH_UNIT = 100


@dataclass(frozen=True, eq=False)
class Scale:
    """The values of a numeric field."""

    keys: np.ndarray  # float64, by label: the sort key, or NaN

    @staticmethod
    def parse_key(text: str) -> float:
        """Return NaN if `text` is not a value of this scale."""
        number = parse_number(text)
        return number if math.isfinite(number) else math.nan

    def format_key(self, key: float) -> str:
        return np.format_float_positional(key, trim="-")

    def choose_breaks(self, keys: np.ndarray, counts: np.ndarray) -> list[str]:
        """Return round breaks that give the ranges similar document counts. `keys` has several distinct values."""
        quantiles = np.quantile(keys, _BREAK_QUANTILES, weights=counts, method="inverted_cdf")
        if quantiles[0] == quantiles[-1]:  # Most documents have the same value.
            quantiles = np.quantile(np.unique(keys), _BREAK_QUANTILES, method="inverted_cdf")
        return [self.format_key(key) for key in np.unique(self._round_breaks(quantiles)) if key > keys.min()]

    def _round_breaks(self, quantiles: np.ndarray) -> np.ndarray:
        exponent = math.floor(math.log10((quantiles[-1] - quantiles[0]) / _MIN_UNITS_PER_SPREAD))
        return np.round(quantiles, -exponent)


class DateScale(Scale):
    """The values of a field of dates that start with the year. The time of day is ignored."""

    @staticmethod
    def parse_key(text: str) -> float:
        match = _DATE.fullmatch(text)
        if match is None:
            return math.nan
        year, month, day = map(int, match.groups("0"))
        if month > 12 or day > 31:
            return math.nan
        return year * _YEAR_UNIT + month * _MONTH_UNIT + day

    def format_key(self, key: float) -> str:
        year, remainder = divmod(int(key), _YEAR_UNIT)
        parts = [f"{part:02}" for part in divmod(remainder, _MONTH_UNIT) if part]
        return "-".join([f"{year:04}", *parts])

    def _round_breaks(self, quantiles: np.ndarray) -> np.ndarray:
        """Truncate to years, or else to months, if that keeps the breaks distinct."""
        for unit in (_YEAR_UNIT, _MONTH_UNIT):
            truncated: np.ndarray = quantiles // unit * unit
            if len(np.unique(truncated)) == len(np.unique(quantiles)):
                return truncated
        return quantiles


def count_labels(encoded: EncodedField) -> np.ndarray:
    """Return the number of documents with each label."""
    return np.bincount(encoded.codes[encoded.codes != MISSING_CODE], minlength=len(encoded.labels))


def detect_scale(encoded: EncodedField) -> Scale | None:
    """Return None for a field of categories."""
    label_counts = count_labels(encoded)
    for scale_type in (Scale, DateScale):
        keys = np.array([scale_type.parse_key(label) for label in encoded.labels], np.float64)
        if label_counts[~np.isnan(keys)].sum() >= _MIN_PARSED_FRACTION * label_counts.sum():
            return scale_type(keys)
    return None
