"""The queue of saves and exports."""

from collections.abc import Callable

from w2v_engine.progress import CancelledError
from w2v_gui.jobs.job import ErrorHandler
from w2v_gui.jobs.runners import JobQueue, Submission


class WriteQueue(JobQueue):
    """No write replaces another. Only `cancel_running_write` cancels one."""

    def __init__(self, default_on_error: ErrorHandler) -> None:
        super().__init__(default_on_error)
        self._on_idle: Callable[[], object] | None = None

    def call_when_idle(self, callback: Callable[[], object]) -> None:
        """Call `callback` once every write has succeeded. A failure, a cancellation or a newer callback drops it."""
        if self.is_busy:
            self._on_idle = callback
        else:
            callback()

    def cancel_running_write(self) -> None:
        """The pending writes still run. If the file was already written, its `on_success` is still called."""
        self._on_idle = None
        if self._running:
            self._running.job.cancel()

    def drain(self) -> None:
        """Block until every submitted write has ended. No callback is called."""
        while self._running:
            self.wait()
            self._running = None
            self._start_next()

    def _get_active(self) -> Submission | None:
        if self._running:
            return self._running
        return super()._get_active()

    def _call_callback(self, submission: Submission) -> None:
        error = submission.job.pop_error()
        if error:
            self._on_idle = None
            if not isinstance(error, CancelledError):
                submission.on_error(error)
            return
        if submission.on_success:
            submission.on_success(submission.job.result)
        if self._on_idle and not self.is_busy:
            callback = self._on_idle
            self._on_idle = None
            callback()
