"""The one mechanism by which views update."""

import time
from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QTimer, SignalInstance
from PySide6.QtGui import QShowEvent

from w2v_engine.errors import get_error_message
from w2v_engine.progress import Progress
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.computation import Computation, Response
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.widgets.panel import Panel, PlaceholderAction

DEFAULT_REFRESH_SECONDS = 0.1


@dataclass(frozen=True)
class Placeholder:
    """What a view shows when it has nothing to compute."""

    text: str
    action: PlaceholderAction | None = None


class AsyncView[RequestT, ResultT](Panel):
    """A panel that builds a request from the models, computes it on a worker, and presents the result.

    Signals passed to `observe` mark the view dirty. A dirty view refreshes once it is visible. A changed request
    replaces the running job at once. A changed revision alone waits for that job and for `get_refresh_seconds()`,
    so that a view keeps up with training without starving it.

    By default the view owns its `Computation`. Pass one that a model owns if the running job and its result must
    survive a theme or language change, which rebuilds all views.
    """

    def __init__(self, scheduler: JobScheduler, computation: Computation[RequestT, ResultT] | None = None) -> None:
        super().__init__()
        if computation is None:
            computation = Computation(scheduler, owner=self)
        self.computation = computation
        self._presented: Response[RequestT, ResultT] | None = None
        self._has_failed = False
        self._refresh_timer = QTimer(self, singleShot=True)
        self._refresh_timer.timeout.connect(self._refresh)
        computation.finished.connect(self.mark_dirty)

    @property
    def is_up_to_date(self) -> bool:
        """Whether no refresh is scheduled and no job is running."""
        return not self._refresh_timer.isActive() and not self.computation.runner.is_busy

    def build_request(self) -> RequestT | Placeholder:
        """Read the models, without side effects. Requests must be immutable, comparable and free of Qt objects."""
        raise NotImplementedError

    def get_revision(self) -> object:
        """Return a value that changes whenever the data behind the request changes in place."""
        return None

    def get_refresh_seconds(self) -> float:
        """Return the minimum interval between two computations of the same request."""
        return DEFAULT_REFRESH_SECONDS

    @staticmethod
    def compute(request: RequestT, progress: Progress) -> ResultT:
        """Runs on a worker thread, and therefore has no access to the view."""
        raise NotImplementedError

    def present(self, request: RequestT, result: ResultT) -> None:
        """Draw `result`. The content is already shown in place of any placeholder."""
        raise NotImplementedError

    def present_error(self, request: RequestT, error: Exception) -> None:
        """Show an error that the user can correct. Internal errors go to the scheduler's handler instead."""
        message = get_error_message(error)
        assert message is not None
        self.present_placeholder(Placeholder(translate_message(message)))

    def present_pending(self, request: RequestT) -> None:
        """Called when a different request starts. By default the previous result stays until the new one arrives."""

    def present_placeholder(self, placeholder: Placeholder) -> None:
        self.set_hint("")
        self.show_placeholder(placeholder.text, placeholder.action)

    def observe(self, *signals: SignalInstance) -> None:
        for signal in signals:
            signal.connect(self.mark_dirty)

    def mark_dirty(self) -> None:
        """Schedule a refresh. Several calls within one event cause one refresh."""
        if self.isVisible():
            self._refresh_timer.start(0)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh_timer.start(0)

    def _refresh(self) -> None:
        if self._has_failed or not self.isVisible() or self.window().isMinimized():
            return
        try:
            self._update_request()
        except Exception:
            self._has_failed = True  # Otherwise every training revision would log the same error.
            self.show_placeholder(self.tr("This view has failed. Save your work, and start the app again."))
            raise

    def _update_request(self) -> None:
        request = self.build_request()
        if isinstance(request, Placeholder):
            self.computation.clear()
            self._presented = None
            self.present_placeholder(request)
        elif request != self.computation.request:
            self.present_pending(request)
            self.computation.submit(self.compute, request, self.get_revision())
        else:
            self._present_response(request)
            self._resubmit_if_stale(request)

    def _present_response(self, request: RequestT) -> None:
        response = self.computation.response
        if response is None or response is self._presented or response.request != request:
            return
        self._presented = response
        if response.error:
            self.present_error(request, response.error)
        else:
            self.show_content()
            self.present(request, cast(ResultT, response.result))

    def _resubmit_if_stale(self, request: RequestT) -> None:
        revision = self.get_revision()
        if revision == self.computation.revision or self.computation.runner.is_busy:
            return
        remaining_seconds = self.computation.submitted_at + self.get_refresh_seconds() - time.perf_counter()
        if remaining_seconds > 0:
            self._refresh_timer.start(round(1000 * remaining_seconds) + 1)
        else:
            self.computation.submit(self.compute, request, revision)
