"""Answers a query: a word, a signed sum of words, or a list of words."""

from typing import NamedTuple

import numpy as np

from w2v_engine.queries.neighbours import Neighbour, Term, find_neighbours
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import normalize_rows

_PLUS_SIGNS = "+＋"
_REPR_NEIGHBOUR_COUNT = 3


class Answer(NamedTuple):
    words: list[str]
    neighbours: list[Neighbour]  # of the word, of the sum, or of the mean of a list
    arrows: list[tuple[str, str]]  # for a sum: (subtracted, added) pairs, then (remaining added word, result)
    cosines: np.ndarray | None  # for a list: shape (len(words), len(words))
    odd_one: str | None  # for a list of three or more: the word farthest from their mean

    def __repr__(self) -> str:
        preview = [f"{word} {cosine:.2f}" for word, cosine in self.neighbours[:_REPR_NEIGHBOUR_COUNT]]
        if len(self.neighbours) > _REPR_NEIGHBOUR_COUNT:
            preview.append("...")
        summary = f"neighbours {', '.join(preview) or 'none'}"
        if self.odd_one is not None:
            summary = f"odd one {self.odd_one}; {summary}"
        elif self.cosines is not None:
            summary = f"cosine {self.cosines[0, 1]:.2f}; {summary}"
        return f"<Answer for {', '.join(self.words)}: {summary}>"


def answer_query(parser: QueryParser, query: str, top: int = 10) -> Answer:
    vectors = parser.vectors
    terms = parser.parse_terms(query)
    neighbours = find_neighbours(vectors, terms, top)
    words = list(dict.fromkeys(term.word for term in terms))
    if _is_sum(query, terms):
        return Answer(words, neighbours, arrows=_build_arrows(terms, neighbours), cosines=None, odd_one=None)
    if len(words) == 1:
        return Answer(words, neighbours, arrows=[], cosines=None, odd_one=None)
    unit_rows = normalize_rows(vectors.padded_rows[[vectors.ids[word] for word in words]])
    odd_one = None
    if len(words) > 2:
        odd_one = words[np.argmin(unit_rows @ unit_rows.mean(axis=0))]
    return Answer(words, neighbours, arrows=[], cosines=unit_rows @ unit_rows.T, odd_one=odd_one)


def _is_sum(query: str, terms: list[Term]) -> bool:
    """A plus sign within a word, as in `c++`, does not make a sum."""
    query_plus_count = sum(query.count(sign) for sign in _PLUS_SIGNS)
    word_plus_count = sum(term.word.count(sign) for term in terms for sign in _PLUS_SIGNS)
    return query_plus_count > word_plus_count or any(term.sign < 0 for term in terms)


def _build_arrows(terms: list[Term], neighbours: list[Neighbour]) -> list[tuple[str, str]]:
    added_words = [term.word for term in terms if term.sign > 0]
    subtracted_words = [term.word for term in terms if term.sign < 0]
    arrows = list(zip(subtracted_words, added_words, strict=False))
    if neighbours:
        arrows.extend((word, neighbours[0].word) for word in added_words[len(subtracted_words) :])
    return arrows
