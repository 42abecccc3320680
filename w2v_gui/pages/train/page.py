"""Arranges the views that follow training."""

from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.shared_view_state import SharedViewState
from w2v_gui.pages.page import Page, create_horizontal_splitter, create_vertical_splitter
from w2v_gui.pages.train.state import TrainPageState
from w2v_gui.pages.train.tree import HuffmanTreeView
from w2v_gui.views.live_map import LiveMapView
from w2v_gui.views.loss import LossView
from w2v_gui.views.neighbours import NeighboursView


class TrainPage(Page):
    has_side_panel = True

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        state = context.get_page_state(TrainPageState)
        live_map = context.get_page_state(SharedViewState).live_map
        scheduler = context.scheduler
        self.loss_view = LossView(scheduler, context.project, context.training)
        self.tree_view = HuffmanTreeView(
            scheduler,
            state.tree_computation,
            path_model=state.huffman_path,
            project=context.project,
            selection=context.selection,
            training=context.training,
        )
        self.map_view = LiveMapView(scheduler, live_map, context.selection, context.training)
        self.neighbours_view = NeighboursView(scheduler, context.project, context.selection)
        left = create_vertical_splitter("train-left", {self.loss_view: 250, self.tree_view: 420})
        right = create_vertical_splitter("train-right", {self.map_view: 410, self.neighbours_view: 260})
        self.set_content(create_horizontal_splitter("train", {left: 570, right: 470}))
