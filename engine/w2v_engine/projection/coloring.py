"""Assigns the words of a map to color groups."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.clusters import cluster_words
from w2v_engine.queries.parser import QueryParser
from w2v_engine.queries.word_lists import WordList

FREQUENCY_RANK_LIMITS = (100, 1000, 10_000, 100_000)
MAX_COLORED_LISTS = 10


class ColoringMode(StrEnum):
    CLUSTER = "cluster"
    FREQUENCY = "frequency"  # group i ends at FREQUENCY_RANK_LIMITS[i]
    WORD_LIST = "lists"  # group 0 holds the words in none of the first MAX_COLORED_LISTS lists


@dataclass(frozen=True, eq=False)
class MapColoring:
    mode: ColoringMode
    groups: np.ndarray  # the group index of each word, uint8
    names: tuple[str, ...] = ()  # of the clusters, or of all word lists, colored or not

    def resize(self, word_count: int) -> MapColoring:
        """Cover words appended to the layout without clustering again. They are highlighted, so any group serves."""
        return replace(self, groups=np.resize(self.groups, word_count))


def compute_coloring(
    parser: QueryParser,
    word_ids: np.ndarray,
    mode: ColoringMode,
    word_lists: Sequence[WordList] = (),
    progress: Progress = ignore_progress,
) -> MapColoring:
    match mode:
        case ColoringMode.CLUSTER:
            clusters = cluster_words(parser.vectors, word_ids, progress)
            return MapColoring(mode, clusters.labels, tuple(clusters.names))
        case ColoringMode.FREQUENCY:
            groups = np.searchsorted(FREQUENCY_RANK_LIMITS, word_ids, side="right")
            return MapColoring(mode, groups.astype(np.uint8))
        case ColoringMode.WORD_LIST:
            return _color_by_word_list(parser, word_ids, word_lists)


def _color_by_word_list(parser: QueryParser, word_ids: np.ndarray, word_lists: Sequence[WordList]) -> MapColoring:
    groups = np.zeros(len(parser.vectors), np.uint8)
    for group, word_list in enumerate(word_lists[:MAX_COLORED_LISTS], 1):
        words = map(parser.find_word, word_list.accepted)
        groups[[parser.vectors.ids[word] for word in words if word]] = group
    names = tuple(word_list.name for word_list in word_lists)
    return MapColoring(ColoringMode.WORD_LIST, groups[word_ids], names)
