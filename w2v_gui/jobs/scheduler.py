"""Owns all job runners, and delivers their results on the GUI thread."""

import time
from collections import deque

from PySide6.QtCore import QObject

from w2v_gui.jobs.job import ErrorHandler
from w2v_gui.jobs.runners import JobQueue, LatestJobRunner
from w2v_gui.jobs.write_queue import WriteQueue

# Results beyond this budget wait for the next timer tick, so that input events are handled in between.
DELIVERY_BUDGET_SECONDS = 0.008


class JobScheduler:
    """`default_on_error` receives the exception of any job that was submitted without `on_error`."""

    def __init__(self, default_on_error: ErrorHandler) -> None:
        self.default_on_error = default_on_error
        self.write_queue = WriteQueue(default_on_error)
        self._runners: deque[JobQueue] = deque([self.write_queue])

    @property
    def is_busy(self) -> bool:
        return any(runner.is_busy for runner in self._runners)

    def create_runner(self, owner: QObject | None = None) -> LatestJobRunner:
        """Return a runner that lives until its `close()` is called or `owner` is destroyed."""
        runner = LatestJobRunner(self.default_on_error)
        if owner is not None:
            owner.destroyed.connect(lambda: runner.close())
        self._runners.append(runner)
        return runner

    def deliver_results(self) -> None:
        """Visit the runners round-robin, until all are visited or `DELIVERY_BUDGET_SECONDS` have passed."""
        deadline = time.perf_counter() + DELIVERY_BUDGET_SECONDS
        for _ in range(len(self._runners)):
            runner = self._runners.popleft()
            if runner.is_closed and not runner.has_thread:
                continue
            self._runners.append(runner)
            runner.deliver_result()
            if time.perf_counter() > deadline:
                return

    def shut_down(self) -> None:
        """Cancel all queries, finish all writes, and block until no worker is left."""
        for runner in self._runners:
            if runner is not self.write_queue:
                runner.close()
        self.write_queue.drain()
        for runner in self._runners:
            runner.close()
            runner.wait()
