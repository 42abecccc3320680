"""Lets a reader see a run's weights and history in a consistent state while the run is being trained."""

import contextlib
import threading
from collections.abc import Iterator

_STOP_POLL_SECONDS = 0.02


class SnapshotLock:
    """Admits any number of workers or any number of readers, but not both. Waiting readers have priority.

    A rollback excludes readers, so that none sees diverged weights.
    """

    def __init__(self) -> None:
        self._condition = threading.Condition()
        self._worker_count = 0
        self._reader_count = 0  # waiting or active
        self._active_reader_count = 0
        self._needs_rollback = False

    @contextlib.contextmanager
    def hold_snapshot(self) -> Iterator[None]:
        """Wait for the current kernel calls to end, and block new ones. Any thread but a worker may call this."""
        is_active = False
        try:
            with self._condition:
                self._reader_count += 1
                self._condition.wait_for(lambda: not self._worker_count and not self._needs_rollback)
                self._active_reader_count += 1
                is_active = True
            yield
        finally:
            with self._condition:
                self._reader_count -= 1
                if is_active:
                    self._active_reader_count -= 1
                self._condition.notify_all()

    def acquire_for_worker(self, stop_event: threading.Event) -> bool:
        """Wait until there is no reader. Return False, without acquiring the lock, if `stop_event` is set."""
        with self._condition:
            while self._reader_count and not stop_event.is_set():
                self._condition.wait(_STOP_POLL_SECONDS)
            if stop_event.is_set():
                return False
            self._worker_count += 1
            return True

    def release_for_worker(self) -> None:
        with self._condition:
            self._worker_count -= 1
            self._condition.notify_all()

    def request_rollback(self) -> None:
        """Block new readers until `hold_for_rollback` exits. A worker calls this before `release_for_worker`."""
        with self._condition:
            self._needs_rollback = True

    @contextlib.contextmanager
    def hold_for_rollback(self) -> Iterator[None]:
        """Exclude readers, after waiting for the active ones. Call it once the workers have ended."""
        try:
            with self._condition:
                self._needs_rollback = True
                self._condition.wait_for(lambda: not self._active_reader_count)
            yield
        finally:
            with self._condition:
                self._needs_rollback = False
                self._condition.notify_all()
