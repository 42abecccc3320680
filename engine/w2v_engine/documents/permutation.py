"""A permutation test of whether groups have different means. It permutes whole documents.

The occurrences in one document are not independent, so permuting them would find differences between random groups.
The statistic is the between-group sum of squares, whose null distribution depends little on the group sizes.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_kernel
from w2v_engine.progress import Progress, ignore_progress

PERMUTATION_COUNT = 999
SIGNIFICANCE_LEVEL = 0.05
_SEED = 0
_BLOCK_DRAWS = 1 << 21
_TIE_TOLERANCE = 1e-4  # relative: the observed assignment, summed in another order, must count as a tie


class GroupedSample(NamedTuple):
    """Rows that are sorted by group. No group is empty, and the largest is last."""

    residuals: np.ndarray  # shape (n, dim): each row's sum, minus its weight times the overall mean
    weights: np.ndarray  # float64, shape (n,): the number of observations in each row
    group_offsets: np.ndarray


def has_enough_documents(group_sizes: Sequence[int]) -> bool:
    """Return whether there are enough distinct partitions with these sizes for a p-value to be significant."""
    sizes = [size for size in group_sizes if size]
    log_count = math.lgamma(sum(sizes) + 1) - sum(math.lgamma(size + 1) for size in sizes)
    log_count -= sum(math.lgamma(repeat_count + 1) for repeat_count in Counter(sizes).values())
    return log_count > -math.log(SIGNIFICANCE_LEVEL)


def build_sample(sums: np.ndarray, weights: np.ndarray, members: Sequence[np.ndarray]) -> GroupedSample:
    """`members` holds each group's indices into `sums`, of shape (n, dim), and `weights`."""
    groups = sorted((indices for indices in members if len(indices)), key=len)
    order = np.concatenate(groups)
    residuals = sums[order]
    sorted_weights = weights[order]
    mean = residuals.sum(axis=0, dtype=np.float64) / sorted_weights.sum()
    residuals -= np.outer(sorted_weights.astype(sums.dtype), mean.astype(sums.dtype))
    return GroupedSample(residuals, sorted_weights, np.cumsum([0, *map(len, groups)]))


def draw_uniforms(permutation_count: int, row_count: int, block_index: int = 0) -> np.ndarray:
    """Return the random numbers for permuting samples of up to `row_count` rows. They are the same in every call."""
    return np.random.default_rng([_SEED, block_index]).random((permutation_count, row_count), np.float32)


def compute_statistics(sample: GroupedSample, uniforms: np.ndarray) -> np.ndarray:
    """Return the observed statistic, followed by that of one permutation for each row of `uniforms`."""
    statistics = np.empty(len(uniforms) + 1)
    scratch = np.empty((2, sample.residuals.shape[1]), sample.residuals.dtype)
    _fill_statistics(sample, uniforms, np.arange(len(sample.weights)), scratch, statistics)
    return statistics


def compute_p_value(statistics: np.ndarray) -> float:
    """`statistics[0]` is the observed one. It counts itself, so the p-value is never 0."""
    return float(np.mean(statistics >= statistics[0] * (1 - _TIE_TOLERANCE)))


def compare_means(
    values: np.ndarray, members: Sequence[np.ndarray], progress: Progress = ignore_progress
) -> float | None:
    """Return the two-sided p-value for the groups `members` of `values`, or None if they are too small."""
    if not has_enough_documents([len(indices) for indices in members]):
        return None
    sample = build_sample(values.astype(np.float64)[:, None], np.ones(len(values)), members)
    block_size = max(_BLOCK_DRAWS // len(values), 1)
    permuted_blocks = []
    for start in range(0, PERMUTATION_COUNT, block_size):
        progress(start / PERMUTATION_COUNT)
        uniforms = draw_uniforms(min(block_size, PERMUTATION_COUNT - start), len(values), start)
        statistics = compute_statistics(sample, uniforms)
        permuted_blocks.append(statistics[1:])
    return compute_p_value(np.concatenate([statistics[:1], *permuted_blocks]))


@compile_kernel
def _fill_statistics(
    sample: GroupedSample, uniforms: np.ndarray, order: np.ndarray, scratch: np.ndarray, statistics: np.ndarray
) -> None:
    """The residuals sum to zero, so the last group follows from the others, and its rows are never visited."""
    residuals, weights, group_offsets = sample
    group_sum = scratch[0]
    visited_sum = scratch[1]
    total_weight = weights.sum()
    for permutation in range(len(statistics)):
        if permutation > 0:
            for index in range(group_offsets[-2]):  # a partial Fisher-Yates shuffle
                other = index + int(np.float64(uniforms[permutation - 1, index]) * (len(order) - index))
                order[index], order[other] = order[other], order[index]
        statistic = 0.0
        remaining_weight = total_weight
        visited_sum[:] = 0
        for group in range(len(group_offsets) - 2):
            group_sum[:] = 0
            group_weight = 0.0
            for index in range(group_offsets[group], group_offsets[group + 1]):
                row = residuals[order[index]]
                group_weight += weights[order[index]]
                for k in range(len(row)):
                    group_sum[k] += row[k]
            squared_norm = 0.0
            for k in range(len(group_sum)):
                squared_norm += group_sum[k] * group_sum[k]
                visited_sum[k] += group_sum[k]
            statistic += squared_norm / group_weight
            remaining_weight -= group_weight
        squared_norm = 0.0
        for value in visited_sum:
            squared_norm += value * value
        statistics[permutation] = statistic + squared_norm / remaining_weight
