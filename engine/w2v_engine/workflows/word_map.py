"""Turns a layout into what a word map draws: labels, scaled positions and color groups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from w2v_engine.models import Model
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.coloring import ColoringMode, MapColoring, compute_coloring
from w2v_engine.projection.layouts import MapLayout, add_words_to_layout, index_layout_words
from w2v_engine.projection.live_map import scale_to_unit_square
from w2v_engine.queries.answers import Answer
from w2v_engine.queries.word_lists import WordList

MAX_HIGHLIGHTED_NEIGHBOURS = 10
MAX_HIGHLIGHTED_LIST_WORDS = 20


@dataclass(frozen=True, eq=False)
class MapScene:
    """`word_ids`, `words`, `positions` and `coloring` cover the words of `layout`, followed by the added words."""

    layout: MapLayout
    word_ids: np.ndarray
    words: Sequence[str]
    index_by_word: Mapping[str, int]
    positions: np.ndarray  # shape (n, 2), in about -1..1
    coloring: MapColoring
    clusters: MapColoring | None  # of the words of `layout`, if computed; the next scene reuses them


def build_map_scene(
    model: Model,
    layout: MapLayout,
    *,
    added_words: Sequence[str] = (),
    coloring_mode: ColoringMode = ColoringMode.CLUSTER,
    word_lists: Sequence[WordList] = (),
    previous: MapScene | None = None,
    progress: Progress = ignore_progress,
) -> MapScene:
    """`previous` is an earlier scene of the same `model`. Its word index and clusters are reused where they hold."""
    extended_layout = add_words_to_layout(layout, model.vectors, added_words)
    word_ids = extended_layout.word_ids
    if previous is not None and np.array_equal(previous.word_ids, word_ids):
        words = previous.words
        index_by_word = previous.index_by_word
    else:
        words, index_by_word = index_layout_words(extended_layout, model.vectors)

    clusters = None
    # Only the successive layouts of one projection share their `word_ids` array.
    if previous is not None and previous.layout.word_ids is layout.word_ids:
        clusters = previous.clusters
    if coloring_mode == ColoringMode.CLUSTER:
        if clusters is None:
            clusters = compute_coloring(model.query_parser, layout.word_ids, coloring_mode, progress=progress)
        coloring = clusters.resize(len(word_ids))
    else:
        coloring = compute_coloring(model.query_parser, word_ids, coloring_mode, word_lists)

    positions = scale_to_unit_square(extended_layout.positions)
    return MapScene(layout, word_ids, words, index_by_word, positions, coloring, clusters)


def select_answer_highlights(answer: Answer) -> tuple[str, ...]:
    """Return the query's words and, unless the query is a list, its nearest neighbours."""
    if answer.cosines is not None:
        return tuple(answer.words)
    neighbours = answer.neighbours[:MAX_HIGHLIGHTED_NEIGHBOURS]
    return (*answer.words, *(neighbour.word for neighbour in neighbours))


def select_list_highlights(model: Model, word_list: WordList) -> tuple[str, ...]:
    """Return those of the latest accepted words that `model` has, newest first."""
    latest_words = word_list.accepted[-MAX_HIGHLIGHTED_LIST_WORDS:]
    resolved_words = [model.query_parser.find_word(word) for word in reversed(latest_words)]
    return tuple(word for word in resolved_words if word)
