"""Counting and counting sort, compiled so that they release the GIL."""

import numpy as np

from w2v_engine.jit import compile_kernel


def count_values(values: np.ndarray, value_count: int) -> np.ndarray:
    """Count the 32-bit `values` in 0..value_count-1. `np.bincount` holds the GIL long enough to stall the GUI."""
    counts = np.zeros(value_count, np.uint32)
    _accumulate_counts(values.view(np.uint32), counts)
    return counts


def sort_indices_by_value(values: np.ndarray, indices: np.ndarray) -> np.ndarray:
    """Stably sort `indices`, a permutation of the indices of the 32-bit `values`, by `values[indices]`."""
    counts = count_values(values, int(values.max()) + 1)
    bucket_offsets = np.cumsum(counts, dtype=np.uint32) - counts
    sorted_indices = np.empty_like(indices)
    _scatter_into_buckets(values[indices].view(np.uint32), indices, bucket_offsets, sorted_indices)
    return sorted_indices


@compile_kernel
def _accumulate_counts(values: np.ndarray, counts: np.ndarray) -> None:
    for value in values:
        counts[value] += 1


@compile_kernel
def _scatter_into_buckets(
    values: np.ndarray, indices: np.ndarray, bucket_offsets: np.ndarray, sorted_indices: np.ndarray
) -> None:
    for i in range(len(values)):
        sorted_indices[bucket_offsets[values[i]]] = indices[i]
        bucket_offsets[values[i]] += 1
