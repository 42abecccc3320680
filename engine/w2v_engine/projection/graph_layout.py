"""Positions the nodes of a graph by stress majorization (Gansner, Koren and North 2004)."""

from collections.abc import Sequence

import numpy as np

from w2v_engine.queries.relations import Edge

_ITERATION_COUNT = 150
_INITIAL_JITTER = 0.05  # separates nodes that have the same distances to all others
_MIN_DISTANCE = 1e-9


def compute_graph_layout(node_count: int, edges: Sequence[Edge]) -> np.ndarray:
    """Return positions, shape (node_count, 2), whose distances approximate the numbers of edges between nodes."""
    from scipy.sparse.csgraph import shortest_path

    adjacency = np.zeros((node_count, node_count))
    for edge in edges:
        adjacency[edge.source, edge.target] = 1
    path_lengths = shortest_path(adjacency, directed=False)
    is_connected = np.isfinite(path_lengths)
    path_lengths[~is_connected] = path_lengths[is_connected].max() + 1

    weights = np.divide(1, path_lengths**2, out=np.zeros_like(path_lengths), where=path_lengths > 0)
    inverse_laplacian = np.linalg.pinv(_build_laplacian(weights))
    positions = _compute_classical_scaling(path_lengths)
    positions += np.random.default_rng(0).normal(0, _INITIAL_JITTER, positions.shape)
    for _ in range(_ITERATION_COUNT):
        distances = np.linalg.norm(positions[:, None] - positions, axis=2)
        ratios = weights * path_lengths / np.maximum(distances, _MIN_DISTANCE)
        positions = inverse_laplacian @ (_build_laplacian(ratios) @ positions)
    return positions


def _build_laplacian(weights: np.ndarray) -> np.ndarray:
    laplacian: np.ndarray = np.diag(weights.sum(axis=1)) - weights
    return laplacian


def _compute_classical_scaling(distances: np.ndarray) -> np.ndarray:
    centering = np.eye(len(distances)) - 1 / len(distances)
    eigenvalues, eigenvectors = np.linalg.eigh(-0.5 * centering @ distances**2 @ centering)
    positions: np.ndarray = eigenvectors[:, [-1, -2]] * np.sqrt(np.maximum(eigenvalues[[-1, -2]], 0))
    return positions
