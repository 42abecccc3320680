"""Splits a corpus at random into two halves that share no text."""

from dataclasses import replace

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.vocabulary import Vocabulary

# Documents are kept whole if there are this many, and none has more than this fraction of the tokens.
_MIN_DOCUMENT_COUNT = 20
_MAX_DOCUMENT_FRACTION = 0.25

# Adjacent sentences or short documents tend to share a topic, so they are joined into blocks.
_MAX_BLOCK_TOKENS = 2000
_MIN_BLOCK_COUNT = 100

_MIN_DUPLICATE_TOKENS = 8  # Shorter sentences recur without having been copied.


def assign_blocks(corpus: Corpus) -> np.ndarray:
    """Return the block index of each sentence. A block is the unit of resampling; some indices may be unused."""
    boundaries = corpus.sentence_offsets
    if has_enough_documents(corpus):
        boundaries = boundaries[corpus.documents.sentence_offsets]
    block_tokens = max(min(_MAX_BLOCK_TOKENS, corpus.token_count // _MIN_BLOCK_COUNT), 1)
    targets = np.arange(0, corpus.token_count, block_tokens)
    block_starts = np.unique(boundaries[np.searchsorted(boundaries, targets)])
    blocks = np.searchsorted(block_starts, corpus.sentence_offsets[:-1], side="right") - 1
    return np.take(blocks, _find_first_occurrences(corpus))  # A copy in the other half would confirm its original.


def has_enough_documents(corpus: Corpus) -> bool:
    token_counts = np.diff(corpus.sentence_offsets[corpus.documents.sentence_offsets])
    if np.count_nonzero(token_counts) < _MIN_DOCUMENT_COUNT:
        return False
    return bool(token_counts.max() <= _MAX_DOCUMENT_FRACTION * corpus.token_count)


def draw_half(corpus: Corpus, blocks: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return a mask of sentences: whole `blocks` that hold about half the tokens."""
    token_counts = np.bincount(blocks, np.diff(corpus.sentence_offsets))
    order = rng.permutation(len(token_counts))
    midpoints = np.cumsum(token_counts[order]) - token_counts[order] / 2
    return np.isin(blocks, order[midpoints < corpus.token_count / 2])


def select_sentences(corpus: Corpus, is_selected: np.ndarray, word_count: int) -> Corpus:
    """Return a corpus for training only: it has no text or documents of its own.

    Its vocabulary is recounted. Words with an id from `word_count` up get the count 0, so that they are not trained.
    """
    lengths = np.diff(corpus.sentence_offsets)
    token_ids = corpus.token_ids[np.repeat(is_selected, lengths)]
    counts = np.bincount(token_ids, minlength=len(corpus.vocabulary))
    counts[word_count:] = 0
    order = np.argsort(-counts, kind="stable")
    new_ids = np.argsort(order).astype(np.int32)
    vocabulary = Vocabulary([corpus.vocabulary.words[word_id] for word_id in order.tolist()], counts[order])
    return replace(
        corpus,
        metadata=replace(corpus.metadata, vocabulary=vocabulary),
        token_ids=new_ids[token_ids],
        sentence_offsets=np.append(0, np.cumsum(lengths[is_selected])),
    )


def _find_first_occurrences(corpus: Corpus) -> np.ndarray:
    """Return, for each sentence, the index of the first one with the same tokens. A short sentence gets its own."""
    first_indices = np.arange(corpus.sentence_count)
    indices_by_hash: dict[int, int] = {}
    for index in np.flatnonzero(np.diff(corpus.sentence_offsets) >= _MIN_DUPLICATE_TOKENS).tolist():
        sentence_hash = hash(corpus.get_sentence_ids(index).tobytes())
        first_indices[index] = indices_by_hash.setdefault(sentence_hash, index)
    return first_indices
