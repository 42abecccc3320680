"""The input and output matrices that training updates, padded and aligned for SIMD instructions."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from w2v_engine.jit import FLOATS_PER_LINE, FLOATS_PER_VECTOR, VECTOR_REGISTER_COUNT

_MAX_STRIP_VECTORS = VECTOR_REGISTER_COUNT - 3  # The other registers hold temporary values.
_STRIP_OVERHEAD_VECTORS = 1  # the fixed cost of one more strip
_HUGE_PAGE_FLOATS = 2**19  # 2 MiB
_INITIALIZATION_BLOCK_ROWS = 1024


class StripShape(NamedTuple):
    """The kernel processes a row in equal strips, each small enough to stay in the vector registers."""

    strip_count: int
    vectors_per_strip: int


def choose_strip_shape(dim: int) -> StripShape:
    """Return the cheapest shape that covers `dim` floats. One extra strip can need less padding."""
    vector_count = math.ceil(dim / FLOATS_PER_VECTOR)
    min_count = math.ceil(vector_count / _MAX_STRIP_VECTORS)
    candidates = [StripShape(count, math.ceil(vector_count / count)) for count in (min_count, min_count + 1)]
    return min(candidates, key=lambda shape: shape.strip_count * (shape.vectors_per_strip + _STRIP_OVERHEAD_VECTORS))


def allocate_padded_rows(row_count: int, dim: int) -> np.ndarray:
    """Return float32 zeros of shape (row_count, padded_dim), whose rows cover whole strips and whole cache lines.

    Training leaves the padding at zero.
    """
    shape = choose_strip_shape(dim)
    line_count = math.ceil(shape.strip_count * shape.vectors_per_strip * FLOATS_PER_VECTOR / FLOATS_PER_LINE)
    float_count = row_count * line_count * FLOATS_PER_LINE
    # NumPy asks Linux for huge pages for a large array. Unaligned, its first rows, the most frequent, would get none.
    alignment = _HUGE_PAGE_FLOATS if float_count >= _HUGE_PAGE_FLOATS else FLOATS_PER_LINE
    buffer = np.zeros(float_count + alignment, np.float32)
    aligned_start = (-buffer.ctypes.data // buffer.itemsize) % alignment
    return buffer[aligned_start : aligned_start + float_count].reshape(row_count, -1)


@dataclass(frozen=True, eq=False)
class Weights:
    padded: np.ndarray  # float32 (2 * word_count, padded_dim): the input rows, then the output rows
    dim: int

    @classmethod
    def create_zeros(cls, word_count: int, dim: int) -> Self:
        return cls(allocate_padded_rows(2 * word_count, dim), dim)

    @classmethod
    def create_random(cls, word_count: int, dim: int, seed: int) -> Self:
        """Return untrained weights: inputs uniform in ±1/dim, and outputs zero."""
        weights = cls.create_zeros(word_count, dim)
        rng = np.random.default_rng(seed)
        # Filling block by block avoids a temporary of the matrix's size.
        for start in range(0, word_count, _INITIALIZATION_BLOCK_ROWS):
            rows = weights.inputs[start : start + _INITIALIZATION_BLOCK_ROWS]
            rows[:] = (rng.random(rows.shape, np.float32) - 0.5) * (2 / dim)
        return weights

    @property
    def word_count(self) -> int:
        return len(self.padded) // 2

    @property
    def inputs(self) -> np.ndarray:
        """v: the word vectors, a view of shape (word_count, dim)."""
        return self.padded[: self.word_count, : self.dim]

    @property
    def outputs(self) -> np.ndarray:
        """θ: a view with one row for each word (NS), or for each inner node (HS, which leaves the last row unused)."""
        return self.padded[self.word_count :, : self.dim]

    def is_finite(self) -> bool:
        return bool(np.isfinite([self.padded.min(), self.padded.max()]).all())
