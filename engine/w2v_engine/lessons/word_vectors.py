"""The cosines and the analogy that the lesson on word vectors works out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.evaluation.datasets import EvaluationKind, get_built_in_sets
from w2v_engine.projection.live_map import select_content_words
from w2v_engine.queries.neighbours import Neighbour, Term, find_neighbours
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import Vectors, normalize_rows

_MIN_WORD_COUNT = 4
_UNRELATED_CANDIDATE_COUNT = 50
_ANALOGY_CANDIDATE_COUNT = 20


class WordVector(NamedTuple):
    word: str
    word_id: int  # the index of the 1 in its one-hot vector
    values: np.ndarray

    @property
    def norm(self) -> float:
        return float(np.linalg.norm(self.values))


class VectorComparison(NamedTuple):
    word_count: int
    selected: WordVector
    others: list[WordVector]


class AnalogyParallelogram(NamedTuple):
    words: tuple[str, ...]  # a, b and c
    answer: Neighbour  # the nearest other word to b - a + c
    points: np.ndarray  # shape (4, 2): a, b, c and the answer, projected onto a plane, with a at the origin
    offset_cosine: float  # between b - a and answer - c
    is_best_example: bool  # whether it was selected from the built-in analogies


def compare_word_vectors(parser: QueryParser, text: str, other_text: str) -> VectorComparison:
    """Compare with the nearest word, and with `other_text` or, if that is blank, the least similar frequent word."""
    vectors = parser.vectors
    _validate_word_count(vectors)
    word = parser.require_word(text)
    nearest_word = find_neighbours(vectors, [Term(word)], top=1)[0].word
    if other_text.strip():
        other_word = parser.require_word(other_text)
    else:
        candidates = select_content_words(vectors.words, _UNRELATED_CANDIDATE_COUNT)
        other_word = candidates[int((_get_unit_rows(vectors, candidates) @ vectors[word]).argmin())]
    selected, *others = [
        WordVector(name, vectors.ids[name], vectors[name]) for name in (word, nearest_word, other_word)
    ]
    return VectorComparison(len(vectors), selected, others)


def build_parallelogram(parser: QueryParser, texts: Sequence[str]) -> AnalogyParallelogram:
    """`texts` holds a, b and c. A blank one is taken from the built-in example."""
    vectors = parser.vectors
    _validate_word_count(vectors)
    example = _choose_analogy(vectors)
    words = tuple(
        parser.require_word(text) if text.strip() else example_word
        for text, example_word in zip(texts, example or vectors.words[:3], strict=True)
    )
    answer = _solve_analogy(vectors, words)
    unit_rows = _get_unit_rows(vectors, [*words, answer.word])
    a, b, c, d = unit_rows
    # Each axis follows the mean of two opposite sides.
    x_axis = normalize_rows((b - a) + (d - c))
    other_sides = (c - a) + (d - b)
    y_axis = normalize_rows(other_sides - (other_sides @ x_axis) * x_axis)
    return AnalogyParallelogram(
        words=words,
        answer=answer,
        points=(unit_rows - a) @ np.column_stack([x_axis, y_axis]),
        offset_cosine=float(normalize_rows(b - a) @ normalize_rows(d - c)),
        is_best_example=words == example,
    )


def _choose_analogy(vectors: Vectors) -> tuple[str, ...] | None:
    """Of the built-in analogies with the most parallel offsets, return one that `vectors` solves, or else the first.

    Return None if `vectors` lacks a word of each.
    """
    items = [
        item
        for evaluation_set in get_built_in_sets()
        if evaluation_set.kind == EvaluationKind.ANALOGY
        for item in evaluation_set.items
        if all(word in vectors for word in item)
    ]
    if not items:
        return None
    a, b, c, d = [_get_unit_rows(vectors, words) for words in zip(*items, strict=True)]
    offset_cosines = (normalize_rows(b - a) * normalize_rows(d - c)).sum(axis=1)
    candidates = [items[index] for index in np.argsort(-offset_cosines)[:_ANALOGY_CANDIDATE_COUNT]]
    solved_items = (item for item in candidates if _solve_analogy(vectors, item[:3]).word == item[3])
    return tuple(next(solved_items, candidates[0])[:3])


def _solve_analogy(vectors: Vectors, words: Sequence[str]) -> Neighbour:
    a, b, c = words
    return find_neighbours(vectors, [Term(b), Term(a, -1), Term(c)], top=1)[0]


def _get_unit_rows(vectors: Vectors, words: Sequence[str]) -> np.ndarray:
    return normalize_rows(vectors.matrix[[vectors.ids[word] for word in words]])


def _validate_word_count(vectors: Vectors) -> None:
    if len(vectors) < _MIN_WORD_COUNT:
        raise UserError("This needs at least {count} words. Open a longer text.", count=_MIN_WORD_COUNT)
