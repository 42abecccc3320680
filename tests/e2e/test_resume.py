"""Resuming after a kill, with moved text, and from files of earlier versions."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from support.cli import run_w2v, run_w2v_json
from support.corpora import generate_zipf_text
from support.polling import wait_until
from support.projects import FORMAT_FIXTURES, load_models, save_models
from support.training import train_to_chunk
from w2v_engine.models import Run
from w2v_engine.storage.project_format.manifest import FORMAT_VERSION

CHECKPOINT_OFTEN_SCRIPT = """
from w2v_engine.cli import main
from w2v_engine.storage import recovery
recovery.CHECKPOINT_INTERVAL_SECONDS = 0.1
main()
"""


@pytest.fixture
def text_path(tmp_path):
    path = tmp_path / "text.txt"
    path.write_text(generate_zipf_text(30_000))
    return path


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_each_format_version_resumes(version, tmp_path):
    path = FORMAT_FIXTURES / f"version-{version}.w2v"
    _, stopped, _ = load_models(path)
    losses = run_w2v_json("resume", path, "-o", tmp_path / "m.w2v")["loss"]
    assert losses[:2] == stopped.history.epoch_losses()
    assert len(losses) == 4


def test_resume_saves_the_new_path_and_hash_of_a_version_1_text(tmp_path):
    moved_path = Path(shutil.copy(FORMAT_FIXTURES / "text.txt", tmp_path / "moved"))
    run_w2v_json("resume", FORMAT_FIXTURES / "version-1.w2v", "--text", moved_path, "-o", tmp_path / "m.w2v")
    metadata = load_models(tmp_path / "m.w2v")[1].corpus_metadata
    assert metadata.inputs == (str(moved_path),)
    assert [file.size for file in metadata.source_files] == [moved_path.stat().st_size]


def test_resumed_run_equals_an_uninterrupted_run(text_path, create_corpus, tmp_path):
    corpus = create_corpus(text_path.read_text(), stop_words=["w3"])
    run = Run.create_untrained(corpus, epochs=4)
    train_to_chunk(run, corpus, 2 * run.history.chunks_per_epoch + 1)
    output_directory = tmp_path / "output"
    output_directory.mkdir()
    partial_path = output_directory / "m.partial.w2v"
    save_models(partial_path, [run])
    moved_path = text_path.rename(tmp_path / "moved.txt")
    assert "--text" in run_w2v("resume", partial_path).stderr
    assert "not the text" in run_w2v("resume", partial_path, "--text", "sample:tutorial").stderr
    run_w2v_json("resume", partial_path, "--text", moved_path, "--threads", 1)
    assert os.listdir(output_directory) == ["m.w2v"]
    (resumed,) = load_models(output_directory / "m.w2v")
    expected = Run.create_untrained(corpus, epochs=4).train(corpus, 1)
    np.testing.assert_array_equal(resumed.weights.padded, expected.weights.padded)


def test_finished_run_trains_for_more_epochs(tmp_path):
    path = tmp_path / "m.w2v"
    initial_losses = run_w2v_json("train", "sample:tutorial", "-o", path, "--epochs", 1)["loss"]
    assert "--epochs" in run_w2v("resume", path).stderr
    losses = run_w2v_json("resume", path, "--epochs", 3)["loss"]
    assert losses[0] == initial_losses[0]
    assert losses[3] < losses[0]
    assert load_models(path)[0].settings.epochs == 4


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_checkpoint_of_a_killed_run_is_never_overwritten(text_path, tmp_path):
    output_path = tmp_path / "m.w2v"
    partial_path = tmp_path / "m.partial.w2v"
    slow_options = "--epochs 1000 --architecture skipgram --window 50 --negative 50".split()
    command = [sys.executable, "-c", CHECKPOINT_OFTEN_SCRIPT, "train", text_path, "-o", output_path, *slow_options]
    with subprocess.Popen(command) as process:
        try:
            wait_until(lambda: partial_path.exists() and load_models(partial_path)[0].history.chunks_done)
        finally:
            process.kill()
    checkpoint_bytes = partial_path.read_bytes()
    diverged_result = run_w2v("train", text_path, "-o", output_path, "--rate", 50)
    assert f"w2v resume {partial_path}" in diverged_result.stderr
    assert (tmp_path / "m-2.partial.w2v").read_bytes() == checkpoint_bytes


def test_settings_that_need_too_much_memory_are_refused(text_path, tmp_path, monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=2_000_000))
    assert "lower dim" in run_w2v("train", text_path, "-o", tmp_path / "m.w2v", "--dim", 1000).stderr
    assert run_w2v("train", text_path, "-o", tmp_path / "m.w2v", "--dim", 10).exit_code == 0
