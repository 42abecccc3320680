"""Measures how long a run trains, and under which conditions."""

import contextlib
import threading
import time
from collections.abc import Iterator


class TrainingTimer:
    """Counts the wall-clock time during which at least one worker is in the kernel. It is thread-safe and not saved."""

    def __init__(self) -> None:
        self.wall_seconds = 0.0
        self.cpu_seconds = 0.0  # summed over the workers
        self.token_count = 0.0
        self.thread_counts: set[int] = set()
        self._lock = threading.Lock()
        self._worker_count = 0
        self._updated_at = 0.0
        self._collected_seconds = 0.0

    @contextlib.contextmanager
    def measure_call(self) -> Iterator[None]:
        self._change_worker_count(1)
        cpu_start = time.thread_time()
        try:
            yield
        finally:
            self._change_worker_count(-1, time.thread_time() - cpu_start)

    def collect_seconds(self, token_count: float, thread_count: int) -> float:
        """Record a finished kernel call. Return the part of `wall_seconds` that no earlier call has collected."""
        with self._lock:
            self.token_count += token_count
            self.thread_counts.add(thread_count)
            seconds = self.wall_seconds - self._collected_seconds
            self._collected_seconds = self.wall_seconds
            return seconds

    def _change_worker_count(self, change: int, cpu_seconds: float = 0.0) -> None:
        with self._lock:
            now = time.perf_counter()
            if self._worker_count:
                self.wall_seconds += now - self._updated_at
            self._updated_at = now
            self._worker_count += change
            self.cpu_seconds += cpu_seconds
