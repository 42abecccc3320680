"""Answers a query that has unknown words, whose vectors are estimated from their character n-grams."""

from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.queries.arguments import validate_count
from w2v_engine.queries.neighbours import Neighbour
from w2v_engine.queries.parser import QueryParser
from w2v_engine.queries.similarity import QueryKey, find_most_similar
from w2v_engine.word2vec.subwords import SubwordIndex
from w2v_engine.word2vec.vectors import Vectors, center_rows, normalize_rows

_MAX_SOURCE_WORDS = 100_000  # Only the most frequent words contribute, which bounds time and memory.
_ASSUMED_COUNT = 10  # of each word of imported vectors


class EstimatedNeighbours(NamedTuple):
    neighbours: list[Neighbour]
    estimated_words: list[str]  # the query's words that have no vector of their own


class _UnknownWordParser(QueryParser):
    """Returns an unknown word in its normalized spelling, instead of raising an error."""

    def require_word(self, text: str) -> str:
        return self.find_word(text) or self._normalizer.resolve_word(text)


def find_estimated_neighbours(
    vectors: Vectors, metadata: CorpusMetadata | None, query: str, top: int = 10
) -> EstimatedNeighbours:
    """Raises UnknownWordError for an unknown word that has no informative n-gram."""
    validate_count("top", top)
    parser = _UnknownWordParser(vectors, metadata)
    terms = parser.parse_terms(query)
    unknown_words = list(dict.fromkeys(term.word for term in terms if term.word not in vectors))
    estimates = _estimate_unit_vectors(vectors, unknown_words)
    for word, vector in estimates.items():
        if not vector.any():
            raise parser.create_unknown_word_error(word)
    weighted_keys: list[tuple[QueryKey, float]] = [(estimates.get(term.word, term.word), term.sign) for term in terms]
    neighbours = find_most_similar(parser, weighted_keys, None, top)
    assert isinstance(neighbours, list)
    return EstimatedNeighbours(neighbours, unknown_words)


def _estimate_unit_vectors(vectors: Vectors, words: list[str]) -> dict[str, np.ndarray]:
    if not words:
        return {}
    source_words = vectors.words[:_MAX_SOURCE_WORDS]
    counts = np.full(len(source_words), _ASSUMED_COUNT)
    if vectors.vocabulary is not None:
        counts = vectors.vocabulary.counts[:_MAX_SOURCE_WORDS]
    index = SubwordIndex(source_words, counts)
    unit_rows = normalize_rows(vectors.matrix[:_MAX_SOURCE_WORDS])
    gates = index.compute_gates(center_rows(unit_rows))
    return {word: normalize_rows(index.estimate_row(word, unit_rows, gates)) for word in words}
