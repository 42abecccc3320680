"""Per-thread addressing of a weight matrix's rows.

Threads write to shared rows without locks. The first rows are used so often that their cache lines would bounce
between cores, so each thread trains a private copy of those and merges its changes after each chunk.
"""

from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_inline
from w2v_engine.jit.simd import LINE_BYTES, VECTOR_BYTES, load_line, prefetch_for_write, store_vector


class RowLayout(NamedTuple):
    """The shape of a row. Only the tuples' lengths matter: they are compile-time constants."""

    strips: tuple[int, ...]
    strip_vectors: tuple[int, ...]  # one element for each register of a strip
    tile_vectors: tuple[int, ...]  # likewise for a tile of `add_weighted_sums`
    last_tile_vectors: tuple[int, ...]  # and for the tile that covers the rest of the row


class RowCache(NamedTuple):
    """One thread's private copies of the first len(`merge_weights`) rows of a matrix."""

    shared_address: int
    private_address: int  # the private rows, followed by a snapshot of their values at the start of the chunk
    merge_weights: np.ndarray  # float32: the fraction of each private row's change that is added to the shared row


@compile_inline
def get_used_bytes(layout: RowLayout) -> int:
    return len(layout.strips) * len(layout.strip_vectors) * VECTOR_BYTES


@compile_inline
def get_row_bytes(layout: RowLayout) -> int:
    return (get_used_bytes(layout) + LINE_BYTES - 1) // LINE_BYTES * LINE_BYTES


@compile_inline
def get_strip_offsets(layout: RowLayout) -> range:
    return range(0, get_used_bytes(layout), len(layout.strip_vectors) * VECTOR_BYTES)


@compile_inline
def prefetch_strip(address: int, layout: RowLayout) -> None:
    for offset in range(0, len(layout.strip_vectors) * VECTOR_BYTES, LINE_BYTES):
        prefetch_for_write(address + offset)


@compile_inline
def get_row_address(cache: RowCache, row: int, layout: RowLayout) -> int:
    base_address = cache.private_address if row < len(cache.merge_weights) else cache.shared_address
    return base_address + row * get_row_bytes(layout)


@compile_inline
def load_private_rows(cache: RowCache, layout: RowLayout) -> None:
    byte_count = len(cache.merge_weights) * get_row_bytes(layout)
    snapshot_address = cache.private_address + byte_count
    for offset in range(0, byte_count, LINE_BYTES):
        line = load_line(cache.shared_address + offset)
        store_vector(cache.private_address + offset, line)
        store_vector(snapshot_address + offset, line)


@compile_inline
def merge_private_rows(cache: RowCache, layout: RowLayout) -> None:
    byte_count = len(cache.merge_weights) * get_row_bytes(layout)
    snapshot_address = cache.private_address + byte_count
    for offset in range(0, byte_count, LINE_BYTES):
        delta = load_line(cache.private_address + offset) - load_line(snapshot_address + offset)
        merge_weight = cache.merge_weights[offset // get_row_bytes(layout)]
        store_vector(cache.shared_address + offset, load_line(cache.shared_address + offset) + merge_weight * delta)
