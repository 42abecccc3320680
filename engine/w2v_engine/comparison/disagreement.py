"""Where two models differ: in their words' nearest neighbours, and in their maps."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.models import Model, Run
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.projection.kmeans import fit_kmeans
from w2v_engine.projection.live_map import MapFrame, scale_to_unit_square, select_content_words
from w2v_engine.projection.procrustes import rotate_onto
from w2v_engine.projection.tsne import FINAL_EXAGGERATION, MIN_TSNE_POINTS, PHASE_STEPS, project_small_tsne, refine_tsne
from w2v_engine.queries.neighbours import find_top_matches
from w2v_engine.word2vec.vectors import Vectors, center_rows, normalize_rows

NEIGHBOUR_COUNT = 10
_MAX_SHARED_WORDS = 50_000
_SEARCHED_WORDS_PER_SHARED_WORD = 4
_MAX_PROBES = 1500
_MAP_WORD_COUNT = 400
_MAP_CANDIDATE_COUNT = 10 * _MAP_WORD_COUNT
_KMEANS_ITERATIONS = 10


class Disagreement(NamedTuple):
    models: tuple[Model, Model]
    words: list[str]  # the most frequent words that both models have
    probe_indices: np.ndarray  # into `words`, ascending: the sample whose neighbours were compared
    neighbour_indices: tuple[np.ndarray, np.ndarray]  # into `words`, for each model: (probe_count, NEIGHBOUR_COUNT)
    overlaps: np.ndarray  # for each probe, the number of neighbours that the two models share
    replicate_overlaps: dict[Model, np.ndarray]  # the same between a run and its first replicate
    shared_word_count: int  # in the whole vocabularies


def measure_disagreement(first: Model, second: Model, progress: Progress = ignore_progress) -> Disagreement | None:
    """Return None if the models share too few words."""
    words = _find_shared_words(first.vectors, second.vectors, _MAX_SHARED_WORDS)
    if len(words) <= 2 * NEIGHBOUR_COUNT:
        return None
    # Quadratic spacing samples frequent words more densely.
    probe_indices = np.unique((np.linspace(0, 1, _MAX_PROBES) ** 2 * (len(words) - 1)).astype(int))
    neighbour_indices = []
    replicate_overlaps: dict[Model, np.ndarray] = {}
    for model_index, model in enumerate((first, second)):
        word_ids = [model.vectors.ids[word] for word in words]
        own_progress = split_progress(progress, 2 * model_index, 4)
        own_neighbours = find_probe_neighbours(model.vectors, word_ids, probe_indices, own_progress)
        neighbour_indices.append(own_neighbours)
        if isinstance(model, Run) and model.replicates:
            vectors = model.replicates[0].vectors
            replicate_progress = split_progress(progress, 2 * model_index + 1, 4)
            replicate_neighbours = find_probe_neighbours(vectors, word_ids, probe_indices, replicate_progress)
            replicate_overlaps[model] = count_overlaps(own_neighbours, replicate_neighbours)
    first_neighbours, second_neighbours = neighbour_indices
    return Disagreement(
        models=(first, second),
        words=words,
        probe_indices=probe_indices,
        neighbour_indices=(first_neighbours, second_neighbours),
        overlaps=count_overlaps(first_neighbours, second_neighbours),
        replicate_overlaps=replicate_overlaps,
        shared_word_count=sum(word in second.vectors.ids for word in first.vectors.words),
    )


def project_model_pair(
    first: Model, second: Model, extra_words: Sequence[str] = (), progress: Progress = ignore_progress
) -> list[MapFrame]:
    """Return a map of the same words for each model, or no maps if they share too few words.

    The second map starts from the first and keeps its clusters, so a word moves only where the models differ.
    """
    candidates = _find_shared_words(first.vectors, second.vectors, _MAP_CANDIDATE_COUNT)
    shared_extra_words = [word for word in extra_words if word in first.vectors and word in second.vectors]
    words = list(dict.fromkeys([*select_content_words(candidates, _MAP_WORD_COUNT), *shared_extra_words]))
    if len(words) < MIN_TSNE_POINTS:
        return []
    first_points = _get_centered_rows(first.vectors, words)
    second_points = _get_centered_rows(second.vectors, words)
    first_positions = project_small_tsne(first_points, progress)
    second_positions = refine_tsne(second_points, first_positions.copy(), PHASE_STEPS, FINAL_EXAGGERATION)
    second_positions = rotate_onto(second_positions, first_positions)
    clusters = fit_kmeans(first_points, _KMEANS_ITERATIONS).labels
    return [
        MapFrame(words, scale_to_unit_square(first_positions), clusters),
        MapFrame(words, scale_to_unit_square(second_positions), clusters),
    ]


def _find_shared_words(first: Vectors, second: Vectors, max_count: int) -> list[str]:
    searched_words = first.words[: _SEARCHED_WORDS_PER_SHARED_WORD * max_count]
    return [word for word in searched_words if word in second.ids][:max_count]


def find_probe_neighbours(
    vectors: Vectors, word_ids: list[int], probe_indices: np.ndarray, progress: Progress
) -> np.ndarray:
    """Return indices into `word_ids`, shape (probe_count, NEIGHBOUR_COUNT)."""
    unit_rows = normalize_rows(vectors.padded_rows[word_ids])
    indices, _ = find_top_matches(unit_rows[probe_indices], unit_rows, NEIGHBOUR_COUNT + 1, progress)
    return indices[:, 1:]  # Column 0 is the probe itself.


def count_overlaps(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the number of values that each row of `first` shares with the same row of `second`."""
    is_match = first[:, :, None] == second[:, None, :]
    return np.asarray(is_match.sum(axis=(1, 2)))


def _get_centered_rows(vectors: Vectors, words: Sequence[str]) -> np.ndarray:
    return center_rows(vectors.matrix[[vectors.ids[word] for word in words]])
