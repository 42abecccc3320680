"""Errors, imports and start-up of the `w2v` command."""

import os
import shutil
import sys
from pathlib import Path

import pytest

import w2v_engine
from support.cli import run_w2v
from support.processes import W2V_COMMAND, run_process
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.parameters import get_parameters
from w2v_engine.word2vec.settings import Settings


def get_imported_modules(*arguments):
    code = "import sys; from w2v_engine.cli import commands; commands(standalone_mode=False); print(*sys.modules)"
    process = run_process([sys.executable, "-c", code, *arguments])
    assert process.returncode == 0, process.stderr
    return set(process.stdout.splitlines()[-1].split())


@pytest.mark.parametrize(
    ("command_line", "expected_cause"),
    [
        ("corpus nowhere.txt", "no file or folder"),
        ("corpus sample:nothing", "sample:news"),
        ("corpus sample:tutorial --encoding hex", "not a text encoding"),
        ("train nowhere.txt -o no/folder/m.w2v", "no folder"),
        ("train nowhere.txt -o .", "not a file"),
        ("train nowhere.txt -o m.w2v --dim 0", "dim must be"),
        ("train sample:tutorial -o m.w2v --threads 0", "threads must be"),
        ("train MODEL -o MODEL", "also the input"),
        ("resume MODEL", "add --epochs N"),
        ("neighbours nowhere.w2v cat", "could not be read"),
        ("neighbours MODEL cofee", "Near matches: coffee"),
        ("neighbours MODEL cat --run ns", "holds: HS"),
        ("export MODEL out.xyz", ".bin"),
        ("lm sample:tutorial -o m.w2v", "--model neural"),
    ],
)
def test_error_names_its_cause_and_writes_nothing(hs_model_path, tmp_path, monkeypatch, command_line, expected_cause):
    monkeypatch.chdir(tmp_path)
    result = run_w2v(*(hs_model_path if part == "MODEL" else part for part in command_line.split()))
    assert result.exit_code == 1
    assert expected_cause in result.stderr
    assert result.stdout == ""
    assert os.listdir() == []


@pytest.mark.parametrize("arguments", [["--order", 6], ["--smoothing", "laplace"], ["--epochs", 0]])
def test_out_of_range_lm_option_is_a_usage_error(arguments):
    assert run_w2v("lm", "sample:tutorial", *arguments).exit_code == 2


def test_train_help_lists_every_setting_and_reading_option():
    help_text = run_w2v("train", "--help").stdout
    parameters = [*get_parameters(Settings), *get_parameters(ReadingOptions)]
    assert [each.name for each in parameters if f"--{each.hyphenated_name} " not in help_text] == []


def test_help_imports_no_heavy_package():
    assert get_imported_modules("--help") & {"numpy", "numba", "rich", "tqdm", "PySide6"} == set()


def test_json_query_imports_no_module_that_it_does_not_use(hs_model_path):
    modules = get_imported_modules("neighbours", hs_model_path, "coffee", "--json")
    assert "numpy" in modules
    assert modules & {"rich", "tqdm", "matplotlib", "openpyxl", "w2v_engine.storage.output_guard"} == set()


def test_training_works_without_any_writable_cache_directory(tmp_path):
    """A regular file occupies the path of each cache directory, which also blocks root."""
    package_copy = tmp_path / "w2v_engine"
    shutil.copytree(Path(w2v_engine.__file__).parent, package_copy, ignore=shutil.ignore_patterns("__pycache__"))
    for directory, _, _ in list(package_copy.walk()):
        (directory / "__pycache__").touch()
    blocked_path = tmp_path / "blocked"
    blocked_path.touch()
    environment = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "W2V_HOME"], str(blocked_path))
    environment["PYTHONPATH"] = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    command = [*W2V_COMMAND, "train", "sample:tutorial", "-o", tmp_path / "m.w2v", "--epochs", 1]
    process = run_process(command, **environment)
    assert process.returncode == 0
    assert [line for line in process.stderr.splitlines() if not line.startswith("Note: ")] == []
    assert list(tmp_path.rglob("*.nbi")) == []
