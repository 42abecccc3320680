"""Creates and connects the Compare page's model and controllers, which outlive its widgets."""

from typing import Any

from w2v_gui.controllers.cloze_example import ClozeExampleController
from w2v_gui.controllers.comparison import ComparisonController
from w2v_gui.controllers.context import AppContext
from w2v_gui.jobs.computation import Computation
from w2v_gui.models.comparison import ComparisonModel


class CompareState:
    def __init__(self, context: AppContext) -> None:
        self.comparison = ComparisonModel()
        self.controller = ComparisonController(context, self.comparison)
        self.cloze_example_controller = ClozeExampleController(context, self.comparison)
        self.map_computation: Computation[Any, Any] = Computation(context.scheduler)  # t-SNE survives a rebuild.
        context.project.visibility_changed.connect(self.map_computation.clear)
