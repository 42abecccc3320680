"""Checkpoint timing, and the recovery files that preserve an unsaved project when its process is killed."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from w2v_engine.app_directories import AppDirectory, create_private_directory, get_app_directory

CHECKPOINT_INTERVAL_SECONDS = 30.0
_MAX_WRITE_TIME_FRACTION = 0.03  # of the elapsed time


class CheckpointTimer:
    """Schedules checkpoints: none for a short run, and at longer intervals the longer one takes to write."""

    def __init__(self) -> None:
        self.restart()

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._due_time

    def restart(self, write_seconds: float = 0) -> None:
        interval_seconds = max(CHECKPOINT_INTERVAL_SECONDS, write_seconds / _MAX_WRITE_TIME_FRACTION)
        self._due_time = time.monotonic() + interval_seconds

    @contextlib.contextmanager
    def measure_write(self) -> Iterator[None]:
        """Time the block, which writes a checkpoint, and restart the timer with that duration."""
        start_time = time.monotonic()
        try:
            yield
        finally:
            self.restart(time.monotonic() - start_time)


def get_recovery_path() -> Path:
    """Return the path of the current process's recovery file."""
    return get_app_directory(AppDirectory.STATE) / "recovery" / f"{_get_process_key(psutil.Process())}.w2v"


def create_recovery_directory() -> None:
    """Create the directory of `get_recovery_path()`, or restrict the existing one to the current user."""
    create_private_directory(get_recovery_path().parent)


def find_orphaned_recovery_files() -> list[Path]:
    """Return the recovery files of processes that are no longer running, newest first."""
    with contextlib.suppress(OSError):  # A read-only home directory must not stop the app from starting.
        create_recovery_directory()
    paths = get_recovery_path().parent.glob("[0-9]*-*.w2v")
    orphaned_paths = [path for path in paths if not _is_running(path.stem)]
    return sorted(orphaned_paths, key=lambda path: -path.stat().st_mtime)


def _get_process_key(process: psutil.Process) -> str:
    """The creation time is included because the operating system reuses process ids."""
    return f"{process.pid}-{int(process.create_time())}"


def _is_running(process_key: str) -> bool:
    try:
        process = psutil.Process(int(process_key.split("-")[0]))
        return _get_process_key(process) == process_key and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error, ValueError:
        return False
