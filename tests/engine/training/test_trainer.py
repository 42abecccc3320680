import math
import os
import re
import threading

import numpy as np
import pytest

from support.corpora import COUNTRIES, generate_zipf_text
from support.polling import wait_until
from support.projects import load_models, save_models
from support.training import parametrize_modes, train_until
from w2v_engine.corpus.held_out import select_held_out_sentences
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.training import trainer as trainer_module
from w2v_engine.training.trainer import DivergenceError, choose_thread_count


@pytest.fixture(scope="module")
def unsegmented_news_corpus(news_corpus, tmp_path_factory):
    path = tmp_path_factory.mktemp("unsegmented") / "news.txt"
    path.write_text(re.sub(" +", "", news_corpus.text.tobytes().decode()), encoding="utf-8")
    return read_corpus(path)


@parametrize_modes
@pytest.mark.parametrize(("thread_count", "window"), [(1, 5), (2, 1), (2, 9)])
def test_every_decision_has_loss_ln_2_at_rate_zero(tutorial_corpus, mode, thread_count, window):
    run = Run.create_untrained(tutorial_corpus, rate=0, epochs=2, window=window, **mode)
    history = run.train(tutorial_corpus, thread_count).history
    np.testing.assert_allclose(history.results["loss"], math.log(2) * history.results["decisions"], rtol=1e-12)
    assert history.epoch_losses() == pytest.approx([history.untrained_loss] * 2, rel=0.01)
    assert history.sum_column("tokens") == 2 * tutorial_corpus.token_count


@parametrize_modes
@pytest.mark.parametrize("fixture_name", ["news_corpus", "unsegmented_news_corpus"])
def test_neighbours_of_france_are_countries(request, fixture_name, mode):
    corpus = request.getfixturevalue(fixture_name)
    run = Run.create_untrained(corpus, preset="classic", **mode).train(corpus, thread_count=1)
    # Skip-gram with NS also ranks French people and places high, as gensim's does.
    min_country_count = 3 if mode == {"architecture": "skipgram", "objective": "ns"} else 5
    assert len({word for word, _ in run.neighbours("法国")} & COUNTRIES) >= min_country_count
    losses = run.history.epoch_losses()
    assert losses[-1] < losses[0]
    assert losses[0] < run.history.untrained_loss


@parametrize_modes
def test_eight_threads_reach_the_loss_of_one(tutorial_corpus, monkeypatch, mode):
    monkeypatch.setattr("w2v_engine.training.inputs.MIN_TOKENS_PER_THREAD", 1)
    serial_run = Run.create_untrained(tutorial_corpus, preset="classic", **mode).train(tutorial_corpus, 1)
    parallel_run = Run.create_untrained(tutorial_corpus, preset="classic", **mode).train(tutorial_corpus, 8)
    assert parallel_run.history.epoch_losses()[-1] == pytest.approx(serial_run.history.epoch_losses()[-1], rel=0.03)
    assert {word for word, _ in parallel_run.neighbours("网吧", 2)} == {"网咖", "机房"}


def test_long_line_is_interruptible_and_not_truncated(create_corpus):
    corpus = create_corpus(generate_zipf_text(20_000, sentence_length=20_000).strip() + " 甲 乙" * 200)
    run = Run.create_untrained(corpus, epochs=1)
    initial_vector = run.vectors["甲"]
    train_until(run, corpus, 0.1)
    assert 0 < run.history.sum_column("tokens") < 20_000
    run.train(corpus)
    assert np.abs(run.vectors["甲"] - initial_vector).max() > 1e-3


@parametrize_modes
def test_saved_and_resumed_run_equals_an_uninterrupted_one(tutorial_corpus, mode, tmp_path):
    expected = Run.create_untrained(tutorial_corpus, epochs=4, **mode).train(tutorial_corpus, 1)
    interrupted = Run.create_untrained(tutorial_corpus, epochs=4, **mode)
    train_until(interrupted, tutorial_corpus, 0.05)
    save_models(tmp_path / "model.w2v", [interrupted])
    (resumed,) = load_models(tmp_path / "model.w2v")
    resumed.train(tutorial_corpus, 1)
    assert resumed.weights.padded.tobytes() == expected.weights.padded.tobytes()
    assert resumed.history.epoch_losses() == expected.history.epoch_losses()


def test_pauses_and_queries_do_not_change_the_result(tutorial_corpus):
    expected = Run.create_untrained(tutorial_corpus, epochs=8).train(tutorial_corpus, 1)
    run = Run.create_untrained(tutorial_corpus, epochs=8)
    trainer = train_until(run, tutorial_corpus, 0.05)
    trainer.target_seconds = None
    for _ in range(20):
        trainer.start(1)
        run.neighbours("篮球")
        trainer.stop()
    trainer.start(1)
    trainer.wait()
    assert run.weights.padded.tobytes() == expected.weights.padded.tobytes()


def test_stopped_run_has_results_for_exactly_its_finished_chunks(news_corpus):
    run = Run.create_untrained(news_corpus, epochs=200)
    history = run.history
    trainer = run.create_trainer(news_corpus)
    trainer.start(2)
    wait_until(lambda: history.chunks_done > 20)
    trainer.stop()
    trainer.wait()
    assert not trainer.is_active
    assert not history.is_finished
    assert history.results["tokens"][: history.chunks_done].all()
    assert not history.results["tokens"][history.chunks_done :].any()


@parametrize_modes
@pytest.mark.parametrize("thread_count", [1, 2])
def test_divergence_names_the_rate_and_restores_the_weights(tutorial_corpus, mode, thread_count):
    run = Run.create_untrained(tutorial_corpus, rate=50, **mode)
    initial_weights = run.weights.padded.copy()
    with pytest.raises(DivergenceError, match="rate 50"):
        run.train(tutorial_corpus, thread_count)
    assert run.history.chunks_done == 0
    np.testing.assert_array_equal(run.weights.padded, initial_weights)


@parametrize_modes
@pytest.mark.parametrize(
    "text", ["甲 乙", "甲 乙\n" * 100, "甲 乙 " * 900, "甲 乙 " * 30_000], ids=["pair", "lines", "line", "long-line"]
)
def test_two_word_vocabulary_is_trainable(create_corpus, mode, text):
    corpus = create_corpus(text)
    run = Run.create_untrained(corpus, **mode)
    initial_inputs = run.weights.inputs.copy()
    run.train(corpus)
    assert run.history.is_finished
    assert not np.array_equal(run.weights.inputs, initial_inputs)


@pytest.mark.parametrize("seed", [1, 2])
def test_exactly_the_held_out_sentences_are_not_trained(create_corpus, seed):
    corpus = create_corpus("".join(f"a{index} b{index} c{index}\n" for index in range(2000)))
    sentences = select_held_out_sentences(corpus, 0.02)
    assert len(sentences) == 40
    run = Run.create_untrained(corpus, preset="classic", held_out=0.02, min_count=1, epochs=3, dim=7, seed=seed)
    initial_inputs = run.weights.inputs.copy()
    run.train(corpus)
    unchanged_ids = np.flatnonzero((run.weights.inputs == initial_inputs).all(axis=1))
    held_out_ids = np.concatenate([corpus.get_sentence_ids(sentence) for sentence in sentences])
    assert unchanged_ids.tolist() == sorted(held_out_ids)


def test_sentence_with_every_occurrence_of_a_repeated_word_is_not_held_out(create_corpus):
    corpus = create_corpus("".join(f"a{index} a{index} b\n" for index in range(2000)))
    assert len(select_held_out_sentences(corpus, 0.02)) == 0


def test_two_runs_train_concurrently_and_independently(tutorial_corpus, monkeypatch):
    expected = Run.create_untrained(tutorial_corpus, epochs=3).train(tutorial_corpus, 1)
    train_chunks = trainer_module.train_chunks
    barrier = threading.Barrier(2, timeout=60)
    started_threads = set()

    def train_after_both_have_started(shared, state, chunks, results):
        if len(chunks) and threading.current_thread() not in started_threads:
            started_threads.add(threading.current_thread())
            barrier.wait()  # It raises BrokenBarrierError if one run blocks the other.
        train_chunks(shared, state, chunks, results)

    monkeypatch.setattr(trainer_module, "train_chunks", train_after_both_have_started)
    runs = [Run.create_untrained(tutorial_corpus, epochs=3) for _ in range(2)]
    trainers = [run.create_trainer(tutorial_corpus) for run in runs]
    for trainer in trainers:
        trainer.start(1)
    for trainer in trainers:
        trainer.wait()
    assert [trainer.error for trainer in trainers] == [None, None]
    for run in runs:
        assert run.history.is_finished
        np.testing.assert_array_equal(run.weights.padded, expected.weights.padded)


@pytest.mark.parametrize("thread_count", [0, 257, 1.5, "2"])
def test_invalid_thread_count_is_rejected(tutorial_corpus, thread_count):
    with pytest.raises(UserError, match="threads must be from 1 to 256"):
        Run.create_untrained(tutorial_corpus).train(tutorial_corpus, thread_count)


@pytest.mark.parametrize(
    ("token_count", "expected"), [(100_000, 1), (500_000, 2), (2_100_000, 2), (8_000_000, 8), (10**8, 16)]
)
def test_default_thread_count_grows_with_the_corpus(monkeypatch, token_count, expected):
    monkeypatch.setattr(os, "process_cpu_count", lambda: 16)
    assert choose_thread_count(token_count) == expected
