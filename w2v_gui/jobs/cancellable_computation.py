"""A computation that the user can cancel and restart."""

from w2v_engine.progress import CancelledError
from w2v_gui.jobs.computation import Computation, Response


class CancellableComputation[RequestT, ResultT](Computation[RequestT, ResultT]):
    def cancel(self) -> None:
        """Answer the running request with a `CancelledError`, so that no view submits it again."""
        if self.request is not None and self.runner.is_busy:
            self.runner.cancel()
            self._finish(Response(self.request, error=CancelledError()))

    def restart(self) -> None:
        """Make the views submit their request again."""
        self.clear()
        self.finished.emit()
