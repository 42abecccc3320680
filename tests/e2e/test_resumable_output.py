"""Interrupts, divergence, failed saves and concurrent processes never lose a run."""

import errno
import os
import re
import select
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from support.cli import run_w2v, run_w2v_json
from support.corpora import generate_zipf_text
from support.polling import wait_until
from support.projects import (
    create_project,
    get_seeds_by_file,
    interrupt_training,
    load_models,
)
from w2v_engine.models import ModelType, Run
from w2v_engine.storage.project_file import save_project
from w2v_engine.storage.resumable_output import ResumableOutput

FAST_OPTIONS = ("--epochs", 2, "--dim", 8)
OUTPUT_PATH = Path("m.w2v")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


@pytest.fixture(autouse=True)
def corpus(tmp_path, monkeypatch, create_corpus):
    monkeypatch.chdir(tmp_path)
    return create_corpus(generate_zipf_text(3000, word_count=40))


def run_suggested_command(message):
    return run_w2v(*shlex.split(re.search("To go on: w2v (.*)", message)[1]))


def test_numbered_partial_file_does_not_replace_an_unrelated_project(corpus):
    save_project(Path("m-2.w2v"), create_project(corpus, 1))
    save_project(Path("m-2.partial.w2v"), create_project(corpus, 2))
    assert "-o" in run_w2v("resume", "m-2.partial.w2v").stderr
    run_w2v_json("resume", "m-2.partial.w2v", "-o", OUTPUT_PATH)
    assert get_seeds_by_file() == {"m-2.w2v": 1, "m.w2v": 2}


@pytest.mark.parametrize(("older_name", "expected_seed"), [("m.w2v", 2), ("m.partial.w2v", 1)])
def test_partial_file_replaces_only_an_older_output(corpus, older_name, expected_seed):
    save_project(OUTPUT_PATH, create_project(corpus, 1))
    save_project(Path("m.partial.w2v"), create_project(corpus, 2))
    os.utime(older_name, (1000, 1000))
    run_w2v("resume", "m.partial.w2v")
    assert get_seeds_by_file()["m.w2v"] == expected_seed


def test_resume_leaves_the_partial_file_of_a_running_process(corpus):
    with ResumableOutput(OUTPUT_PATH, print) as running:
        interrupt_training(running, create_project(corpus, 1))
        run_w2v_json("resume", "m.partial.w2v")
    assert Path("m.partial.w2v").exists()


def test_resuming_keeps_what_another_process_saved(corpus):
    with ResumableOutput(OUTPUT_PATH, print) as first, ResumableOutput(OUTPUT_PATH, print) as second:
        interrupt_training(first, create_project(corpus, 2))
        save_project(OUTPUT_PATH, create_project(corpus, 1))
        messages = [
            interrupt_training(first, create_project(corpus, 2)),
            interrupt_training(second, create_project(corpus, 3)),
        ]
    for message in messages:
        run_suggested_command(message)
    assert get_seeds_by_file() == {"m.w2v": 1, "m-2.w2v": 2, "m-3.w2v": 3}


@pytest.mark.parametrize("failing_names", [{"m.w2v"}, {"output"}, {"output", "state"}])
def test_failed_save_is_rescued(failing_names, tmp_path, monkeypatch):
    """The target is held; its disk is full; the state directory's disk is full too."""
    replace = Path.replace

    def replace_or_fail(self, target):
        if failing_names.intersection(target.parts):
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(self, target)

    Path("output").mkdir()
    monkeypatch.setenv("W2V_HOME", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(Path, "replace", replace_or_fail)
    result = run_w2v("train", "text.txt", *FAST_OPTIONS, "-o", "output/m.w2v")
    assert result.exit_code == 1
    rescue_path = Path(re.search("was saved as (.*) instead", result.stderr)[1])
    assert load_models(rescue_path)[0].history.is_finished


@pytest.mark.parametrize(
    "arguments", [["train", "--rate", 50], ["compare", "--rate", 50], ["compare", "--vary", "rate=0.01,50"]]
)
def test_diverged_run_resumes_with_the_suggested_rate(arguments):
    result = run_w2v(*arguments, "text.txt", *FAST_OPTIONS, "-o", OUTPUT_PATH)
    assert "--rate 0.025" in result.stderr
    assert run_suggested_command(result.stderr).exit_code == 0
    runs = load_models(OUTPUT_PATH)
    assert next(run for run in runs if run.settings.rate == 0.025).history.is_finished
    assert all(run.settings.rate == 0.01 for run in runs if run.name.endswith("rate 0.01"))
    assert not Path("m.partial.w2v").exists()


def test_interrupted_comparison_resumes(monkeypatch):
    train = Run.train

    def train_hs_only(self, *arguments):
        if self.model_type is ModelType.NS:
            raise KeyboardInterrupt
        return train(self, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Run, "train", train_hs_only)
        result = run_w2v("compare", "text.txt", *FAST_OPTIONS, "--seeds", 1, "-o", OUTPUT_PATH)
    assert [run.history.is_finished for run in load_models(Path("m.partial.w2v"))] == [True, False]
    run_suggested_command(result.stderr)
    assert [run.history.is_finished for run in load_models(OUTPUT_PATH)] == [True, True]


def read_available(descriptor):
    readable, _, _ = select.select([descriptor], [], [], 0)
    return os.read(descriptor, 65536) if readable else b""


@posix_only
def test_closed_terminal_keeps_the_work():
    script = (
        "import fcntl, signal, termios\n"
        "signal.signal(signal.SIGHUP, signal.SIG_DFL)\n"
        "fcntl.ioctl(0, termios.TIOCSCTTY, 0)\n"
        "termios.tcsetwinsize(0, (24, 80))\n"  # A new pseudo-terminal has no rows for a progress bar.
        "from w2v_engine.cli import main\n"
        "main()"
    )
    Path("long.txt").write_text(generate_zipf_text(60_000))
    slow_options = "--epochs 1000 --architecture skipgram --window 50 --negative 50"
    command = [sys.executable, "-c", script, *f"train long.txt -o m.w2v {slow_options}".split()]
    master, slave = os.openpty()
    environment = os.environ | {"TERM": "xterm"}
    process = subprocess.Popen(
        command, stdin=slave, stdout=slave, stderr=slave, start_new_session=True, env=environment
    )
    os.close(slave)
    try:
        wait_until(lambda: b"Training" in read_available(master))
        os.close(master)
        process.wait(120)
    finally:
        process.kill()
    assert not load_models(Path("m.partial.w2v"))[0].history.is_finished


@pytest.mark.parametrize("arguments", [["--epochs", 1], []])
def test_resume_saves_the_new_text_path(arguments):
    run_w2v_json("train", "text.txt", *FAST_OPTIONS, "-o", OUTPUT_PATH)
    moved_path = Path("text.txt").rename("moved.txt")
    run_w2v_json("resume", OUTPUT_PATH, "--text", moved_path, *arguments)
    assert Path(load_models(OUTPUT_PATH)[0].corpus_metadata.inputs[0]).samefile(moved_path)
