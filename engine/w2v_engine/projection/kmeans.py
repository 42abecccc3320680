"""Spherical k-means."""

from typing import NamedTuple

import numpy as np

from w2v_engine.word2vec.vectors import normalize_rows

CLUSTER_COUNT = 10


class KMeansResult(NamedTuple):
    labels: np.ndarray  # the cluster index of each point
    centers: np.ndarray  # unit vectors, shape (cluster_count, dim)


def fit_kmeans(points: np.ndarray, iteration_count: int, centers: np.ndarray | None = None) -> KMeansResult:
    """Cluster the unit vectors `points`, starting from `centers`, or by default from evenly spaced rows."""
    if centers is None:
        stride = max(len(points) // CLUSTER_COUNT, 1)
        centers = points[::stride][:CLUSTER_COUNT]
    for _ in range(iteration_count):
        cosines = points @ centers.T
        labels = cosines.argmax(axis=1)
        membership = labels == np.arange(len(centers))[:, None]
        sums = membership.astype(np.float32) @ points
        # Empty clusters restart at the points that are farthest from every center.
        is_empty = ~membership.any(axis=1)
        sums[is_empty] = points[np.argsort(cosines.max(axis=1))[: is_empty.sum()]]
        centers = normalize_rows(sums)
    return KMeansResult(labels, centers)
