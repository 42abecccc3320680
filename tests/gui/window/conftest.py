import pytest

from support.app_context import create_small_run
from support.projects import save_models
from w2v_engine.storage import recovery


@pytest.fixture
def project_path(driver, tmp_path):
    """A small project with one run on `tmp_path / "text.txt"`, which is open in the window."""
    path = tmp_path / "project.w2v"
    save_models(path, [create_small_run(tmp_path / "text.txt")])
    driver.open_project(path)
    return path


@pytest.fixture
def recovery_path(app_home, monkeypatch):
    """The recovery copy of this process, which is due as soon as the project is modified."""
    monkeypatch.setattr(recovery, "CHECKPOINT_INTERVAL_SECONDS", 0)
    return recovery.get_recovery_path()
