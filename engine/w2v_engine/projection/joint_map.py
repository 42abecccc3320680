"""One map of the words of two aligned vector spaces."""

from typing import NamedTuple

import numpy as np

from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.alignment import MAX_ALIGNED_WORDS, Alignment
from w2v_engine.projection.live_map import MapFrame, scale_to_unit_square, select_content_words
from w2v_engine.projection.tsne import project_small_tsne
from w2v_engine.word2vec.vectors import center_rows

SECOND_SIDE_SUFFIX = "\u200b"  # a zero-width space that keeps labels unique when both sides have a word
_WORDS_PER_SIDE = 250
_HIGHLIGHTED_NEIGHBOURS = 6


class JointMap(NamedTuple):
    frame: MapFrame  # `words` holds labels, and `clusters` the side of each
    query_label: str
    neighbour_labels: list[str]


def compute_joint_map(alignment: Alignment, query_word: str, progress: Progress = ignore_progress) -> JointMap:
    """Map the frequent words of both sides, `query_word`, and its neighbours on the other side."""
    query_side, neighbours = alignment.find_cross_neighbours(query_word, _HIGHLIGHTED_NEIGHBOURS)
    neighbour_words = [neighbour.word for neighbour in neighbours]
    entries: list[tuple[int, int]] = []  # (word id, side)
    for side, vectors in enumerate(alignment.vectors):
        extra_words = [query_word] if side == query_side else neighbour_words
        content_words = select_content_words(vectors.words[:MAX_ALIGNED_WORDS], _WORDS_PER_SIDE)
        words = {*extra_words, *content_words}
        entries.extend((vectors.ids[word], side) for word in words if alignment.has_word(side, word))
    entries.sort()

    points = np.array([alignment.aligned_points[side][word_id] for word_id, side in entries])
    positions = scale_to_unit_square(project_small_tsne(center_rows(points), progress))
    labels = [_format_label(alignment.vectors[side].words[word_id], side) for word_id, side in entries]
    sides = np.array([side for _, side in entries])
    return JointMap(
        frame=MapFrame(labels, positions, sides),
        query_label=_format_label(query_word, query_side),
        neighbour_labels=[_format_label(word, 1 - query_side) for word in neighbour_words],
    )


def _format_label(word: str, side: int) -> str:
    return word if side == 0 else word + SECOND_SIDE_SUFFIX
