"""Seed stability: the fraction of a word's nearest neighbours that another seed finds too."""

import numpy as np

from w2v_engine.comparison.disagreement import NEIGHBOUR_COUNT, count_overlaps, find_probe_neighbours
from w2v_engine.progress import ignore_progress
from w2v_engine.word2vec.vectors import Vectors

_MAX_PROBE_COUNT = 1000


def measure_seed_stability(first: Vectors, second: Vectors) -> float | None:
    """Return the mean over words of all frequencies, or None for too few words. Both have the same words."""
    word_count = len(first)
    if word_count <= 2 * NEIGHBOUR_COUNT:
        return None
    word_ids = list(range(word_count))
    probe_indices = np.unique(np.linspace(0, word_count - 1, _MAX_PROBE_COUNT).astype(int))
    first_neighbours = find_probe_neighbours(first, word_ids, probe_indices, ignore_progress)
    second_neighbours = find_probe_neighbours(second, word_ids, probe_indices, ignore_progress)
    return float(count_overlaps(first_neighbours, second_neighbours).mean()) / NEIGHBOUR_COUNT
