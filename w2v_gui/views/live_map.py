"""A two-dimensional map of one model's frequent words, which follows training."""

from w2v_engine.corpus.stop_words import is_content_word
from w2v_engine.progress import Progress
from w2v_engine.projection.options import ProjectionMethod
from w2v_gui.controllers.live_map import LiveMapController, LiveMapRequest, LiveMapResult
from w2v_gui.controllers.training import TrainingController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.selection import SelectionModel
from w2v_gui.renderers.word_tooltip import describe_word
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.choices import ChoiceComboBox, SegmentedControl
from w2v_gui.widgets.rasterizer import compile_rasterizer
from w2v_gui.widgets.scatter_plot import ScatterPlot

_REFRESH_SECONDS = 0.2
_TRANSITION_SECONDS = 0.26  # longer than _REFRESH_SECONDS, so that points do not stop between frames
_FULL_SPEED_REFRESH_SECONDS = 1.5
_FULL_SPEED_TRANSITION_SECONDS = 0.3


class LiveMapView(AsyncView[LiveMapRequest, LiveMapResult]):
    def __init__(
        self,
        scheduler: JobScheduler,
        controller: LiveMapController,
        selection: SelectionModel,
        training: TrainingController,
    ) -> None:
        super().__init__(scheduler, controller.computation)
        self._controller = controller
        self._selection = selection
        self._training = training
        self._shown_state: tuple[LiveMapRequest, int] | None = None  # with the model's revision

        self.scatter_plot = ScatterPlot(self._describe_point, is_content_word)
        self.scatter_plot.setAccessibleName(self.tr("Map"))
        self.scatter_plot.item_clicked.connect(self._select_point)
        self.model_combo_box = ChoiceComboBox(self.tr("The run that the map shows"))
        self.model_combo_box.value_selected.connect(controller.set_model)
        self.method_control = SegmentedControl(
            self.tr("t-SNE keeps near words near. PCA shows the two directions in which words differ most."),
            {ProjectionMethod.TSNE: "t-SNE", ProjectionMethod.PCA: "PCA"},
        )
        self.method_control.value_selected.connect(controller.set_method)
        fit_button = create_icon_button("fit-to-screen-outline", self.tr("Show everything"), self.scatter_plot.fit_view)
        explanation = self.tr(
            "Common words, flattened to two dimensions. Colours are clusters of the full vectors. "
            "Drag to pan, scroll to zoom, and click a word to select it."
        )
        tools = (self.model_combo_box, self.method_control, fit_button)
        self.set_content(self.tr("Map"), explanation, self.scatter_plot, *tools)
        self.picture_widget = self.scatter_plot

        project = controller.project
        project.replaced.connect(self.scatter_plot.fit_view)
        controller.changed.connect(self._update_controls)
        self.observe(controller.changed, selection.changed, project.revision_changed, training.state_changed)
        self._update_controls()

    @property
    def is_up_to_date(self) -> bool:
        """Also True while further frames only settle a layout of the current weights and word."""
        request = self._controller.build_request(self._selection.word)
        if request is not None and self._shown_state == (request, request.model.revision):
            return True
        return super().is_up_to_date

    def build_request(self) -> LiveMapRequest | Placeholder:
        request = self._controller.build_request(self._selection.word)
        if request is None:
            return Placeholder(self.tr("Press Train, or tick a run, to watch words gather into groups."))
        return request

    def get_revision(self) -> object:
        model = self._controller.model
        assert model is not None
        return model.revision, self._controller.frame_index

    def get_refresh_seconds(self) -> float:
        return _FULL_SPEED_REFRESH_SECONDS if self._training.is_full_speed else _REFRESH_SECONDS

    @staticmethod
    def compute(request: LiveMapRequest, progress: Progress) -> LiveMapResult:
        compile_rasterizer()  # Compiling on the first paint would stall the GUI thread.
        model = request.model
        model_revision = model.revision
        if request.word not in model.vectors.ids:
            return LiveMapResult(request.live_map.compute_next_frame(), [], model_revision)
        neighbour_words = [neighbour.word for neighbour in model.neighbours(request.word)]
        frame = request.live_map.compute_next_frame([request.word, *neighbour_words])
        return LiveMapResult(frame, neighbour_words, model_revision)

    def present_pending(self, request: LiveMapRequest) -> None:
        if self.computation.response is None:
            self.present_placeholder(Placeholder(self.tr("Drawing the map…")))

    def present_placeholder(self, placeholder: Placeholder) -> None:
        super().present_placeholder(placeholder)
        self._shown_state = None

    def present(self, request: LiveMapRequest, result: LiveMapResult) -> None:
        self._shown_state = (request, result.model_revision)
        frame = result.frame
        transition_seconds = _FULL_SPEED_TRANSITION_SECONDS if self._training.is_full_speed else _TRANSITION_SECONDS
        self.set_hint(self.tr("{0:,} words").format(len(frame.words)))
        self.scatter_plot.set_points(frame.words, frame.positions, frame.clusters, transition_seconds)
        color = get_theme().get_role_color(request.model.model_type)
        self.scatter_plot.set_highlight(request.word, result.neighbour_words, color)

    def get_figure_notes(self) -> list[str]:
        method = self.method_control.buttons[self._controller.method].text()
        return [method, self.hint_label.text(), self.tr("Colours are k-means clusters.")]

    def _update_controls(self) -> None:
        models = self._controller.project.visible_models
        self.model_combo_box.set_options({model: model.name for model in models})
        self.model_combo_box.set_value(self._controller.model)
        self.model_combo_box.setVisible(len(models) > 1)
        self.method_control.set_value(self._controller.method)

    def _describe_point(self, word: str) -> str:
        return describe_word(self._controller.model, word)

    def _select_point(self, index: int) -> None:
        self._selection.select(self.scatter_plot.names[index])
