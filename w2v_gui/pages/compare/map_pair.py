"""The same words on one map for each of two models."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from w2v_engine.corpus.stop_words import is_content_word
from w2v_engine.models import Model
from w2v_engine.progress import Progress
from w2v_engine.projection.live_map import MapFrame
from w2v_engine.workflows.comparison import project_model_pair
from w2v_gui.jobs.computation import Computation
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.comparison import ComparisonModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.pages.compare.disagreement import DisagreementRequest, DisagreementView
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import Placeholder
from w2v_gui.widgets.labels import ElidedLabel
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.rasterizer import compile_rasterizer
from w2v_gui.widgets.scatter_plot import ScatterPlot

_HIGHLIGHTED_NEIGHBOUR_COUNT = 6
_TRANSITION_SECONDS = 0.4


class MapPair(NamedTuple):
    frames: list[MapFrame]  # one for each model, or none if they share too few words
    neighbour_words: tuple[list[str], list[str]]  # of the selected word, in each model


class MapPairView(DisagreementView[MapPair]):
    def __init__(
        self,
        scheduler: JobScheduler,
        selection: SelectionModel,
        comparison: ComparisonModel,
        computation: Computation[DisagreementRequest, MapPair],
    ) -> None:
        super().__init__(scheduler, comparison, computation)
        self._selection = selection
        self.scatter_plots = (ScatterPlot(str, is_content_word), ScatterPlot(str, is_content_word))
        self._name_labels = [ElidedLabel(font_size=12, is_bold=True) for _ in self.scatter_plots]
        content = QWidget()
        layout = create_row(spacing=14, parent=content)
        for name_label, scatter_plot in zip(self._name_labels, self.scatter_plots, strict=True):
            scatter_plot.setAccessibleName(self.tr("Map"))
            scatter_plot.item_clicked.connect(self._select_point)
            layout.addLayout(create_column(name_label, scatter_plot, spacing=0))
        explanation = self.tr(
            "The same words in both runs, coloured by the first's clusters. Click one to see it in both."
        )
        self.set_content(self.tr("Two maps"), explanation, content)
        self.picture_widget = content
        self.observe(selection.changed)

    def build_request(self) -> DisagreementRequest | Placeholder:
        request = super().build_request()
        if isinstance(request, Placeholder):
            return request
        return replace(request, selected_word=self._selection.word)

    @staticmethod
    def compute(request: DisagreementRequest, progress: Progress) -> MapPair:
        compile_rasterizer()  # Otherwise the first paint event would compile it on the GUI thread.
        word = request.selected_word
        first, second = request.disagreement.models
        first_neighbours = _find_neighbour_words(first, word)
        second_neighbours = _find_neighbour_words(second, word)
        frames = project_model_pair(first, second, [word, *first_neighbours, *second_neighbours], progress)
        return MapPair(frames, (first_neighbours, second_neighbours))

    def present(self, request: DisagreementRequest, result: MapPair) -> None:
        self.show_omissions(request)
        for index, frame in enumerate(result.frames):
            model = request.disagreement.models[index]
            color = get_theme().get_role_color(model.model_type)
            name_label = self._name_labels[index]
            name_label.setText(model.name)
            name_label.setStyleSheet(f"color: {color.name()}")
            scatter_plot = self.scatter_plots[index]
            scatter_plot.set_points(frame.words, frame.positions, frame.clusters, _TRANSITION_SECONDS)
            scatter_plot.set_highlight(request.selected_word, result.neighbour_words[index], color)

    def _select_point(self, point_index: int) -> None:
        self._selection.select(self.scatter_plots[0].names[point_index])  # Both maps have the same words.


def _find_neighbour_words(model: Model, word: str) -> list[str]:
    if word not in model.vectors.ids:
        return []
    return [neighbour.word for neighbour in model.neighbours(word, _HIGHLIGHTED_NEIGHBOUR_COUNT)]
