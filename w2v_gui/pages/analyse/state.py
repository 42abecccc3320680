"""Creates and connects the Analyse page's model and controller, which outlive its widgets."""

from typing import Any

from w2v_gui.controllers.analysis import AnalysisController
from w2v_gui.controllers.context import AppContext
from w2v_gui.jobs.cancellable_computation import CancellableComputation
from w2v_gui.models.analysis import AnalysisModel


class AnalyseState:
    def __init__(self, context: AppContext) -> None:
        self._scheduler = context.scheduler
        self._computations: dict[type, CancellableComputation[Any, Any]] = {}
        self.analysis = AnalysisModel()
        self.controller = AnalysisController(context.scheduler, context.project, context.selection, self.analysis)

    def get_computation(self, request_class: type) -> CancellableComputation[Any, Any]:
        """Return the computation that all views with `request_class` share. It survives a rebuild of the views."""
        if request_class not in self._computations:
            computation: CancellableComputation[Any, Any] = CancellableComputation(self._scheduler)
            self.analysis.source_changed.connect(computation.clear)
            self._computations[request_class] = computation
        return self._computations[request_class]
