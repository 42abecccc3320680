"""Confidence intervals by a jackknife that deletes one document at a time."""

import math
from typing import Any, NamedTuple

import numpy as np

CONFIDENCE_LEVEL = 0.95
MIN_INTERVAL_DOCUMENTS = 3
_MIN_SIGNAL_FRACTION = 0.25  # of a squared norm, so that the bias correction at most doubles a cosine


class Estimate(NamedTuple):
    """`low` and `high` bound the confidence interval. They are None if there are too few documents."""

    value: float
    low: float | None = None
    high: float | None = None

    def clip(self, minimum: float, maximum: float) -> Estimate:
        value = min(max(self.value, minimum), maximum)
        if self.low is None or self.high is None:
            return Estimate(value)
        return Estimate(value, min(max(self.low, minimum), value), max(min(self.high, maximum), value))

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


def estimate_ratio(numerators: np.ndarray, denominators: np.ndarray) -> Estimate:
    """Estimate the ratio of the two sums. Each array has a value for each document; `denominators` are positive."""
    numerator = numerators.sum()
    denominator = denominators.sum()
    value = float(numerator / denominator)
    if len(numerators) < MIN_INTERVAL_DOCUMENTS:
        return Estimate(value)
    return _add_interval(value, (numerator - numerators) / (denominator - denominators))


def estimate_mean(values: np.ndarray) -> Estimate:
    """For a mean, the jackknife gives Student's t interval."""
    return estimate_ratio(values, np.ones(len(values)))


def estimate_cosines(sums: np.ndarray, counts: np.ndarray, unit_targets: np.ndarray) -> list[Estimate]:
    """Estimate the cosine between a mean vector and each row of `unit_targets`.

    Each document has a row of `sums`, which is the sum of `counts` observations. Noise lengthens their total, which
    would bias its cosines towards 0. So its norm is estimated only from the products of different documents.
    """
    total = sums.sum(axis=0, dtype=np.float64)
    own_products = np.einsum("ij,ij->i", sums, sums).astype(np.float64)
    # In these arrays, entry 0 is for all documents, and entry d + 1 for all except document d.
    squared_norms = total @ total - np.append(0, 2 * (sums @ total.astype(sums.dtype)) - own_products)
    if len(sums) > 1:
        cross_products = squared_norms - _sum_without_each(own_products)
        cross_fractions = 1 - _sum_without_each(counts**2) / _sum_without_each(counts) ** 2
        unbiased_norms = np.divide(cross_products, cross_fractions, out=squared_norms.copy(), where=cross_fractions > 0)
        squared_norms = np.maximum(unbiased_norms, _MIN_SIGNAL_FRACTION * squared_norms)
    norms = np.sqrt(np.maximum(squared_norms, np.finfo(float).tiny))
    estimates = []
    for target in unit_targets:
        cosines = _sum_without_each(sums @ target) / norms
        estimate = Estimate(float(cosines[0]))
        if len(sums) >= MIN_INTERVAL_DOCUMENTS:
            estimate = _add_interval(estimate.value, cosines[1:])
        estimates.append(estimate.clip(-1, 1))
    return estimates


def _sum_without_each(values: np.ndarray) -> np.ndarray:
    """Return the sum of all `values`, followed by the sum without each one."""
    sums: np.ndarray = values.sum(dtype=np.float64) - np.append(0, values.astype(np.float64))
    return sums


def _add_interval(value: float, deleted_values: np.ndarray) -> Estimate:
    """`deleted_values[d]` is the statistic without document d."""
    from scipy.special import stdtrit

    degrees_of_freedom = len(deleted_values) - 1
    standard_error = math.sqrt(degrees_of_freedom * deleted_values.var())
    margin = float(stdtrit(degrees_of_freedom, (1 + CONFIDENCE_LEVEL) / 2)) * standard_error
    return Estimate(value, value - margin, value + margin)
