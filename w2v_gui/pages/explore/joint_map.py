"""One map of the frequent words of two aligned models."""

from w2v_engine.progress import Progress
from w2v_engine.projection.joint_map import SECOND_SIDE_SUFFIX, JointMap, compute_joint_map
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.selection import SelectionModel
from w2v_gui.pages.explore.alignment import AlignedWordRequest, format_model_title
from w2v_gui.pages.explore.map_plot import MapPlot
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.rasterizer import compile_rasterizer

_TRANSITION_SECONDS = 0.4


class JointMapView(AsyncView[AlignedWordRequest, JointMap]):
    def __init__(self, scheduler: JobScheduler, selection: SelectionModel, state: ExploreState) -> None:
        super().__init__(scheduler, state.joint_map_computation)
        self._selection = selection
        self._alignment = state.alignment
        self.plot = MapPlot(state.joint_map_viewport)
        self.plot.setAccessibleName(self.tr("Map"))
        self.plot.item_clicked.connect(self._select_word)
        self.picture_widget = self.plot
        explanation = self.tr("The common words of each run, after aligning.")
        self.set_content(self.tr("Both in one map"), explanation, self.plot)
        self.observe(self._alignment.result_changed, selection.changed)

    def build_request(self) -> AlignedWordRequest | Placeholder:
        if self._alignment.result is None:
            return Placeholder(self.tr("Two aligned runs will be shown here together."))
        return AlignedWordRequest(self._alignment.result, self._selection.word)

    @staticmethod
    def compute(request: AlignedWordRequest, progress: Progress) -> JointMap:
        compile_rasterizer()
        return compute_joint_map(request.aligned.fit.alignment, request.word, progress)

    def present(self, request: AlignedWordRequest, result: JointMap) -> None:
        frame = result.frame
        self.plot.set_legend_labels([format_model_title(model) for model in request.aligned.models])
        self.plot.set_points(frame.words, frame.positions, frame.clusters, _TRANSITION_SECONDS)
        self.plot.set_highlight(result.query_label, result.neighbour_labels, get_theme().get_role_color("neutral"))

    def _select_word(self, point_index: int) -> None:
        self._selection.select(self.plot.names[point_index].removesuffix(SECOND_SIDE_SUFFIX))
