"""Thread and stream counts, and merge weights against a simulation of gradient descent on a quadratic."""

import numpy as np
import pytest

from support.corpora import generate_zipf_text
from support.kernel import create_settings_and_weights
from support.training import parametrize_modes
from w2v_engine.models import Run
from w2v_engine.training import inputs
from w2v_engine.training.inputs import KernelInputBuilder, compute_merge_weights

WORD_COUNTS = {"a": 60, "b": 25, "c": 10, "d": 5}
TEXT = " ".join(word for word, count in WORD_COUNTS.items() for _ in range(count))


def simulate_merge_weight(time_constants, thread_count, steps_per_chunk=20_000):
    """Return the weight at which parallel chunks, each starting from 0, move a value as far as sequential ones."""
    value = 0.0
    values_after_chunks = []
    for _ in range(thread_count):
        for _ in range(steps_per_chunk):
            value += (1 - value) * time_constants / steps_per_chunk
        values_after_chunks.append(value)
    return values_after_chunks[-1] / (thread_count * values_after_chunks[0])


def create_thread_states(corpus, thread_count, **overrides):
    settings, weights = create_settings_and_weights(corpus, **overrides)
    return KernelInputBuilder(corpus, settings, weights, corpus.token_count).create_thread_states(thread_count)


@pytest.mark.parametrize("thread_count", [2, 8])
def test_merged_parallel_chunks_move_a_row_as_far_as_sequential_chunks(thread_count):
    time_constants = [0.01, 0.3, 1.0, 4.0]
    expected = [simulate_merge_weight(value, thread_count) for value in time_constants]
    np.testing.assert_allclose(compute_merge_weights(np.array(time_constants), thread_count), expected, rtol=1e-4)


def test_merge_weights_range_from_the_sum_to_the_mean():
    np.testing.assert_allclose(compute_merge_weights(np.array([0.0, 100.0]), 4), [1, 1 / 4], rtol=1e-5)


@parametrize_modes
def test_merge_weights_follow_the_update_count_of_each_row(create_corpus, monkeypatch, mode):
    monkeypatch.setattr(inputs, "MIN_TOKENS_PER_THREAD", 1)
    rate = 0.05
    mean_context_count = 3  # The radius is 1 or 2, on both sides.
    input_updates = [count * mean_context_count for count in (60, 25, 10)]  # "d" is too rare for a private row.
    if mode["objective"] == "hs":
        output_updates = [100, 40, 15]  # The tree is (a, (b, (c, d))).
    else:
        noise_total = sum(count**0.75 for count in WORD_COUNTS.values())
        output_updates = [count + 2 * 100 * count**0.75 / noise_total for count in WORD_COUNTS.values()]
    if mode["architecture"] == "skipgram":
        output_updates = [count * mean_context_count for count in output_updates]

    state = create_thread_states(create_corpus(TEXT), 3, window=2, negative=2, rate=rate, **mode)[0]

    expected_input_weights = [simulate_merge_weight(count * rate / 7.5, 3) for count in input_updates]
    expected_output_weights = [simulate_merge_weight(count * rate / 30, 3) for count in output_updates]
    np.testing.assert_allclose(state.input_cache.merge_weights, expected_input_weights, rtol=1e-4)
    np.testing.assert_allclose(state.output_cache.merge_weights, expected_output_weights, rtol=1e-4)


def test_a_single_thread_has_no_private_rows(create_corpus):
    [state] = create_thread_states(create_corpus(TEXT), 1)
    assert len(state.input_cache.merge_weights) == 0
    assert len(state.output_cache.merge_weights) == 0


@pytest.mark.parametrize(("tokens_per_thread", "thread_count", "expected"), [(20, 3, 3), (20, 64, 5), (1000, 64, 2)])
def test_thread_count_is_limited_by_the_corpus(create_corpus, monkeypatch, tokens_per_thread, thread_count, expected):
    monkeypatch.setattr(inputs, "MIN_TOKENS_PER_THREAD", tokens_per_thread)
    assert len(create_thread_states(create_corpus(TEXT), thread_count)) == expected


def test_a_small_corpus_trains_on_two_of_64_threads(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, epochs=1).train(tutorial_corpus, 64)
    assert run.timer.thread_counts == {2}


def test_a_tiny_vocabulary_is_stable_at_a_high_rate(create_corpus):
    """With 16 streams this diverges."""
    corpus = create_corpus(generate_zipf_text(50_000, word_count=10))
    run = Run.create_untrained(corpus, preset="classic", epochs=3, sample=0, rate=0.15).train(corpus, 1)
    assert run.history.sum_column("loss") / run.history.sum_column("decisions") < np.log(2)
