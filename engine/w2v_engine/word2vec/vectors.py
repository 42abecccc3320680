"""Word vectors, independent of whether they were trained or imported."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.word2vec.weights import allocate_padded_rows

if TYPE_CHECKING:
    from w2v_engine.corpus.vocabulary import Vocabulary

_REPR_WORD_COUNT = 5


class MissingVectorError(UserError, KeyError):
    def __init__(self, word: str) -> None:
        reason = Message('"{word}" has no vector. Check the spelling, or train with a lower min-count.', word=word)
        super().__init__("{reason}", reason=reason)


class Vectors:
    """A lookup table from word to vector. `in` and iteration apply to the words, as for a dict."""

    def __init__(
        self, words: list[str], padded_rows: np.ndarray, dim: int, vocabulary: Vocabulary | None = None
    ) -> None:
        self.words = words
        self._padded_rows = padded_rows
        self.dim = dim
        self.vocabulary = vocabulary  # if given, it has the same words, and `ids` reuses its index

    @classmethod
    def from_matrix(cls, words: list[str], matrix: np.ndarray) -> Self:
        """Copy `matrix`, of shape (len(words), dim), into padded float32 rows."""
        word_count, dim = matrix.shape
        padded_rows = allocate_padded_rows(word_count, dim)
        padded_rows[:, :dim] = matrix
        return cls(words, padded_rows, dim)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.ids

    def __getitem__(self, word: str) -> np.ndarray:
        """Return a copy of the vector of `word`, shape (dim,)."""
        vector: np.ndarray = self.matrix[self.get_word_id(word)]
        return vector.copy()

    def __repr__(self) -> str:
        preview = self.words[:_REPR_WORD_COUNT]
        if len(self) > _REPR_WORD_COUNT:
            preview.append("...")
        return f"<Vectors: {len(self):,} words, {self.dim} dimensions ({', '.join(preview)})>"

    @cached_property
    def ids(self) -> dict[str, int]:
        """The row index of each word."""
        if self.vocabulary is not None:
            return self.vocabulary.ids
        return {word: word_id for word_id, word in enumerate(self.words)}

    @property
    def padded_rows(self) -> np.ndarray:
        """Laid out by `allocate_padded_rows`. Training threads may be writing to it."""
        return self._padded_rows

    @property
    def matrix(self) -> np.ndarray:
        """A float32 view of shape (len(words), dim), without the padding."""
        return self.padded_rows[:, : self.dim]

    @property
    def raw_matrix(self) -> np.ndarray:
        """Like `matrix`, but before any post-processing. Reading it computes nothing."""
        return self._padded_rows[:, : self.dim]

    @property
    def matrix_bytes(self) -> int:
        """The size of `matrix`, without reading it."""
        return self.raw_matrix.nbytes

    def get_word_id(self, word: str) -> int:
        if word not in self.ids:
            raise MissingVectorError(word)
        return self.ids[word]


def normalize_rows(rows: np.ndarray) -> np.ndarray:
    """Scale each row to length 1. A row that is zero, or not finite in a diverging run, becomes zero."""
    unit_rows = np.zeros_like(rows)
    with np.errstate(all="ignore"):
        lengths = np.sqrt(np.einsum("...i,...i", rows, rows))[..., None]
        np.divide(rows, lengths, out=unit_rows, where=np.isfinite(lengths) & (lengths > 0))
    return unit_rows


def center_rows(rows: np.ndarray) -> np.ndarray:
    """Return unit rows without their mean direction, which early in training dominates all others."""
    unit_rows = normalize_rows(rows)
    return normalize_rows(unit_rows - unit_rows.mean(axis=0))
