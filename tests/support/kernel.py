"""Calls the training kernel directly, and exposes the random samples that it drew."""

import math
from typing import NamedTuple

import numpy as np

from w2v_engine.training.history import CHUNK_RESULT_DTYPE
from w2v_engine.training.inputs import KernelInputBuilder
from w2v_engine.training.kernel.loop import CHUNK_DTYPE, train_chunks
from w2v_engine.word2vec.settings import Settings
from w2v_engine.word2vec.weights import Weights


class SampledPosition(NamedTuple):
    word_id: int
    context: list[int]
    negatives: np.ndarray


class ChunkTrace(NamedTuple):
    result: np.void  # a CHUNK_RESULT_DTYPE record
    steps: list[list[SampledPosition]]  # the positions that each step trains together
    input_merge_weights: np.ndarray
    output_merge_weights: np.ndarray

    @property
    def positions(self):
        return [position for step in self.steps for position in step]


def create_settings_and_weights(corpus, **overrides):
    settings = Settings.from_token_count(corpus.token_count, preset="classic", **overrides)
    word_count = corpus.vocabulary.count_words(settings.min_count)
    return settings, Weights.create_random(word_count, settings.dim, settings.seed)


def train_one_chunk(corpus, settings, weights, rate, thread_count=1, seed=7):
    """Train the whole corpus as one chunk, with the state of the first of `thread_count` threads."""
    builder = KernelInputBuilder(corpus, settings, weights, corpus.token_count)
    state = builder.create_thread_states(thread_count)[0]
    chunks = np.array([(0, corpus.sentence_count, seed, rate)], CHUNK_DTYPE)
    results = np.zeros(1, CHUNK_RESULT_DTYPE)
    train_chunks(builder.shared_inputs, state, chunks, results)

    samples = state.samples
    position_count = np.count_nonzero(samples.window_stops)
    step_count = math.ceil(position_count / builder.shared_inputs.stream_count)
    steps = [[] for _ in range(step_count)]
    for position in range(position_count):
        step_index = position % step_count
        window = range(samples.window_starts[position], samples.window_stops[position])
        context = [samples.word_ids[index] for index in window if index != position]
        negatives = samples.noise_word_ids[step_index * samples.noise_stride + samples.negative_offsets]
        steps[step_index].append(SampledPosition(samples.word_ids[position], context, negatives))
    return ChunkTrace(results[0], steps, state.input_cache.merge_weights, state.output_cache.merge_weights)
