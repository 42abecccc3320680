"""A background computation that remembers its latest request and result."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from w2v_engine.errors import get_error_message
from w2v_engine.progress import Progress
from w2v_gui.jobs.scheduler import JobScheduler


@dataclass(frozen=True)
class Response[RequestT, ResultT]:
    """The outcome of `request`. `error` is None on success, and otherwise one that has a message for the user."""

    request: RequestT
    result: ResultT | None = None
    error: Exception | None = None


class Computation[RequestT, ResultT](QObject):
    """Computes each (request, revision) pair once. Call its methods on the GUI thread only.

    A request is immutable and says what to compute. A revision is any comparable value that changes when the data
    behind the request changes in place, as weights do in training.
    """

    finished = Signal()

    def __init__(self, scheduler: JobScheduler, owner: QObject | None = None) -> None:
        """The job is cancelled when `owner` is destroyed."""
        super().__init__()
        self.runner = scheduler.create_runner(owner)
        self.request: RequestT | None = None
        self.revision: object = None
        self.response: Response[RequestT, ResultT] | None = None
        self.submitted_at = 0.0
        self._on_internal_error = scheduler.default_on_error

    def submit(self, function: Callable[[RequestT, Progress], ResultT], request: RequestT, revision: object) -> None:
        """Run `function(request, progress)` on a worker, in place of any earlier request."""
        self.request = request
        self.revision = revision
        self.submitted_at = time.perf_counter()
        self.runner.submit(
            lambda progress: function(request, progress),
            lambda result: self._finish(Response(request, result)),
            lambda error: self._fail(request, error),
        )

    def clear(self) -> None:
        """Cancel the running job, and release the request and the response."""
        self.runner.cancel()
        self.request = None
        self.revision = None
        self.response = None

    def _finish(self, response: Response[RequestT, ResultT]) -> None:
        self.response = response
        self.finished.emit()

    def _fail(self, request: RequestT, error: Exception) -> None:
        if get_error_message(error) is None:
            self._on_internal_error(error)
            return
        self._finish(Response(request, error=error.with_traceback(None)))
