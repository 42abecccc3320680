"""The recovery copy of unsaved work, which the next start offers to open if this process is killed."""

import contextlib
from pathlib import Path

from w2v_engine.app_directories import AppDirectory, create_private_directory, get_app_directory
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.storage.naming import get_unused_path
from w2v_engine.storage.partial_files import PARTIAL_SUFFIX
from w2v_engine.storage.project_file import Project, save_project
from w2v_engine.storage.recovery import (
    CheckpointTimer,
    create_recovery_directory,
    find_orphaned_recovery_files,
    get_recovery_path,
)

__all__ = [
    "CheckpointTimer",
    "adopt_recovery_copy",
    "delete_recovery_copy",
    "find_orphaned_recovery_files",
    "get_recovery_path",
    "save_interrupted_project",
    "save_recovery_copy",
]


def save_recovery_copy(project: Project, timer: CheckpointTimer, progress: Progress = ignore_progress) -> None:
    """Write this process's recovery copy, and restart `timer` according to how long that took."""
    with timer.measure_write():
        create_private_directory(get_app_directory(AppDirectory.STATE))
        create_recovery_directory()
        save_project(get_recovery_path(), project, progress)


def adopt_recovery_copy(orphan_path: Path) -> None:
    """Make `orphan_path` this process's copy, so that recovered work stays on disk until it is saved or discarded."""
    orphan_path.replace(get_recovery_path())


def delete_recovery_copy() -> None:
    with contextlib.suppress(OSError):
        get_recovery_path().unlink()


def save_interrupted_project(project: Project) -> Path:
    """Save unfinished work that has no output file in the user's state directory, and return its path."""
    state_directory = get_app_directory(AppDirectory.STATE)
    directory = state_directory / "interrupted"
    create_private_directory(state_directory)
    create_private_directory(directory)
    path = get_unused_path(directory, "run", PARTIAL_SUFFIX)
    save_project(path, project)
    return path
