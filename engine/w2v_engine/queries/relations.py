"""The similarities among a set of words, as an ordered matrix and as a nearest-neighbour graph."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.word2vec.vectors import Vectors, normalize_rows

EDGES_PER_WORD = 3


class Edge(NamedTuple):
    source: int  # a word index, less than `target`
    target: int
    cosine: float


def compute_cosine_matrix(vectors: Vectors, words: Sequence[str]) -> np.ndarray:
    unit_rows = normalize_rows(vectors.padded_rows[[vectors.ids[word] for word in words]])
    cosines: np.ndarray = unit_rows @ unit_rows.T
    return cosines


def order_by_similarity(cosines: np.ndarray) -> np.ndarray:
    """Return the leaf order of an average-linkage clustering, in which similar words are adjacent."""
    from scipy.cluster.hierarchy import leaves_list, linkage

    distances = np.maximum(1 - cosines[np.triu_indices(len(cosines), 1)], 0)
    order: np.ndarray = leaves_list(linkage(distances, "average", optimal_ordering=True))
    return order


def build_edges(cosines: np.ndarray, required_pairs: Sequence[tuple[int, int]] = ()) -> list[Edge]:
    """Link each word to the EDGES_PER_WORD nearest of the others, and add `required_pairs`."""
    pairs = list(required_pairs)
    for source, row in enumerate(cosines):
        targets = [target for target in np.argsort(-row).tolist() if target != source]
        pairs.extend((source, target) for target in targets[:EDGES_PER_WORD])
    unique_pairs = sorted({(min(pair), max(pair)) for pair in pairs})
    return [Edge(source, target, float(cosines[source, target])) for source, target in unique_pairs]
