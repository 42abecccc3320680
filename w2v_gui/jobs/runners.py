"""The two policies for running jobs one at a time: the latest request wins, or every request runs in order."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal

from w2v_gui.jobs.job import ErrorHandler, Job, JobFunction


@dataclass(frozen=True)
class Submission:
    job: Job
    on_success: Callable[[Any], object] | None
    on_error: ErrorHandler
    description: str


class JobQueue(QObject):
    """Runs every submitted job, in order. Call its methods on the GUI thread only."""

    busy_changed = Signal(bool)
    progress_changed = Signal(float)

    def __init__(self, default_on_error: ErrorHandler) -> None:
        super().__init__()
        self.is_closed = False
        self._default_on_error = default_on_error
        self._running: Submission | None = None
        self._pending: deque[Submission] = deque()
        self._was_busy = False
        self._emitted_progress: tuple[float, str] = (0.0, "")

    @property
    def is_busy(self) -> bool:
        """Whether a result is still to be delivered."""
        return self._get_active() is not None

    @property
    def has_thread(self) -> bool:
        """Whether a worker is running or undelivered, even a cancelled one."""
        return self._running is not None

    @property
    def fraction_done(self) -> float:
        active = self._get_active()
        return active.job.fraction_done if active else 0.0

    @property
    def description(self) -> str:
        active = self._get_active()
        return active.description if active else ""

    def submit[ResultT](
        self,
        function: JobFunction[ResultT],
        on_success: Callable[[ResultT], object] | None = None,
        on_error: ErrorHandler | None = None,
        description: str = "",
    ) -> None:
        """Run `function(progress)` on a worker, then `on_success(result)` or `on_error(error)` on the GUI thread."""
        if self.is_closed:
            return
        self._pending.append(Submission(Job(function), on_success, on_error or self._default_on_error, description))
        self._start_next()
        self._emit_changes()

    def cancel(self) -> None:
        """Cancel the running job and drop the pending ones. None of their callbacks is called."""
        self._cancel_all()
        self._emit_changes()

    def close(self) -> None:
        """Cancel all jobs and ignore later submissions, without emitting signals."""
        self.is_closed = True
        self._cancel_all()

    def deliver_result(self) -> None:
        """Call the finished job's callback, if any job has finished, and start the next job."""
        try:
            if self._running and self._running.job.is_finished:
                submission = self._running
                self._running = None
                self._call_callback(submission)
        finally:
            self._start_next()
            self._emit_changes()

    def wait(self) -> None:
        """Block until the running worker ends. Its result is not delivered."""
        if self._running:
            self._running.job.wait()

    def _get_active(self) -> Submission | None:
        if self._running and not self._running.job.is_cancelled:
            return self._running
        return self._pending[0] if self._pending else None

    def _call_callback(self, submission: Submission) -> None:
        error = submission.job.pop_error()
        if submission.job.is_cancelled:
            return
        if error:
            submission.on_error(error)
        elif submission.on_success:
            submission.on_success(submission.job.result)

    def _cancel_all(self) -> None:
        self._pending.clear()
        if self._running:
            self._running.job.cancel()

    def _start_next(self) -> None:
        if self._pending and not self._running:
            self._running = self._pending.popleft()
            self._running.job.start()

    def _emit_changes(self) -> None:
        if self.is_closed:
            return
        if self.is_busy != self._was_busy:
            self._was_busy = self.is_busy
            self.busy_changed.emit(self._was_busy)
        progress = (self.fraction_done, self.description)
        if progress != self._emitted_progress:
            self._emitted_progress = progress
            self.progress_changed.emit(self.fraction_done)


class LatestJobRunner(JobQueue):
    """A queue in which a new job cancels the earlier ones. Queries use it; writes never do."""

    def submit[ResultT](
        self,
        function: JobFunction[ResultT],
        on_success: Callable[[ResultT], object] | None = None,
        on_error: ErrorHandler | None = None,
        description: str = "",
    ) -> None:
        self._cancel_all()
        super().submit(function, on_success, on_error, description)
