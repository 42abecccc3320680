"""One function call on a worker thread."""

import threading
from collections.abc import Callable
from typing import Any

from w2v_engine.progress import CancelledError, Progress

type JobFunction[ResultT] = Callable[[Progress], ResultT]
type ErrorHandler = Callable[[Exception], object]


class Job:
    """The state that a worker shares with the GUI thread.

    Neither the job nor its function may reference a Qt object, or the worker could free that object.
    """

    def __init__(self, function: JobFunction[Any]) -> None:
        self.fraction_done = 0.0
        self.is_cancelled = False
        self.result: Any = None
        self._function = function
        self._error: Exception | None = None
        self._finished = threading.Event()

    @property
    def is_finished(self) -> bool:
        return self._finished.is_set()

    def start(self) -> None:
        # Not a QThread, whose 512 KB stack on macOS is too small for OpenBLAS.
        threading.Thread(target=self._run, name="job").start()

    def cancel(self) -> None:
        """Make the function's next progress call raise `CancelledError`."""
        self.is_cancelled = True

    def wait(self) -> None:
        self._finished.wait()

    def pop_error(self) -> Exception | None:
        """Return the function's exception and release it: its traceback references this job and all its data."""
        error = self._error
        self._error = None
        return error

    def _run(self) -> None:
        try:
            self.result = self._function(self._report_progress)
        except Exception as error:
            self._error = error
        finally:
            self._finished.set()

    def _report_progress(self, fraction_done: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.fraction_done = fraction_done
