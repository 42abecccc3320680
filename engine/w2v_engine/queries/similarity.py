"""Similarity queries with the arguments and results of gensim's KeyedVectors."""

from collections.abc import Iterable
from numbers import Real

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.queries.arguments import validate_count
from w2v_engine.queries.neighbours import Neighbour, compute_cosines, find_top_indices
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import normalize_rows

type QueryKey = str | np.ndarray  # a word, or a vector of shape (dim,)
type QueryItem = QueryKey | tuple[QueryKey, float]  # An explicit weight replaces the default of 1 or -1.
type QueryItems = QueryKey | Iterable[QueryItem] | None


def compute_similarity(parser: QueryParser, first_word: str, second_word: str) -> float:
    word_ids = [parser.require_word_id(first_word), parser.require_word_id(second_word)]
    unit_rows = normalize_rows(parser.vectors.padded_rows[word_ids])
    return float(np.clip(unit_rows[0] @ unit_rows[1], -1, 1))


def find_most_similar(
    parser: QueryParser, positive: QueryItems, negative: QueryItems, topn: int | None
) -> list[Neighbour] | np.ndarray:
    """Return the `topn` neighbours of the weighted sum, excluding its words; for None, the cosine of every word."""
    if topn is not None:
        validate_count("topn", topn, minimum=0)
    weighted_keys = [*_assign_weights(positive, 1.0), *_assign_weights(negative, -1.0)]
    if not weighted_keys:
        raise UserError("Give at least one word in positive or negative.")

    vectors = parser.vectors
    query = np.zeros(vectors.padded_rows.shape[1], np.float32)
    query_word_ids = set()
    for key, weight in weighted_keys:
        if isinstance(key, np.ndarray):
            _validate_vector(key, vectors.dim)
            vector = key  # gensim normalizes the vectors of words, but not those that it is given.
        else:
            word_id = parser.require_word_id(key)
            query_word_ids.add(word_id)
            vector = normalize_rows(vectors.matrix[word_id])
        query[: vectors.dim] += weight * vector

    cosines = compute_cosines(vectors.padded_rows, query)
    if topn is None:
        return cosines
    cosines[list(query_word_ids)] = -np.inf
    top_ids = find_top_indices(cosines, min(topn, len(vectors) - len(query_word_ids)))
    return [Neighbour(vectors.words[word_id], float(cosines[word_id])) for word_id in top_ids]


def _assign_weights(items: QueryItems, default_weight: float) -> list[tuple[QueryKey, float]]:
    if items is None:
        return []
    if isinstance(items, np.ndarray) and items.ndim == 1 and np.issubdtype(items.dtype, np.number):
        return [(items, default_weight)]
    if isinstance(items, str) or not isinstance(items, Iterable):
        return [(items, default_weight)]
    return [_assign_weight(item, default_weight) for item in items]


def _assign_weight(item: object, default_weight: float) -> tuple[QueryKey, float]:
    match item:
        case str() | np.ndarray():
            return item, default_weight
        case (str() | np.ndarray() as key, Real() as weight):
            return key, float(weight)
    raise UserError("Each item must be a word, a vector or a (word, weight) pair, not {value}.", value=repr(item))


def _validate_vector(vector: np.ndarray, dim: int) -> None:
    if vector.shape != (dim,) or not np.issubdtype(vector.dtype, np.number):
        raise UserError(
            "A query vector must hold {dim} numbers, but this one has shape {shape} and type {dtype}.",
            dim=dim,
            shape=vector.shape,
            dtype=str(vector.dtype),
        )
