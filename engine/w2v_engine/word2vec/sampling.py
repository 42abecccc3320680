"""The distributions for subsampling frequent words and for drawing negative samples."""

import numpy as np

from w2v_engine.jit import compile_kernel

NOISE_POWER = 0.75
_UINT32_MAX = 2**32 - 1


def compute_keep_probabilities(counts: np.ndarray, sample: float) -> np.ndarray:
    """Return min(1, √(t/f) + t/f) for each word's relative frequency f. A threshold t = `sample` of 0 keeps all."""
    if sample == 0:
        return np.ones(len(counts))
    ratios = sample * counts.sum() / counts
    probabilities: np.ndarray = np.minimum(np.sqrt(ratios) + ratios, 1)
    return probabilities


def compute_noise_distribution(counts: np.ndarray) -> np.ndarray:
    """Return q(u) ∝ count(u)^0.75."""
    distribution: np.ndarray = counts**NOISE_POWER
    distribution /= distribution.sum()
    return distribution


def build_alias_table(distribution: np.ndarray) -> np.ndarray:
    """Return Walker's alias table: a uint32 (threshold, alias) row for each word.

    To sample, draw a row uniformly. Take its index if 32 random bits are below `threshold`, and otherwise `alias`.
    """
    scaled_probabilities = distribution * len(distribution)
    aliases = np.arange(len(distribution))
    order = np.argsort(scaled_probabilities >= 1, kind="stable")
    small_count = int(np.count_nonzero(scaled_probabilities < 1))
    _assign_aliases(scaled_probabilities, aliases, order, small_count)
    thresholds = np.clip(scaled_probabilities, 0, 1) * _UINT32_MAX
    return np.column_stack([thresholds, aliases]).astype(np.uint32)


@compile_kernel
def _assign_aliases(scaled_probabilities: np.ndarray, aliases: np.ndarray, order: np.ndarray, small_count: int) -> None:
    """`order` lists the `small_count` rows below 1 first. A large row that drops below 1 joins that queue."""
    large_index = small_count
    for small_index in range(len(order)):
        if small_index >= large_index or large_index == len(order):
            break
        small_row = order[small_index]
        large_row = order[large_index]
        aliases[small_row] = large_row
        scaled_probabilities[large_row] -= 1 - scaled_probabilities[small_row]
        if scaled_probabilities[large_row] < 1:
            large_index += 1
