"""Tests whether the difference between two models' mean scores is statistically significant."""

import math
from typing import NamedTuple

import numpy as np

from w2v_engine.comparison.resampling import estimate_standard_error

SIGNIFICANCE_LEVEL = 0.01  # two-sided
_MIN_ITEMS = 20


class DifferenceEstimate(NamedTuple):
    value: float  # the first mean minus the second
    margin_of_error: float  # the half-width of the confidence interval

    @property
    def is_significant(self) -> bool:
        return abs(self.value) > self.margin_of_error


def estimate_difference(
    first: np.ndarray, second: np.ndarray, clusters: np.ndarray | None = None
) -> DifferenceEstimate:
    """`first` and `second` hold scores on the same items, each with shape (seed_count, item_count).

    Other items would give other scores, and other seeds other vectors. The margin is the larger of those two, where
    the second needs several seeds on both sides. `clusters` says which items are dependent, as in
    `estimate_standard_error`. With None, all are independent.
    """
    differences = first.mean(axis=0) - second.mean(axis=0)
    if len(differences) == 0:
        return DifferenceEstimate(0.0, math.inf)
    mean_difference = float(differences.mean())
    if len(differences) < _MIN_ITEMS:
        return DifferenceEstimate(mean_difference, math.inf)
    if clusters is None:
        clusters = np.arange(len(differences))
    item_error = estimate_standard_error(differences, clusters)
    margin = _compute_critical_t(item_error.degrees_of_freedom) * item_error.value
    if len(first) > 1 and len(second) > 1:
        margin = max(margin, _compute_seed_margin(first.mean(axis=1), second.mean(axis=1)))
    return DifferenceEstimate(mean_difference, float(margin))


def _compute_seed_margin(first_means: np.ndarray, second_means: np.ndarray) -> float:
    """Return the margin of a pooled two-sample t-test on the mean score of each seed."""
    first_count = len(first_means)
    second_count = len(second_means)
    degrees_of_freedom = first_count + second_count - 2
    pooled_variance = (first_count * first_means.var() + second_count * second_means.var()) / degrees_of_freedom
    standard_error = math.sqrt(pooled_variance * (1 / first_count + 1 / second_count))
    return _compute_critical_t(degrees_of_freedom) * standard_error


def _compute_critical_t(degrees_of_freedom: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees_of_freedom, 1 - SIGNIFICANCE_LEVEL / 2))
