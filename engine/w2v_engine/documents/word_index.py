"""An inverted index: where each word of a corpus occurs."""

from dataclasses import dataclass
from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.jit import compile_inline, compile_kernel
from w2v_engine.progress import Progress, ignore_progress

CONTEXT_RADIUS = 5  # tokens on each side of an occurrence, within its sentence
_BLOCK_SENTENCES = 1 << 16


class Postings(NamedTuple):
    """Parallel arrays with one entry for each occurrence."""

    positions: np.ndarray  # indices into `Corpus.token_ids`
    sentences: np.ndarray
    documents: np.ndarray

    def select(self, indices: np.ndarray) -> Self:
        return type(self)(self.positions[indices], self.sentences[indices], self.documents[indices])


@dataclass(frozen=True, eq=False)
class WordIndex:
    word_offsets: np.ndarray  # word w has the entries word_offsets[w]:word_offsets[w + 1] of the next two arrays
    positions: np.ndarray
    sentences: np.ndarray
    sentence_documents: np.ndarray  # the document of each sentence

    def get_postings(self, word_id: int, max_count: int | None = None) -> Postings:
        """Return the occurrences of `word_id` in corpus order: all, or `max_count` evenly spaced ones."""
        start, stop = self.word_offsets[word_id : word_id + 2]
        entries = start + space_evenly(stop - start, max_count)
        sentences = self.sentences[entries]
        return Postings(self.positions[entries], sentences, self.sentence_documents[sentences])


_indexes: WeakKeyDictionary[Corpus, WordIndex] = WeakKeyDictionary()


def get_word_index(corpus: Corpus, progress: Progress = ignore_progress) -> WordIndex:
    """The index is built on first use, and cached for the lifetime of `corpus`."""
    if corpus not in _indexes:
        _indexes[corpus] = _build_word_index(corpus, progress)
    return _indexes[corpus]


def get_token_offsets(corpus: Corpus) -> np.ndarray:
    """Document d is `corpus.token_ids[offsets[d]:offsets[d + 1]]`."""
    offsets: np.ndarray = corpus.sentence_offsets[corpus.documents.sentence_offsets]
    return offsets


def count_documents(sorted_documents: np.ndarray) -> int:
    return int(np.count_nonzero(np.diff(sorted_documents, prepend=-1)))


def space_evenly(count: int, max_count: int | None) -> np.ndarray:
    """Return all indices below `count`, or `max_count` evenly spaced ones."""
    if max_count is None or count <= max_count:
        return np.arange(count)
    return np.arange(max_count) * count // max_count


@compile_inline
def find_context(sentence_offsets: np.ndarray, postings: Postings, index: int) -> tuple[np.int64, np.int64]:
    """Return the (start, stop) token positions around occurrence `index`, which they include."""
    position = np.int64(postings.positions[index])
    sentence = np.int64(postings.sentences[index])
    start = max(position - CONTEXT_RADIUS, sentence_offsets[sentence])
    stop = min(position + CONTEXT_RADIUS + 1, sentence_offsets[sentence + 1])
    return start, stop


def _build_word_index(corpus: Corpus, progress: Progress) -> WordIndex:
    counts = np.zeros(len(corpus.vocabulary), np.int64)
    _count_tokens(corpus.token_ids, counts)
    word_offsets = np.append(0, np.cumsum(counts))
    dtype = np.promote_types(np.uint32, np.min_scalar_type(corpus.token_count))
    positions = np.empty(corpus.token_count, dtype)
    sentences = np.empty(corpus.token_count, dtype)
    next_entries = word_offsets.copy()
    for start in range(0, corpus.sentence_count, _BLOCK_SENTENCES):
        progress(start / corpus.sentence_count)
        offsets = corpus.sentence_offsets[start : start + _BLOCK_SENTENCES + 1]
        _fill_postings(corpus.token_ids, offsets, start, next_entries, positions, sentences)
    sentence_counts = np.diff(corpus.documents.sentence_offsets)
    sentence_documents = np.repeat(np.arange(len(corpus.documents), dtype=np.int32), sentence_counts)
    return WordIndex(word_offsets, positions, sentences, sentence_documents)


@compile_kernel
def _count_tokens(token_ids: np.ndarray, counts: np.ndarray) -> None:
    """Unlike `np.bincount`, this neither copies `token_ids` nor holds the GIL."""
    for word_id in token_ids:
        counts[word_id] += 1


@compile_kernel
def _fill_postings(
    token_ids: np.ndarray,
    sentence_offsets: np.ndarray,
    first_sentence: int,
    next_entries: np.ndarray,
    positions: np.ndarray,
    sentences: np.ndarray,
) -> None:
    """One block of a counting sort by word id."""
    for index in range(len(sentence_offsets) - 1):
        for position in range(sentence_offsets[index], sentence_offsets[index + 1]):
            entry = next_entries[token_ids[position]]
            next_entries[token_ids[position]] = entry + 1
            positions[entry] = position
            sentences[entry] = first_sentence + index
