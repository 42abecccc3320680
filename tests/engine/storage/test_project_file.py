"""A project round-trips exactly, and neither a failed save nor a damaged file gives wrong data."""

import os
import pickle

import numpy as np
import pytest

from support.polling import wait_until
from support.projects import load_models, rewrite_project, save_models
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.progress import CancelledError
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.project_file import Project, load_project, save_project


@pytest.fixture
def runs(create_corpus):
    corpus = create_corpus("我 今天 下午 打 篮球 =1+1 <b>x</b>\n" * 30 + "rare", split="spaces")
    untrained_runs = [Run.create_untrained(corpus, objective=name, dim=7, min_count=2) for name in ("hs", "ns")]
    return [run.train(corpus) for run in untrained_runs]


@pytest.fixture
def project_path(runs, tmp_path):
    save_models(tmp_path / "m.w2v", runs)
    return tmp_path / "m.w2v"


def get_weight_bytes(runs):
    return [run.weights.padded.tobytes() for run in runs]


def test_loaded_runs_equal_the_saved_ones(runs, project_path):
    loaded_runs = load_models(project_path)
    assert loaded_runs[0].corpus_metadata is loaded_runs[1].corpus_metadata
    assert get_weight_bytes(loaded_runs) == get_weight_bytes(runs)
    for actual, expected in zip(loaded_runs, runs, strict=True):
        assert actual.name == expected.name
        assert actual.settings == expected.settings
        assert actual.corpus_metadata.options == expected.corpus_metadata.options
        assert actual.vocabulary.words == expected.vocabulary.words
        assert actual.history.results.tobytes() == expected.history.results.tobytes()


def test_numpy_reads_the_arrays_without_pickle(runs, project_path):
    with np.load(project_path, allow_pickle=False) as arrays:
        np.testing.assert_array_equal(arrays["runs/1/inputs"], runs[1].weights.inputs)


def test_word_lists_round_trip_without_models(tmp_path):
    word_lists = [WordList("投诉", ("脏", "=1+1", "-", "'=x", "a,b", "007"), ("好",)), WordList("@b", ("new york",))]
    save_project(tmp_path / "m.w2v", Project([], word_lists))
    assert load_project(tmp_path / "m.w2v").word_lists == word_lists


def test_cancelled_save_leaves_the_earlier_file(runs, project_path):
    def cancel(fraction):
        raise CancelledError

    expected = project_path.read_bytes()
    with pytest.raises(CancelledError):
        save_models(project_path, runs[:1], cancel)
    assert project_path.read_bytes() == expected
    assert sorted(os.listdir(project_path.parent)) == ["m.w2v", "text.txt"]


def test_saving_preserves_symlinks_and_permissions(runs, project_path):
    project_path.chmod(0o600)
    link_path = project_path.with_name("link.w2v")
    link_path.symlink_to(project_path)
    save_models(link_path, runs[:1])
    assert link_path.is_symlink()
    assert project_path.stat().st_mode & 0o777 == 0o600
    assert len(load_models(project_path)) == 1


def test_nan_is_never_saved(runs, project_path):
    runs[0].weights.outputs[0, 0] = np.nan
    with pytest.raises(UserError, match="not finite"):
        save_models(project_path, runs)
    assert load_models(project_path)[0].weights.is_finite()


@pytest.mark.parametrize(
    ("modify", "reason"),
    [
        (lambda manifest, _: manifest.update(version=99), "newer version"),
        (lambda manifest, _: manifest["runs"][0]["settings"].update(dim=1000), "dim=1000"),
        (lambda manifest, _: manifest["runs"][0]["settings"].update(dim=0), "damaged.*dim must be"),
        (lambda manifest, _: manifest["runs"][0].update(chunks_per_epoch=10**12), "chunks_per_epoch"),
        (lambda _, members: members.pop("runs/1/outputs.npy"), "damaged"),
        (lambda _, members: members.update({"runs/0/history.npy": pickle.dumps(print)}), "damaged"),
    ],
)
def test_inconsistent_file_is_refused(project_path, modify, reason):
    rewrite_project(project_path, modify)
    with pytest.raises(UserError, match=reason):
        load_models(project_path)


def test_truncation_or_a_flipped_byte_is_reported_or_harmless(runs, project_path):
    original = project_path.read_bytes()
    for offset in np.random.default_rng(0).integers(len(original), size=300):
        flipped = bytearray(original)
        flipped[offset] ^= 0xFF
        for content in (original[:offset], flipped):
            project_path.write_bytes(content)
            try:
                loaded_runs = load_models(project_path)
            except UserError:
                continue
            assert get_weight_bytes(loaded_runs) == get_weight_bytes(runs)


def test_save_during_training_is_a_consistent_snapshot(tutorial_corpus, tmp_path):
    run = Run.create_untrained(tutorial_corpus, epochs=60)
    trainer = run.create_trainer(tutorial_corpus)
    trainer.target_seconds = 2
    trainer.start(1)
    wait_until(lambda: run.history.chunks_done)
    save_models(tmp_path / "m.w2v", [run])
    trainer.target_seconds = None
    trainer.wait()
    (loaded,) = load_models(tmp_path / "m.w2v")
    assert not loaded.history.is_finished
    np.testing.assert_array_equal(loaded.train(tutorial_corpus, 1).weights.padded, run.weights.padded)
