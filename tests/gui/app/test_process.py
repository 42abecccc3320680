"""The whole application, in its own process."""

import os
import sys
from pathlib import Path

import pytest

from support.processes import run_process
from support.projects import load_models
from w2v_gui.models.navigation import PageName

SCRIPT_DIRECTORY = Path(__file__).parent / "scripts"
TESTS_DIRECTORY = Path(__file__).parents[2]
W2V_GUI_COMMAND = [sys.executable, "-c", "from w2v_gui.app import main; main()"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="requires X11")


def run_script(script_name, directory, *arguments):
    python_path = os.pathsep.join([str(TESTS_DIRECTORY), *filter(None, [os.environ.get("PYTHONPATH")])])
    command = [sys.executable, SCRIPT_DIRECTORY / script_name, directory, *arguments]
    return run_process(command, PYTHONPATH=python_path, W2V_HOME=str(directory))


def assert_clean_exit(process):
    # Qt warns on the offscreen platform, and when no installed font covers a script.
    qt_warnings = ("This plugin does not support", "OpenType support missing")
    error_lines = [line for line in process.stderr.splitlines() if not any(text in line for text in qt_warnings)]
    assert not error_lines, process.stderr
    assert process.returncode == 0


def test_sample_is_trained_searched_saved_and_reopened(tmp_path):
    process = run_script("train_and_reopen.py", tmp_path)
    assert_clean_exit(process)
    assert process.stdout == "done\n"


@pytest.mark.parametrize(
    "activity", ["warm-up", "reading", "watching", "training", "pause", "compare", "explore", "learn"]
)
def test_closing_during_background_work_exits_cleanly(tmp_path, activity):
    assert_clean_exit(run_script("close_during_work.py", tmp_path, activity))
    assert not list(tmp_path.rglob("*.tmp"))
    assert not list(tmp_path.rglob("draft-*"))


def test_random_actions_cause_no_error_hang_or_stale_view(tmp_path):
    process = run_script("random_actions.py", tmp_path, 1, 500)
    assert_clean_exit(process)
    assert set(process.stdout.split()) == set(PageName)


def test_closing_during_a_save_writes_the_whole_file_and_then_exits(tmp_path):
    process = run_script("close_during_save.py", tmp_path)
    assert_clean_exit(process)
    saved_progress = [run.history.chunks_done for run in load_models(tmp_path / "model.w2v")]
    assert process.stdout == f"{saved_progress}\n"
    assert not list(tmp_path.rglob("*.tmp"))


def test_internal_error_is_shown_and_logged_once_and_the_project_can_be_saved(tmp_path):
    process = run_script("save_after_view_error.py", tmp_path)
    assert process.returncode == 0, process.stderr
    assert (tmp_path / "state/errors.log").read_text().count("ZeroDivisionError") == 1
    assert [run.name for run in load_models(tmp_path / "model.w2v")] == ["HS", "NS"]


@linux_only
@pytest.mark.parametrize("display", ["", ":4999"])
def test_missing_display_error_names_the_equivalent_command(display):
    process = run_process([*W2V_GUI_COMMAND, "my text.txt"], DISPLAY=display, WAYLAND_DISPLAY="", QT_QPA_PLATFORM="")
    assert process.returncode == 1
    assert "no display" in process.stderr
    assert "w2v train 'my text.txt' -o" in process.stderr


@linux_only
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-cursor.so.0"])
def test_missing_library_error_names_the_install_command(tmp_path, library):
    (tmp_path / library).write_text("not a library")
    process = run_process(W2V_GUI_COMMAND, LD_LIBRARY_PATH=str(tmp_path), DISPLAY=":4999", QT_QPA_PLATFORM="xcb")
    assert process.returncode == 1
    assert library in process.stderr
    assert "apt-get install" in process.stderr
    assert "Traceback" not in process.stderr
