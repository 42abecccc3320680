"""t-SNE of unit vectors with openTSNE, which is imported on first use."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.pca import project_pca
from w2v_engine.queries.neighbours import QUERY_THREAD_COUNT, find_top_matches

NEIGHBOURS_PER_PERPLEXITY = 3
MIN_TSNE_POINTS = 11  # smaller inputs use PCA
_MOMENTUM = 0.8
_BARNES_HUT_THETA = 0.8
_MIN_FFT_POINTS = 8000
_JITTER_SCALE = 0.01

# Small maps, which are refined from earlier positions.
INITIAL_EXAGGERATION = 4
FINAL_EXAGGERATION = 1.6
PHASE_STEPS = 60
_REFINEMENT_PERPLEXITY = 15
_POINTS_PER_LEARNING_RATE = 4

# Large maps, which are optimized once.
_INITIAL_SCALE = 1e-4
_EARLY_STEPS = 100
_EARLY_EXAGGERATION = 12
_LATE_STEPS = 200
_LATE_EXAGGERATION = 1.3
_SPARSE_CALLBACK_STEPS = 5
_MAX_SPARSE_CALLBACK_POINTS = 20_000


class NeighbourGraph(NamedTuple):
    """The k nearest other points of each point, nearest first. Both arrays have shape (n, k)."""

    indices: np.ndarray
    cosines: np.ndarray


def build_neighbour_graph(
    points: np.ndarray, neighbour_count: int, progress: Progress = ignore_progress
) -> NeighbourGraph:
    indices, cosines = find_top_matches(points, points, neighbour_count + 1, progress)
    is_self = indices == np.arange(len(points))[:, None]
    # Among duplicate vectors a point may be absent from its own matches. Then drop the last match.
    is_self[~is_self.any(axis=1), -1] = True
    shape = (len(points), -1)
    return NeighbourGraph(indices[~is_self].reshape(shape), cosines[~is_self].reshape(shape))


def create_jitter(point_count: int) -> np.ndarray:
    """Return seeded noise that separates coincident positions, shape (point_count, 2)."""
    return np.random.default_rng(0).normal(0, _JITTER_SCALE, (point_count, 2))


def refine_tsne(points: np.ndarray, positions: np.ndarray, step_count: int, exaggeration: float) -> np.ndarray:
    """Return the 2D positions of `points` after `step_count` steps from `positions`."""
    neighbour_count = min(NEIGHBOURS_PER_PERPLEXITY * _REFINEMENT_PERPLEXITY, len(points) - 1)
    graph = build_neighbour_graph(points, neighbour_count)
    embedding = _create_embedding(graph, positions, neighbour_count / NEIGHBOURS_PER_PERPLEXITY)
    learning_rate = len(points) / _POINTS_PER_LEARNING_RATE
    optimized = embedding.optimize(
        step_count, exaggeration=exaggeration, learning_rate=learning_rate, momentum=_MOMENTUM
    )
    return np.array(optimized)


def project_small_tsne(points: np.ndarray, progress: Progress = ignore_progress) -> np.ndarray:
    """Return a complete t-SNE of up to a few hundred points, shape (n, 2)."""
    positions: np.ndarray = project_pca(points) + create_jitter(len(points))
    if len(points) < MIN_TSNE_POINTS:
        return positions
    progress(0)
    positions = refine_tsne(points, positions, PHASE_STEPS, INITIAL_EXAGGERATION)
    progress(0.5)
    return refine_tsne(points, positions, PHASE_STEPS, FINAL_EXAGGERATION)


def optimize_tsne(
    graph: NeighbourGraph,
    initial_positions: np.ndarray,
    perplexity: float,
    on_step: Callable[[float, np.ndarray], None],
) -> np.ndarray:
    """Return a complete t-SNE of any size. Calls `on_step(fraction_done, positions)` on the calling thread."""
    point_count, neighbour_count = graph.indices.shape
    standardized = initial_positions / (initial_positions[:, 0].std() or 1)
    positions = _INITIAL_SCALE * (standardized + create_jitter(point_count))
    embedding = _create_embedding(graph, positions, min(perplexity, neighbour_count / NEIGHBOURS_PER_PERPLEXITY))
    # Each callback computes the error, at about the cost of a step, so small maps call back less often.
    callback_steps = _SPARSE_CALLBACK_STEPS if point_count <= _MAX_SPARSE_CALLBACK_POINTS else 1
    steps_done = 0

    def report_step(_iteration: int, _error: float, current_positions: np.ndarray) -> None:
        nonlocal steps_done
        steps_done += callback_steps
        on_step(steps_done / (_EARLY_STEPS + _LATE_STEPS), np.array(current_positions))

    for step_count, exaggeration in ((_EARLY_STEPS, _EARLY_EXAGGERATION), (_LATE_STEPS, _LATE_EXAGGERATION)):
        embedding.optimize(
            step_count,
            exaggeration=exaggeration,
            momentum=_MOMENTUM,
            callbacks=report_step,
            callbacks_every_iters=callback_steps,
            inplace=True,
            n_jobs=QUERY_THREAD_COUNT,  # The result does not depend on the thread count.
        )
    return np.array(embedding)


def _create_embedding(graph: NeighbourGraph, positions: np.ndarray, perplexity: float) -> Any:
    from openTSNE import TSNEEmbedding
    from openTSNE.affinity import PerplexityBasedNN
    from openTSNE.nearest_neighbors import PrecomputedNeighbors

    distances = np.sqrt(np.maximum(2 - 2 * graph.cosines.astype(float), 0))
    affinities = PerplexityBasedNN(perplexity=perplexity, knn_index=PrecomputedNeighbors(graph.indices, distances))
    method = "bh" if len(positions) < _MIN_FFT_POINTS else "fft"
    return TSNEEmbedding(
        np.ascontiguousarray(positions), affinities, negative_gradient_method=method, theta=_BARNES_HUT_THETA
    )
