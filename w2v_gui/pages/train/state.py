"""The state of the Train page, which survives a rebuild of its views."""

from w2v_gui.controllers.context import AppContext
from w2v_gui.jobs.computation import Computation
from w2v_gui.models.huffman_path import HuffmanPathModel
from w2v_gui.pages.train.tree import TreeComputation


class TrainPageState:
    def __init__(self, context: AppContext) -> None:
        self.huffman_path = HuffmanPathModel(context.project, context.settings, context.selection)
        # One runner for all tree views, because a PathInspector must not be used by two threads.
        self.tree_computation: TreeComputation = Computation(context.scheduler)
        context.project.replaced.connect(self.tree_computation.clear)
