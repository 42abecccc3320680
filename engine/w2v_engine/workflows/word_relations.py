"""The neighbour network and the similarity matrix of a query or of word lists."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.models import Model
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.coloring import ColoringMode, MapColoring, compute_coloring
from w2v_engine.projection.graph_layout import compute_graph_layout
from w2v_engine.projection.live_map import scale_to_unit_square
from w2v_engine.queries.neighbours import Term, find_neighbours
from w2v_engine.queries.relations import Edge, build_edges, compute_cosine_matrix, order_by_similarity
from w2v_engine.queries.word_lists import WordList

MAX_WORD_COUNT = 200
_QUERY_NEIGHBOUR_COUNT = 15
_EXPANSION_COUNT = 3  # neighbours that are added for each word of a small network
_MAX_EXPANDED_WORDS = 20


@dataclass(frozen=True)
class WordSet:
    words: tuple[str, ...]  # distinct words of the model; at least two
    given_count: int  # how many of the first `words` the user gave; the others are their neighbours
    missing_words: tuple[str, ...] = ()  # given, but not in the model
    omitted_count: int = 0  # beyond MAX_WORD_COUNT


@dataclass(frozen=True, eq=False)
class NeighbourNetwork:
    word_set: WordSet
    words: list[str]  # those of `word_set`, followed by added neighbours
    positions: np.ndarray  # shape (n, 2), in -1..1
    edges: list[Edge]
    coloring: MapColoring  # by word list


@dataclass(frozen=True, eq=False)
class SimilarityMatrix:
    word_set: WordSet
    words: list[str]  # similar words are adjacent
    cosines: np.ndarray


def resolve_listed_words(model: Model, word_lists: Sequence[WordList]) -> tuple[list[str], list[str]]:
    """Return the distinct words of `model` in `word_lists`, and the entries that it lacks."""
    entries = [entry for word_list in word_lists for entry in word_list.accepted]
    word_by_entry = {entry: model.query_parser.find_word(entry) for entry in entries}
    words = list(dict.fromkeys(word for word in word_by_entry.values() if word))
    return words, [entry for entry, word in word_by_entry.items() if not word]


def select_list_words(model: Model, word_lists: Sequence[WordList]) -> WordSet:
    words, missing_words = resolve_listed_words(model, word_lists)
    _validate_word_count(words)
    selected_words = tuple(words[:MAX_WORD_COUNT])
    return WordSet(selected_words, len(selected_words), tuple(missing_words), len(words) - len(selected_words))


def select_query_words(model: Model, query: str) -> WordSet:
    """Return the words of a list query, or those of a word or sum with its nearest neighbours."""
    answer = model.ask(query, _QUERY_NEIGHBOUR_COUNT)
    words = list(answer.words)
    if answer.cosines is None:
        words.extend(neighbour.word for neighbour in answer.neighbours)
    _validate_word_count(words)
    return WordSet(tuple(words), len(answer.words))


def build_neighbour_network(
    model: Model, word_set: WordSet, word_lists: Sequence[WordList], progress: Progress = ignore_progress
) -> NeighbourNetwork:
    """A small `word_set` gains the nearest neighbours of each of its words. `word_lists` determine the colors."""
    words = list(word_set.words)
    required_pairs = []
    if word_set.given_count == 1:
        required_pairs = [(0, index) for index in range(1, len(words))]
    if len(words) <= _MAX_EXPANDED_WORDS:
        for index, word in enumerate(word_set.words):
            progress(index / len(word_set.words))
            for neighbour in find_neighbours(model.vectors, [Term(word)], _EXPANSION_COUNT):
                if neighbour.word not in words:
                    words.append(neighbour.word)
    edges = build_edges(compute_cosine_matrix(model.vectors, words), required_pairs)
    positions = scale_to_unit_square(compute_graph_layout(len(words), edges))
    word_ids = np.array([model.vectors.ids[word] for word in words])
    coloring = compute_coloring(model.query_parser, word_ids, ColoringMode.WORD_LIST, word_lists)
    return NeighbourNetwork(word_set, words, positions, edges, coloring)


def build_similarity_matrix(model: Model, word_set: WordSet) -> SimilarityMatrix:
    cosines = compute_cosine_matrix(model.vectors, word_set.words)
    order = order_by_similarity(cosines)
    return SimilarityMatrix(word_set, [word_set.words[index] for index in order], cosines[np.ix_(order, order)])


def _validate_word_count(words: Sequence[str]) -> None:
    if len(words) < 2:
        raise UserError("This needs at least two words that the model has. Add words to the list.")
