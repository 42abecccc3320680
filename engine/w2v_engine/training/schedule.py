"""Divides a run into chunks. Each has its own seed and learning rate, so a run can resume after any of them."""

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.training.kernel.loop import CHUNK_DTYPE
from w2v_engine.word2vec.settings import Architecture, Objective, Settings

_MAX_CHUNK_TOKENS = 30_000
_MAX_CHUNK_FLOATS = 2e8  # floats processed in a chunk, which bounds the latency of a pause
_CHUNK_TOKENS_SCALE = 7  # times √token_count
_TYPICAL_CODE_LENGTH = 12
_MIN_RATE_FRACTION = 1e-4  # of the initial learning rate
_DECAYS_PER_EPOCH = 2


def choose_chunk_tokens(token_count: int, settings: Settings) -> int:
    """Long chunks merge private rows less often. Short ones shuffle a small corpus well, and give it a loss curve."""
    target_count = _TYPICAL_CODE_LENGTH if settings.objective is Objective.HS else settings.negative + 1
    context_count = settings.window + 1
    if settings.architecture is Architecture.SKIPGRAM:
        rows_per_token = target_count * context_count
    else:
        rows_per_token = target_count + context_count
    floats_per_token = settings.dim * rows_per_token
    return int(min(_MAX_CHUNK_TOKENS, _CHUNK_TOKENS_SCALE * token_count**0.5, _MAX_CHUNK_FLOATS / floats_per_token))


def compute_chunk_bounds(corpus: Corpus, chunk_tokens: int) -> np.ndarray:
    """Return `bounds`, such that chunk c is the sentences in range(bounds[c], bounds[c + 1])."""
    first_sentences = np.searchsorted(corpus.sentence_offsets, np.arange(0, corpus.token_count, chunk_tokens))
    return np.unique(np.append(first_sentences, corpus.sentence_count))


def count_chunks(corpus: Corpus, chunk_tokens: int) -> int:
    return len(compute_chunk_bounds(corpus, chunk_tokens)) - 1


def build_schedule(bounds: np.ndarray, settings: Settings) -> np.ndarray:
    """Return every chunk of every epoch, as CHUNK_DTYPE, with a linearly decaying learning rate.

    Each epoch is shuffled. Otherwise the loss would follow the topics of the text.
    """
    epochs = np.empty((settings.epochs, len(bounds) - 1), CHUNK_DTYPE)
    rng = np.random.RandomState(settings.seed)  # NumPy freezes this stream, so saved runs resume identically.
    for epoch in epochs:
        order = rng.permutation(len(epoch))
        epoch["first"] = bounds[order]
        epoch["stop"] = bounds[order + 1]
        epoch["seed"] = rng.randint(2**64, size=len(epoch), dtype=np.uint64)
    chunks = epochs.reshape(-1)
    chunks["rate"] = settings.rate * np.maximum(1 - np.arange(len(chunks)) / len(chunks), _MIN_RATE_FRACTION)
    return chunks


def build_decay_factors(rates: np.ndarray, chunks_per_epoch: int, weight_decay: float) -> np.ndarray:
    """Return the float32 factor by which all weights are multiplied after each chunk, whose rate is in `rates`.

    A pass over the weights is too slow for every chunk, so it is 1 except at the end of each interval.
    """
    factors = np.ones(len(rates), np.float32)
    interval = max(chunks_per_epoch // _DECAYS_PER_EPOCH, 1)
    interval_count = len(rates) // interval
    interval_rates = rates[: interval_count * interval].reshape(interval_count, interval)
    exponents = weight_decay * interval_rates.sum(axis=1, dtype=float) / chunks_per_epoch
    factors[interval - 1 :: interval] = np.exp(-exponents)
    return factors
