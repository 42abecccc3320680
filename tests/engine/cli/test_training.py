import os
import signal
import subprocess
import sys

from support.cli import run_w2v, run_w2v_json
from support.corpora import generate_zipf_text
from support.processes import W2V_COMMAND, run_process
from support.projects import load_models

# Runs `w2v`, and prints a line whenever training reports progress.
PROGRESS_REPORTING_SCRIPT = """
from w2v_engine.cli import main
from w2v_engine.presentation.progress_bar import ProgressBar

def track_stage(self, label):
    def print_progress(fraction):
        if label.startswith("Training") and fraction > 0:
            print(fraction, flush=True)
    return print_progress

ProgressBar.track_stage = track_stage
main()
"""


def test_train_reports_a_falling_loss_for_each_epoch(tmp_path):
    result = run_w2v_json("train", "sample:tutorial", "-o", tmp_path / "m.w2v", "--epochs", 4, "--objective", "hs")
    assert len(result["loss"]) == 4
    assert result["loss"][3] < result["loss"][0]
    assert result["train_seconds"] > 0


def test_diverged_run_is_saved_beside_the_unchanged_output(hs_model_path, tmp_path):
    path = hs_model_path.copy(tmp_path / "m.w2v")
    result = run_w2v("train", "sample:tutorial", "-o", path, "--rate", 50)
    assert result.exit_code == 1
    assert "rate 50" in result.stderr
    assert path.read_bytes() == hs_model_path.read_bytes()
    assert load_models(tmp_path / "m.partial.w2v")[0].weights.is_finite()


def test_sigint_saves_a_partial_file(tmp_path):
    arguments = ["train", "sample:news", "-o", tmp_path / "m.w2v", "--epochs", "1000"]
    command = [sys.executable, "-c", PROGRESS_REPORTING_SCRIPT, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        stderr = process.communicate()[1]
    assert process.returncode == 1
    assert "interrupted" in stderr
    assert "Traceback" not in stderr
    assert os.listdir(tmp_path) == ["m.partial.w2v"]
    assert 0 < load_models(tmp_path / "m.partial.w2v")[0].history.fraction_done < 1


def test_one_seed_gives_the_same_bytes_for_any_hash_seed(tmp_path):
    text_path = tmp_path / "text.txt"
    text_path.write_text(generate_zipf_text(6000, word_count=2000))
    for hash_seed in ("1", "2"):
        model_path = tmp_path / f"{hash_seed}.w2v"
        command = [*W2V_COMMAND, "train", text_path, "-o", model_path, "--threads", 1, "--epochs", 2]
        assert run_process(command, PYTHONHASHSEED=hash_seed).returncode == 0
        run_w2v("export", model_path, tmp_path / f"{hash_seed}.bin")
    assert (tmp_path / "1.bin").read_bytes() == (tmp_path / "2.bin").read_bytes()
