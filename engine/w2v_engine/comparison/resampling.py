"""Standard errors for test items that are not independent, by a jackknife over the clusters that they share."""

import math
from collections.abc import Hashable
from typing import Any, NamedTuple

import numpy as np

from w2v_engine.evaluation.datasets import EvaluationKind, EvaluationSet


class StandardError(NamedTuple):
    value: float
    degrees_of_freedom: float


def assign_clusters(evaluation_set: EvaluationSet) -> np.ndarray:
    """Return two cluster ids for each item, shape (n, 2). An item with one cluster has its id twice."""
    ids: dict[Hashable, int] = {}
    rows = []
    for item in evaluation_set.items:
        keys = _get_cluster_keys(evaluation_set.kind, item)
        rows.append([ids.setdefault(key, len(ids)) for key in keys])
    return np.array(rows)


def _get_cluster_keys(kind: EvaluationKind, item: tuple[Any, ...]) -> tuple[Hashable, Hashable]:
    """An analogy has its two word pairs, a rating its two words, and a word its category. Scoring ignores case."""
    if kind is EvaluationKind.ANALOGY:
        words = [word.upper() for word in item]
        return frozenset(words[:2]), frozenset(words[2:])
    if kind is EvaluationKind.SIMILARITY:
        return item[0].upper(), item[1].upper()
    return item[1], item[1]


def estimate_standard_error(values: np.ndarray, clusters: np.ndarray) -> StandardError:
    """Return the standard error of the mean of `values`. `clusters` holds non-negative ids, with shape (n,) or (n, 2).

    Deleting one cluster at a time counts the variance of an item with two clusters twice. So the variance over
    the distinct combinations of two clusters is subtracted once, as in two-way cluster-robust estimators.
    """
    residuals = values - values.mean()
    columns = clusters.reshape(len(values), -1)
    low_ids = columns.min(axis=1).astype(np.int64)
    high_ids = columns.max(axis=1).astype(np.int64)
    has_two_clusters = low_ids != high_ids
    cluster_ids = np.concatenate([low_ids, high_ids[has_two_clusters]])
    sizes = np.bincount(cluster_ids)
    if sizes.max() == len(values):
        return StandardError(math.inf, 1.0)
    cluster_residuals = np.concatenate([residuals, residuals[has_two_clusters]])
    variance = _compute_jackknife_variance(cluster_residuals, cluster_ids, len(values))
    _, combinations = np.unique((low_ids * len(sizes) + high_ids)[has_two_clusters], return_inverse=True)
    counted_twice = _compute_jackknife_variance(residuals[has_two_clusters], combinations, len(values))
    corrected_variance = max(variance - counted_twice, counted_twice)
    degrees_of_freedom = sizes.sum() ** 2 / np.square(sizes).sum() - 1  # from Kish's effective cluster count
    if corrected_variance < variance:
        degrees_of_freedom *= (corrected_variance / variance) ** 2  # Satterthwaite's correction for the subtraction
    return StandardError(math.sqrt(corrected_variance), float(max(degrees_of_freedom, 1)))


def _compute_jackknife_variance(residuals: np.ndarray, cluster_ids: np.ndarray, item_count: int) -> float:
    """Sum the squared changes of the mean when each cluster is deleted in turn."""
    changes = np.bincount(cluster_ids, residuals) / (item_count - np.bincount(cluster_ids))
    return float(np.square(changes).sum())
