import numpy as np
import pytest

from support.training import train_to_chunk
from w2v_engine.models import Run
from w2v_engine.training import reference
from w2v_engine.training.schedule import build_decay_factors


@pytest.mark.parametrize("chunks_per_epoch", [1, 2, 7, 40])
def test_decay_factors_match_gradient_descent_on_the_penalty(chunks_per_epoch):
    rates = np.linspace(0.05, 0, 6 * chunks_per_epoch, endpoint=False)
    expected = 1.0
    for rate in np.repeat(rates, 1000):
        expected -= rate * 5 * expected / (1000 * chunks_per_epoch)
    assert build_decay_factors(rates, chunks_per_epoch, 5).prod() == pytest.approx(expected, rel=1e-3)


def test_first_decay_equals_the_reference(tutorial_corpus):
    plain_run, decayed_run = (Run.create_untrained(tutorial_corpus, epochs=2, weight_decay=value) for value in (0, 5))
    history = plain_run.history
    chunk_count = history.chunks_per_epoch // 2
    train_to_chunk(plain_run, tutorial_corpus, chunk_count)
    train_to_chunk(decayed_run, tutorial_corpus, chunk_count)
    weights = plain_run.weights
    for index in range(chunk_count):
        eta = plain_run.settings.rate * (1 - index / history.chunk_count)
        reference.apply_weight_decay(weights.inputs, weights.outputs, 5, eta, 1 / history.chunks_per_epoch)
    np.testing.assert_allclose(decayed_run.weights.padded, weights.padded, rtol=1e-5)


@pytest.mark.parametrize("thread_count", [1, 4])
def test_each_decay_is_applied_once_on_any_number_of_threads(create_corpus, thread_count):
    """A word that is alone in its sentences is never a context, so only the decay changes its v."""
    corpus = create_corpus("a b c d e f g h\n" * 2000 + "alone\n" * 5)
    run = Run.create_untrained(corpus, epochs=4, weight_decay=5, sample=0, dim=8)
    initial_row = run.weights.inputs[run.vectors.ids["alone"]].copy()
    run.train(corpus, thread_count)
    expected = initial_row * np.exp(-5 * run.settings.rate * 4 / 2)
    np.testing.assert_allclose(run.weights.inputs[run.vectors.ids["alone"]], expected, rtol=0.015)
