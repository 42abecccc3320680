"""Recovery files are private, and are offered only once their process has ended."""

import os

import pytest

from w2v_engine.storage.recovery import create_recovery_directory, find_orphaned_recovery_files, get_recovery_path


@pytest.fixture(autouse=True)
def app_home(tmp_path, monkeypatch):
    monkeypatch.setenv("W2V_HOME", str(tmp_path))


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize("use_directory", [find_orphaned_recovery_files, create_recovery_directory])
def test_existing_recovery_directory_becomes_private(use_directory):
    directory = get_recovery_path().parent
    directory.mkdir(parents=True)
    directory.chmod(0o755)
    use_directory()
    assert directory.stat().st_mode & 0o777 == 0o700


def test_file_of_an_earlier_process_with_the_same_id_is_orphaned():
    create_recovery_directory()
    get_recovery_path().touch()
    orphaned_path = get_recovery_path().with_name(f"{os.getpid()}-1.w2v")
    orphaned_path.touch()
    assert find_orphaned_recovery_files() == [orphaned_path]
