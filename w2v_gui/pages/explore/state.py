"""Creates and connects the Explore page's models and controllers, which outlive its widgets."""

from typing import Any

from w2v_gui.controllers.alignment import AlignmentController
from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.exploration import ExplorationController
from w2v_gui.controllers.projection import ProjectionController
from w2v_gui.controllers.stability import StabilityController
from w2v_gui.controllers.word_list_editing import WordListController
from w2v_gui.jobs.computation import Computation
from w2v_gui.models.alignment import AlignmentModel
from w2v_gui.models.replay import ReplayModel
from w2v_gui.models.viewport import ViewportModel
from w2v_gui.models.word_source import WordSourceModel


class ExploreState:
    def __init__(self, context: AppContext) -> None:
        scheduler = context.scheduler
        self.exploration = context.view_state.exploration
        self.projection = context.view_state.projection
        self.alignment = AlignmentModel()
        self.replay = ReplayModel()
        self.word_source = WordSourceModel()
        self.replay_viewport = ViewportModel()
        self.joint_map_viewport = ViewportModel()

        self.exploration_controller = ExplorationController(
            scheduler, context.project, context.selection, context.training, self.exploration
        )
        self.projection_controller = ProjectionController(
            scheduler, context.word_lists, self.exploration, self.projection
        )
        self.alignment_controller = AlignmentController(
            scheduler, context.project, context.training, self.exploration, self.alignment
        )
        self.stability_controller = StabilityController(scheduler, context.project, context.settings)
        self.word_list_controller = WordListController(context.word_lists, self.exploration)

        # The views' jobs and results, which survive a rebuild and are released when their input is replaced.
        self.scene_computation: Computation[Any, Any] = Computation(scheduler)
        self.query_computation: Computation[Any, Any] = Computation(scheduler)
        self.suggestion_computation: Computation[Any, Any] = Computation(scheduler)
        self.replay_computation: Computation[Any, Any] = Computation(scheduler)
        self.rank_computation: Computation[Any, Any] = Computation(scheduler)
        for computation in (
            self.scene_computation,
            self.query_computation,
            self.suggestion_computation,
            self.replay_computation,
            self.rank_computation,
        ):
            self.exploration.model_changed.connect(computation.clear)

        self.cross_neighbour_computation: Computation[Any, Any] = Computation(scheduler)
        self.joint_map_computation: Computation[Any, Any] = Computation(scheduler)
        self.shifted_word_computation: Computation[Any, Any] = Computation(scheduler)
        for computation in (
            self.cross_neighbour_computation,
            self.joint_map_computation,
            self.shifted_word_computation,
        ):
            self.alignment.result_changed.connect(computation.clear)
