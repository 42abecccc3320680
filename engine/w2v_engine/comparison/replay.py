"""Analyses of a run's recorded vectors: an animated map, and the ranks of a word's neighbours over time."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.models import Model, Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.kmeans import fit_kmeans
from w2v_engine.projection.live_map import scale_to_unit_square, select_content_words
from w2v_engine.projection.procrustes import rotate_onto
from w2v_engine.projection.tsne import FINAL_EXAGGERATION, MIN_TSNE_POINTS, project_small_tsne, refine_tsne
from w2v_engine.word2vec.vectors import center_rows, normalize_rows

_MAP_WORD_COUNT = 500
_TSNE_STEPS_PER_FRAME = 25
_KMEANS_ITERATIONS = 10
_FINAL_MAP_PROGRESS = 0.2  # the fraction of the work that the final frame takes
_TRACKED_NEIGHBOUR_COUNT = 5


class ReplayAnimation(NamedTuple):
    words: list[str]
    epochs: list[float]  # of each frame
    positions: np.ndarray  # shape (frame_count, word_count, 2)
    clusters: np.ndarray  # of the words in the final frame


class RankHistory(NamedTuple):
    epochs: list[float]  # of each frame
    ranks: dict[str, np.ndarray]  # for each final neighbour, nearest first: its rank in each frame, from 1


def build_replay_animation(
    model: Model, extra_words: Sequence[str], progress: Progress = ignore_progress
) -> ReplayAnimation:
    """Project the final frame first and start each earlier one from its successor, so that words move smoothly."""
    epochs, matrices = _get_frames(model, extra_words)
    recorded_words = model.vectors.words[: len(matrices[0])]
    words = list(dict.fromkeys([*select_content_words(recorded_words, _MAP_WORD_COUNT), *extra_words]))
    word_ids = [model.vectors.ids[word] for word in words]
    points_by_frame = [center_rows(matrix[word_ids]) for matrix in matrices]

    final_points = points_by_frame[-1]
    layouts = [project_small_tsne(final_points, lambda fraction: progress(_FINAL_MAP_PROGRESS * fraction))]
    for step, points in enumerate(reversed(points_by_frame[:-1])):
        progress(_FINAL_MAP_PROGRESS + (1 - _FINAL_MAP_PROGRESS) * step / len(points_by_frame))
        if len(words) >= MIN_TSNE_POINTS:
            layout = refine_tsne(points, layouts[-1].copy(), _TSNE_STEPS_PER_FRAME, FINAL_EXAGGERATION)
        else:
            layout = project_small_tsne(points)
        layouts.append(rotate_onto(layout, layouts[-1]))

    positions = np.array([scale_to_unit_square(layout) for layout in reversed(layouts)])
    return ReplayAnimation(words, epochs, positions, fit_kmeans(final_points, _KMEANS_ITERATIONS).labels)


def compute_rank_history(model: Model, word: str) -> RankHistory:
    """Track the words that are nearest to `word` in the final frame. Ranks count only the recorded words."""
    epochs, matrices = _get_frames(model, [word])
    word_id = model.vectors.ids[word]
    other_words = [other for other in model.vectors.words[: len(matrices[0])] if other != word]
    cosines_by_frame = []
    for matrix in matrices:
        unit_rows = normalize_rows(matrix)
        cosines_by_frame.append(np.delete(unit_rows @ unit_rows[word_id], word_id))
    cosines = np.array(cosines_by_frame)

    ranks = {}
    for index in np.argsort(-cosines[-1])[:_TRACKED_NEIGHBOUR_COUNT]:
        is_nearer = cosines > cosines[:, index, None]
        ranks[other_words[index]] = 1 + is_nearer.sum(axis=1)
    return RankHistory(epochs, ranks)


def _get_frames(model: Model, required_words: Sequence[str]) -> tuple[list[float], list[np.ndarray]]:
    """Return each frame's epoch and matrix. Raises UserError unless all `required_words` were recorded."""
    frames = model.replay.frames if isinstance(model, Run) and model.replay is not None else []
    if len(frames) < 2 or not isinstance(model, Run):
        raise UserError("Nothing was recorded of this run. Runs that are trained in the window can be replayed.")
    epochs = [chunks_done / model.history.chunks_per_epoch for chunks_done, _ in frames]
    matrices = [matrix for _, matrix in frames]
    recorded_word_count = len(matrices[0])
    for word in required_words:
        if model.vectors.get_word_id(word) >= recorded_word_count:
            raise UserError(
                'Only the {count:,} commonest words are recorded, and "{word}" is rarer.',
                count=recorded_word_count,
                word=word,
            )
    return epochs, matrices
