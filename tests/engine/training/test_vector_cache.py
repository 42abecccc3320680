import numpy as np
import pytest
from gensim.models import KeyedVectors

from support.cli import run_w2v
from support.projects import load_models, save_models
from support.training import train_to_chunk
from w2v_engine.models import Run
from w2v_engine.training.trainer import DivergenceError
from w2v_engine.word2vec.postprocessing import Postprocessor


@pytest.fixture(scope="module")
def finished_run(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, epochs=4, dim=16)
    run.record_replay()
    return run.train(tutorial_corpus, 1)


@pytest.fixture
def forbid_computation(monkeypatch):
    monkeypatch.setattr(Postprocessor, "compute_rows", lambda *_: pytest.fail("the vectors were computed"))


def assert_vectors_are_current(run):
    np.testing.assert_array_equal(run.vectors.padded_rows, run.postprocessor.compute_rows(run.weights))


def test_words_and_sizes_need_no_computation(tutorial_corpus, forbid_computation):
    vectors = Run.create_untrained(tutorial_corpus, dim=16).vectors
    assert vectors.ids[vectors.words[3]] == 3
    assert vectors.matrix_bytes == len(vectors) * 16 * 4


def test_finished_and_loaded_runs_have_their_vectors_ready(finished_run, forbid_computation, tmp_path):
    save_models(tmp_path / "model.w2v", [finished_run])
    (loaded_run,) = load_models(tmp_path / "model.w2v")
    np.testing.assert_array_equal(loaded_run.vectors.matrix, finished_run.vectors.matrix)


def test_loaded_vectors_are_replaced_by_further_training(finished_run, tutorial_corpus, tmp_path):
    save_models(tmp_path / "model.w2v", [finished_run])
    (run,) = load_models(tmp_path / "model.w2v")
    run.add_epochs(1)
    assert_vectors_are_current(run.train(tutorial_corpus))


def test_last_replay_frame_is_the_final_vectors(finished_run):
    _, matrix = finished_run.replay.frames[-1]
    np.testing.assert_array_equal(matrix, finished_run.vectors.matrix)


def test_gensim_finds_the_same_neighbours_in_the_export(finished_run, tmp_path):
    save_models(tmp_path / "model.w2v", [finished_run])
    run_w2v("export", tmp_path / "model.w2v", tmp_path / "vectors.bin")
    exported = KeyedVectors.load_word2vec_format(tmp_path / "vectors.bin", binary=True)
    assert dict(exported.most_similar("网吧")) == pytest.approx(dict(finished_run.neighbours("网吧")), abs=1e-5)


def test_vectors_read_during_training_are_replaced_when_it_stops(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, epochs=2, dim=16)
    live_revisions = []

    def read_vectors(chunks_done):
        run.neighbours("篮球")
        live_revisions.append(run.revision)
        return chunks_done + 1

    run.callbacks.set_callback("read", read_vectors)
    train_to_chunk(run, tutorial_corpus, 20)
    assert run.revision not in live_revisions
    assert_vectors_are_current(run)


def test_vectors_follow_a_rollback(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, rate=50, dim=16)
    run.record_replay()
    with pytest.raises(DivergenceError):
        run.train(tutorial_corpus, 2)
    assert_vectors_are_current(run)
