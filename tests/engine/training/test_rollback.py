import math
import threading

import numpy as np
import pytest

from support.polling import wait_until
from w2v_engine.comparison.perplexity import LivePerplexityScorer
from w2v_engine.models import Run
from w2v_engine.training import rollback, trainer

DIVERGED_WEIGHT = 1e30  # finite, so a save would accept it


@pytest.fixture
def checkpoint_after_every_call(monkeypatch):
    monkeypatch.setattr(rollback.RollbackCheckpoint, "is_due", True)


def inject_divergence(monkeypatch, run, chunk_index, on_divergence=lambda: None):
    """Replace the kernel with one that counts chunks in the first weight, and diverges at `chunk_index`."""
    lock = threading.Lock()
    run.weights.padded[0, 0] = 0

    def count_chunks(shared, state, chunks, results):
        with lock:
            results["tokens"] = 1
            run.weights.padded[0, 0] += len(chunks)
            if len(chunks) and run.history.results["tokens"][chunk_index]:
                run.weights.padded[0, 0] = DIVERGED_WEIGHT
                results["loss"] = math.nan
                on_divergence()

    monkeypatch.setattr(trainer, "train_chunks", count_chunks)


@pytest.mark.parametrize("thread_count", [1, 4])
def test_restored_weights_match_the_history(tutorial_corpus, monkeypatch, checkpoint_after_every_call, thread_count):
    run = Run.create_untrained(tutorial_corpus, epochs=1)
    inject_divergence(monkeypatch, run, 21)
    with pytest.raises(trainer.DivergenceError):
        run.train(tutorial_corpus, thread_count)
    assert 21 - thread_count < run.history.chunks_done <= 21
    assert run.weights.padded[0, 0] == run.history.chunks_done
    assert not run.history.results["tokens"][run.history.chunks_done :].any()


def test_checkpoints_do_not_change_the_result(tutorial_corpus, request):
    expected = Run.create_untrained(tutorial_corpus, epochs=1).train(tutorial_corpus, 1)
    request.getfixturevalue("checkpoint_after_every_call")
    run = Run.create_untrained(tutorial_corpus, epochs=1).train(tutorial_corpus, 1)
    np.testing.assert_array_equal(run.weights.padded, expected.weights.padded)


def test_reader_waiting_during_divergence_sees_restored_weights(tutorial_corpus, monkeypatch):
    run = Run.create_untrained(tutorial_corpus, epochs=1)
    snapshots = []

    def read_snapshot():
        with run.snapshot_lock.hold_snapshot():
            snapshots.append((run.weights.padded[0, 0], run.history.chunks_done))

    def start_reader():
        reader.start()
        wait_until(lambda: run.snapshot_lock._reader_count)

    reader = threading.Thread(target=read_snapshot)
    inject_divergence(monkeypatch, run, 21, start_reader)
    with pytest.raises(trainer.DivergenceError):
        run.train(tutorial_corpus, 1)
    reader.join()
    weight, chunks_done = snapshots[0]
    assert weight == chunks_done
    assert chunks_done == run.history.chunks_done


@pytest.mark.parametrize("objective", ["hs", "ns"])
def test_rollback_discards_later_frames_and_perplexities(tutorial_corpus, monkeypatch, objective):
    monkeypatch.setattr(rollback.RollbackCheckpoint, "is_due", False)
    run = Run.create_untrained(tutorial_corpus, epochs=1, objective=objective)
    run.record_replay()
    scorer = LivePerplexityScorer(run, tutorial_corpus)
    inject_divergence(monkeypatch, run, 40)
    with pytest.raises(trainer.DivergenceError):
        run.train(tutorial_corpus, 1)
    scorer.score_pending()
    assert [chunks_done for chunks_done, _ in run.replay.frames] == [0]
    assert [score.chunks_done for score in run.held_out.live] == [0]
