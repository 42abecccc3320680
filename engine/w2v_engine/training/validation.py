"""Checks that a corpus is trainable, and the invariants of the kernel, which has no bounds checks."""

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.jit.simd import LINE_BYTES
from w2v_engine.training.history import CHUNK_RESULT_DTYPE, History
from w2v_engine.training.inputs import get_buffer_capacity
from w2v_engine.training.schedule import compute_chunk_bounds
from w2v_engine.word2vec.settings import Settings
from w2v_engine.word2vec.weights import Weights, allocate_padded_rows

_BLOCK_SENTENCES = 1000


def validate_trainable_corpus(corpus: Corpus, min_count: int) -> None:
    """Raise a UserError with the cause unless some sentence has two words that reach `min_count`."""
    vocabulary = corpus.vocabulary
    if len(vocabulary) < 2:
        raise UserError(
            'The text has only one distinct word, "{word}". Training needs at least two.',
            word=vocabulary.words[0],
        )
    if corpus.sentence_count == corpus.token_count:
        raise UserError(
            "Every line or sentence holds a single word, so no word has a context. "
            "Word2vec learns from running text, not from a list of words."
        )
    word_count = vocabulary.count_words(min_count)
    if word_count < 2:
        raise UserError(
            "Fewer than two words reach min-count {min_count}. Lower it to {suggested_count}, or use more text.",
            min_count=min_count,
            suggested_count=int(vocabulary.counts[1]),
        )
    if not _has_trainable_sentence(corpus, word_count):
        raise UserError(
            "No sentence holds two words that reach min-count {min_count}. Lower it, or use more text.",
            min_count=min_count,
        )


def _has_trainable_sentence(corpus: Corpus, word_count: int) -> bool:
    for start in range(0, corpus.sentence_count, _BLOCK_SENTENCES):
        offsets = corpus.sentence_offsets[start : start + _BLOCK_SENTENCES + 1]
        has_vector = corpus.token_ids[offsets[0] : offsets[-1]] < word_count
        if np.add.reduceat(has_vector, offsets[:-1] - offsets[0], dtype=int).max() >= 2:
            return True
    return False


def validate_kernel_inputs(corpus: Corpus, settings: Settings, weights: Weights, history: History) -> None:
    _validate_corpus(corpus)
    _validate_weights(weights, corpus.vocabulary.count_words(settings.min_count), settings.dim)
    _validate_history(history)
    _validate_chunks(corpus, history)


def _require_condition(condition: bool | np.bool, detail: str) -> None:
    if not condition:
        raise UserError(
            "This run cannot be trained: it is damaged or does not match its text ({detail}). "
            "Open an undamaged copy with the original text, or train a new run.",
            detail=detail,
        )


def _validate_corpus(corpus: Corpus) -> None:
    offsets = corpus.sentence_offsets
    token_count = corpus.token_count
    _require_condition(token_count > 0 and len(offsets) > 1, "the corpus is empty")
    _require_condition(offsets[0] == 0 and offsets[-1] == token_count, f"sentence offsets must span 0..{token_count}")
    _require_condition(np.all(offsets[:-1] <= offsets[1:]), "sentence offsets must not decrease")
    _require_condition(corpus.token_ids.min() >= 0, "token ids must not be negative")


def _validate_weights(weights: Weights, word_count: int, dim: int) -> None:
    matrix = weights.padded
    expected_shape = (2 * word_count, allocate_padded_rows(1, dim).shape[1])
    _require_condition(word_count >= 2, f"word_count={word_count} must be at least 2")
    _require_condition(weights.dim == dim, f"weights have dim={weights.dim}, expected {dim}")
    _require_condition(matrix.shape == expected_shape, f"weights have shape {matrix.shape}, expected {expected_shape}")
    _require_condition(matrix.dtype == np.float32, f"weights have dtype {matrix.dtype}, expected float32")
    _require_condition(matrix.flags.c_contiguous and matrix.flags.writeable, "weights must be contiguous and writable")
    _require_condition(matrix.ctypes.data % LINE_BYTES == 0, f"weights must be aligned to {LINE_BYTES} bytes")


def _validate_history(history: History) -> None:
    chunk_count = history.chunk_count
    _require_condition(history.results.dtype == CHUNK_RESULT_DTYPE, f"history has dtype {history.results.dtype}")
    _require_condition(history.chunk_tokens >= 1, f"chunk_tokens={history.chunk_tokens} must be at least 1")
    _require_condition(
        0 < history.chunks_per_epoch <= chunk_count and chunk_count % history.chunks_per_epoch == 0,
        f"chunks_per_epoch={history.chunks_per_epoch} must divide chunk_count={chunk_count}",
    )
    _require_condition(
        0 <= history.chunks_done <= chunk_count, f"chunks_done={history.chunks_done} must be in 0..{chunk_count}"
    )


def _validate_chunks(corpus: Corpus, history: History) -> None:
    bounds = compute_chunk_bounds(corpus, history.chunk_tokens)
    chunk_count = len(bounds) - 1
    _require_condition(
        chunk_count == history.chunks_per_epoch,
        f"chunk_tokens={history.chunk_tokens} gives {chunk_count} chunks, expected {history.chunks_per_epoch}",
    )
    max_token_count = np.diff(corpus.sentence_offsets[bounds]).max()
    capacity = get_buffer_capacity(history.chunk_tokens)
    _require_condition(
        max_token_count <= capacity, f"a chunk has {max_token_count} tokens, but the buffers hold {capacity}"
    )
