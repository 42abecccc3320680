"""Training time, with an injected clock."""

import threading
from types import SimpleNamespace

import pytest

from w2v_engine.models import Run
from w2v_engine.training import timing, trainer


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    fake_time = SimpleNamespace(perf_counter=lambda: clock.now, thread_time=lambda: clock.now)
    monkeypatch.setattr(timing, "time", fake_time)
    return clock


def test_overlapping_calls_count_once_and_idle_time_is_excluded(clock):
    timer = timing.TrainingTimer()
    with timer.measure_call():
        clock.now += 1
        with timer.measure_call():
            clock.now += 2
        assert timer.collect_seconds(0, 2) == 3
        clock.now += 4
    assert timer.collect_seconds(0, 2) == 4
    clock.now += 100
    with timer.measure_call():
        clock.now += 8
    assert timer.collect_seconds(0, 2) == 8


@pytest.mark.parametrize("thread_count", [1, 2, 32])
def test_history_seconds_sum_to_wall_clock_time_on_one_core(tutorial_corpus, monkeypatch, clock, thread_count):
    core_lock = threading.Lock()

    def advance_clock(shared, state, chunks, results):
        with core_lock:
            clock.now += len(chunks)

    monkeypatch.setattr(trainer, "train_chunks", advance_clock)
    run = Run.create_untrained(tutorial_corpus, epochs=2, dim=8).train(tutorial_corpus, thread_count)
    assert run.history.sum_column("seconds") == pytest.approx(run.history.chunk_count)


def test_timer_covers_every_token_of_a_run(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, epochs=2).train(tutorial_corpus, 2)
    assert run.timer.token_count == 2 * tutorial_corpus.token_count
    assert run.timer.thread_counts == {2}
