"""Words in descending order of frequency. A word's id is its rank, from 0."""

import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

# Words are packed and unpacked in batches: one call on a large vocabulary would hold the GIL and stall the GUI.
_PACK_BATCH_WORDS = 5000
_UNPACK_BATCH_BYTES = 30_000


@dataclass(frozen=True, eq=False)
class Vocabulary:
    words: list[str]
    counts: np.ndarray  # descending; ties are in code point order, except in a model from a version 1 file
    # For the rarer words whose spellings a project file omits: how many words have each count.
    omitted_counts: dict[int, int] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Vocabulary: {len(self):,} words, {self.token_count:,} tokens, {reprlib.repr(self.words)}>"

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: word_id for word_id, word in enumerate(self.words)}

    @cached_property
    def token_count(self) -> int:
        omitted_token_count = sum(count * word_count for count, word_count in self.omitted_counts.items())
        return int(self.counts.sum()) + omitted_token_count

    @cached_property
    def all_counts(self) -> np.ndarray:
        """The descending counts of every word of the text, including the omitted ones."""
        counts = sorted(self.omitted_counts, reverse=True)
        word_counts = [self.omitted_counts[count] for count in counts]
        return np.append(self.counts, np.repeat(np.array(counts, np.int64), word_counts))

    def count_words(self, min_count: int) -> int:
        """Return how many of `words` occur at least `min_count` times."""
        return int(np.count_nonzero(self.counts >= min_count))

    def truncate(self, min_count: int) -> Vocabulary:
        """Return the words that occur at least `min_count` times. They are a prefix, so their ids are unchanged."""
        word_count = self.count_words(min_count)
        return Vocabulary(self.words[:word_count], self.counts[:word_count])


def argsort_words(words: Sequence[str], counts: np.ndarray) -> np.ndarray:
    """Return the indices that sort by descending count, then by code point."""
    spelling_order = np.argsort(np.array(words, np.dtypes.StringDType()), kind="stable")
    return spelling_order[np.argsort(-counts[spelling_order], kind="stable")]


def pack_words(words: Sequence[str]) -> bytes:
    """Return `words` as UTF-8, with a newline after each."""
    batches = []
    for start in range(0, len(words), _PACK_BATCH_WORDS):
        text = "\n".join(words[start : start + _PACK_BATCH_WORDS]) + "\n"
        batches.append(text.encode())
    return b"".join(batches)


def unpack_words(packed: bytes, transform: Callable[[str], str] = str) -> list[str]:
    """Invert `pack_words`. `transform` receives many newline-separated words at once, and must keep the newlines."""
    words: list[str] = []
    start = 0
    while start < len(packed):
        stop = packed.index(b"\n", min(start + _UNPACK_BATCH_BYTES, len(packed) - 1))
        words += transform(packed[start:stop].decode()).split("\n")
        start = stop + 1
    return words
