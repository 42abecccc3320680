"""Small matrix products between lists of rows, computed in tiles whose sums stay in the registers.

A tile covers two rows of the result, so that each value that it loads is used twice.
"""

from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_inline
from w2v_engine.jit.simd import (
    LINE_BYTES,
    VECTOR_BYTES,
    add_to_memory,
    create_zeros,
    load_column,
    load_strip,
    load_vector,
    prefetch_for_write,
    prevent_unrolling,
    store_vector,
)
from w2v_engine.training.kernel.row_cache import RowLayout, get_used_bytes


class RowList(NamedTuple):
    addresses: np.ndarray
    row_count: int


class CoefficientMatrix(NamedTuple):
    """Element (i, k) is values[start + i * row_stride + k * column_stride]."""

    values: np.ndarray
    start: int
    row_stride: int
    column_stride: int


@compile_inline
def compute_dot_products(xs: RowList, thetas: RowList, dots_address: int, layout: RowLayout) -> None:
    """Store the partial dot of x_i and θ_j in register i * `thetas.row_count` + j at `dots_address`.

    An odd `thetas.row_count` reads one more address and writes one more register per x. So the last tile goes first,
    and the others overwrite its surplus.
    """
    addresses = thetas.addresses
    j = thetas.row_count + thetas.row_count % 2
    if j % 4 == 2:
        j -= 2
        pair = (addresses[np.uintp(j)], addresses[np.uintp(j + 1)])
        _compute_dot_tiles(xs, pair, dots_address + j * VECTOR_BYTES, thetas.row_count, layout)
    while j > 0:
        prevent_unrolling()
        j -= 4
        first_pair = (addresses[np.uintp(j)], addresses[np.uintp(j + 1)])
        second_pair = (addresses[np.uintp(j + 2)], addresses[np.uintp(j + 3)])
        _compute_dot_tiles(xs, first_pair + second_pair, dots_address + j * VECTOR_BYTES, thetas.row_count, layout)


@compile_inline
def _compute_dot_tiles(
    xs: RowList, theta_addresses: tuple[int, ...], dots_address: int, theta_count: int, layout: RowLayout
) -> None:
    for i in range(0, xs.row_count, 2):
        prevent_unrolling()
        next_i = min(i + 1, xs.row_count - 1)
        x_address = xs.addresses[np.uintp(i)]
        next_x_address = xs.addresses[np.uintp(next_i)]
        sums = create_zeros(theta_addresses)
        next_sums = create_zeros(theta_addresses)
        for offset in range(0, get_used_bytes(layout), VECTOR_BYTES):
            column = load_column(theta_addresses, offset)
            sums = sums + load_vector(x_address + offset) * column
            next_sums = next_sums + load_vector(next_x_address + offset) * column
        store_vector(dots_address + i * theta_count * VECTOR_BYTES, sums)
        store_vector(dots_address + next_i * theta_count * VECTOR_BYTES, next_sums)


@compile_inline
def add_weighted_sums(
    destinations: RowList,
    coefficients: CoefficientMatrix,
    sources: RowList,
    prefetch_addresses: np.ndarray | None,
    layout: RowLayout,
) -> None:
    """Add Σ_k coefficients[i, k] source_k to each destination i, and prefetch any `prefetch_addresses[i]`."""
    last_offset = get_used_bytes(layout) - len(layout.last_tile_vectors) * VECTOR_BYTES
    for i in range(0, destinations.row_count, 2):
        for offset in range(0, last_offset, len(layout.tile_vectors) * VECTOR_BYTES):
            prevent_unrolling()
            _add_tile(destinations, coefficients, sources, prefetch_addresses, i, offset, layout.tile_vectors)
        _add_tile(destinations, coefficients, sources, prefetch_addresses, i, last_offset, layout.last_tile_vectors)


@compile_inline
def _add_tile(
    destinations: RowList,
    coefficients: CoefficientMatrix,
    sources: RowList,
    prefetch_addresses: np.ndarray | None,
    i: int,
    offset: int,
    width: tuple[int, ...],
) -> None:
    """Update len(`width`) registers at byte `offset` of destinations i and i + 1."""
    next_i = min(i + 1, destinations.row_count - 1)
    if prefetch_addresses is not None:
        for line_offset in range(0, len(width) * VECTOR_BYTES, LINE_BYTES):
            prefetch_for_write(prefetch_addresses[np.uintp(i)] + offset + line_offset)
            prefetch_for_write(prefetch_addresses[np.uintp(next_i)] + offset + line_offset)
    sums = create_zeros(width)
    next_sums = create_zeros(width)
    for k in range(sources.row_count):
        prevent_unrolling()
        source = load_strip(sources.addresses[np.uintp(k)] + offset, width)
        column_start = coefficients.start + k * coefficients.column_stride
        sums = sums + coefficients.values[np.uintp(column_start + i * coefficients.row_stride)] * source
        next_sums = next_sums + coefficients.values[np.uintp(column_start + next_i * coefficients.row_stride)] * source
    add_to_memory(destinations.addresses[np.uintp(i)] + offset, sums)
    if next_i > i:
        add_to_memory(destinations.addresses[np.uintp(next_i)] + offset, next_sums)
