"""Exact nearest-neighbour search by cosine. Nothing is cached, so results follow the vectors during training."""

import math
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_kernel
from w2v_engine.jit.simd import (
    FLOAT_BYTES,
    LINE_BYTES,
    LINE_VECTORS,
    create_zeros,
    get_address,
    load_line,
    prefetch_for_read,
    prevent_unrolling,
    sum_lanes,
)
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.word2vec.vectors import Vectors

QUERY_THREAD_COUNT = min(os.process_cpu_count() or 1, 4)
_BYTES_PER_THREAD = 8 << 20
_PREFETCH_BYTES = 2048
_BLOCK_ROWS = 1024
_PREFIX_DIVISOR = 16  # `find_top_indices` takes its lower bound from 1/16 of the values
_BELOW_ANY_COSINE = -2
_executor = ThreadPoolExecutor(QUERY_THREAD_COUNT, "cosines")


class Neighbour(NamedTuple):
    word: str
    cosine: float


class Term(NamedTuple):
    """A word in a query such as `king - he + she`, with a `sign` of 1 or -1."""

    word: str
    sign: int = 1


def find_neighbours(vectors: Vectors, terms: Sequence[Term], top: int = 10) -> list[Neighbour]:
    """Return the `top` words nearest to the signed sum of the terms' unit vectors, excluding the terms."""
    term_ids = [vectors.get_word_id(term.word) for term in terms]
    signs = [term.sign for term in terms]
    query = np.zeros(vectors.padded_rows.shape[1], np.float32)
    _add_unit_vectors(vectors.padded_rows, np.array(term_ids), np.array(signs), query)
    cosines = compute_cosines(vectors.padded_rows, query)
    cosines[term_ids] = -np.inf
    top_ids = find_top_indices(cosines, min(top, len(vectors) - len(set(term_ids))))
    return [
        Neighbour(vectors.words[word_id], cosine)
        for word_id, cosine in zip(top_ids.tolist(), cosines[top_ids].tolist(), strict=True)
    ]


def compute_cosines(padded_rows: np.ndarray, query: np.ndarray) -> np.ndarray:
    """Return the cosine of each row with the padded float32 `query`; 0 where either is zero or not finite.

    One core cannot saturate the memory bandwidth, so a large matrix is split between threads.
    """
    row_count = len(padded_rows)
    cosines = np.empty(row_count, np.float32)
    squared_norms = np.empty(row_count, np.float32)
    thread_count = min(padded_rows.nbytes // _BYTES_PER_THREAD + 1, QUERY_THREAD_COUNT)
    rows_per_thread = math.ceil(row_count / thread_count)

    def fill_block(start: int) -> None:
        block = slice(start, start + rows_per_thread)
        _fill_cosines(padded_rows[block], query, cosines[block], squared_norms[block])

    futures = [_executor.submit(fill_block, start) for start in range(rows_per_thread, row_count, rows_per_thread)]
    fill_block(0)
    for future in futures:
        future.result()
    return cosines


def find_top_indices(values: np.ndarray, count: int) -> np.ndarray:
    """Return the indices of the `count` largest `values`, largest first. `count` must not exceed len(`values`)."""
    if count <= 0:
        return np.zeros(0, int)
    # The k-th largest value of a prefix is a lower bound for the k-th largest of `values`.
    prefix = values[: count + len(values) // _PREFIX_DIVISOR]
    lower_bound = np.partition(prefix, -count)[-count]
    candidates = np.flatnonzero(values >= lower_bound)
    return candidates[np.argsort(-values[candidates], kind="stable")[:count]]


def find_top_matches(
    queries: np.ndarray, candidates: np.ndarray, count: int, progress: Progress = ignore_progress
) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices and cosines of each query's nearest `candidates`, nearest first.

    Both inputs have unit rows. Both results have shape (len(queries), min(count, len(candidates))).
    """
    shape = (len(queries), min(count, len(candidates)))
    top_indices = np.zeros(shape, np.int64)
    top_cosines = np.full(shape, _BELOW_ANY_COSINE, np.float32)
    for query_start in range(0, len(queries), _BLOCK_ROWS):
        block = slice(query_start, query_start + _BLOCK_ROWS)
        query_block = queries[block]
        for candidate_start in range(0, len(candidates), _BLOCK_ROWS):
            progress((query_start + len(query_block) * candidate_start / len(candidates)) / len(queries))
            cosines = query_block @ candidates[candidate_start : candidate_start + _BLOCK_ROWS].T
            _update_top_matches(cosines, candidate_start, top_indices[block], top_cosines[block])
    return top_indices, top_cosines


@compile_kernel
def _update_top_matches(
    cosines: np.ndarray, candidate_start: int, top_indices: np.ndarray, top_cosines: np.ndarray
) -> None:
    """Insertion-sort each row of `cosines` into the same row of the descending `top_cosines` and `top_indices`."""
    last_rank = top_indices.shape[1] - 1
    for i in range(len(cosines)):
        row = cosines[i]
        threshold = top_cosines[i, last_rank]
        for j in range(len(row)):
            if row[j] > threshold:
                rank = last_rank
                while rank > 0 and top_cosines[i, rank - 1] < row[j]:
                    top_indices[i, rank] = top_indices[i, rank - 1]
                    top_cosines[i, rank] = top_cosines[i, rank - 1]
                    rank -= 1
                top_indices[i, rank] = candidate_start + j
                top_cosines[i, rank] = row[j]
                threshold = top_cosines[i, last_rank]


@compile_kernel
def _add_unit_vectors(rows: np.ndarray, word_ids: np.ndarray, signs: np.ndarray, query: np.ndarray) -> None:
    """Add each signed, normalized row to `query`. A row that is zero or not finite adds nothing."""
    for term_index in range(len(word_ids)):
        row = rows[word_ids[term_index]]
        squared_norm = 0.0
        for value in row:
            squared_norm += value * value
        if 0 < squared_norm < np.inf:
            for k in range(len(row)):
                query[k] += signs[term_index] * row[k] / np.sqrt(squared_norm)


@compile_kernel
def _fill_cosines(rows: np.ndarray, query: np.ndarray, cosines: np.ndarray, squared_norms: np.ndarray) -> None:
    """Memory reads dominate the cost, so one pass gives both dot products and norms. `squared_norms` is scratch."""
    row_bytes = FLOAT_BYTES * len(query)
    query_squared_norm = np.float32(0)
    for value in query:
        query_squared_norm += value * value
    for i in range(len(rows)):
        products = create_zeros(LINE_VECTORS)
        squares = create_zeros(LINE_VECTORS)
        for offset in range(0, row_bytes, LINE_BYTES):
            prevent_unrolling()
            address = get_address(rows) + i * row_bytes + offset
            prefetch_for_read(address + _PREFETCH_BYTES)
            line = load_line(address)
            products = products + line * load_line(get_address(query) + offset)
            squares = squares + line * line
        cosines[i] = sum_lanes(products)
        squared_norms[i] = sum_lanes(squares) * query_squared_norm
    # A separate, branchless loop, so that LLVM vectorizes the square roots and divisions.
    for i in range(len(rows)):
        cosine = min(max(cosines[i] / np.sqrt(squared_norms[i]), np.float32(-1)), np.float32(1))
        is_defined = (squared_norms[i] > 0) & (squared_norms[i] < np.inf)
        cosines[i] = cosine if is_defined else np.float32(0)
