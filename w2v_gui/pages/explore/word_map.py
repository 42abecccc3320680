"""A 2D map of the explored model's words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from w2v_engine.models import Model
from w2v_engine.presentation.projection import build_legend, describe_layout_quality, describe_missing_words
from w2v_engine.progress import Progress
from w2v_engine.projection.coloring import MAX_COLORED_LISTS, ColoringMode
from w2v_engine.projection.layouts import MapLayout
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.word_map import MapScene, build_map_scene, select_answer_highlights, select_list_highlights
from w2v_engine.workflows.word_relations import resolve_listed_words
from w2v_gui.i18n.formatting import format_value
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.exploration import ExploreTab
from w2v_gui.models.selection import SelectionModel
from w2v_gui.models.word_lists import WordListModel
from w2v_gui.pages.explore.map_controls import MapOptionsBar, MapStatusBar
from w2v_gui.pages.explore.map_plot import MapPlot, get_list_palette
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.renderers.word_tooltip import describe_word
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.panel import RowLoader
from w2v_gui.widgets.rasterizer import compile_rasterizer

_TRANSITION_SECONDS = 0.25
_MAX_FULLY_LABELED_WORDS = 300


@dataclass(frozen=True)
class SceneRequest:
    """`layout` is the view's revision, so that intermediate t-SNE layouts do not cancel each other's jobs."""

    model: Model
    highlighted_words: tuple[str, ...]
    arrows: tuple[tuple[str, str], ...]
    has_subset: bool
    shows_only_lists: bool
    query_text: str  # of the highlights, for the caption of an export
    coloring_mode: ColoringMode
    word_lists: tuple[WordList, ...]
    layout: MapLayout | None = field(compare=False)
    previous_scene: MapScene | None = field(compare=False)


class WordMapView(AsyncView[SceneRequest, MapScene | None]):
    """`ProjectionController` computes the layout. This view's own job adds labels and colors to it."""

    def __init__(
        self, scheduler: JobScheduler, selection: SelectionModel, word_lists: WordListModel, state: ExploreState
    ) -> None:
        super().__init__(scheduler, state.scene_computation)
        self._selection = selection
        self._word_lists = word_lists
        self._exploration = state.exploration
        self._projection = state.projection
        self._controller = state.projection_controller
        self.scene: MapScene | None = None  # as drawn
        self._create_widgets()

        self.plot.item_clicked.connect(self._select_word)
        self.plot.lasso_selected.connect(self._select_subset)
        self._projection.lasso_toggled.connect(self._update_lasso_mode)
        self._exploration.model_changed.connect(self._clear_plot)
        layout_signals = (
            self._exploration.model_changed,
            self._exploration.revision_changed,
            self._projection.options_changed,
            self._projection.subset_changed,
        )
        for signal in layout_signals:
            signal.connect(self._request_layout)
        self.observe(
            *layout_signals,
            self._exploration.outcome_changed,
            self._exploration.tab_changed,
            self._projection.layout_changed,
            self._projection.coloring_changed,
            word_lists.changed,
        )
        self._update_lasso_mode()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._request_layout()

    def build_request(self) -> SceneRequest | Placeholder:
        model = self._exploration.model
        if model is None:
            return Placeholder(self.tr("Train a run, or open some vectors, to explore them."))
        highlighted_words: tuple[str, ...] = ()
        arrows: tuple[tuple[str, str], ...] = ()
        query_text = ""
        subset = self._projection.subset
        shows_only_lists = subset is not None and subset.follows_lists
        outcome = self._exploration.outcome
        if self._exploration.tab == ExploreTab.WORD_LISTS:
            if self._word_lists.current is not None and not shows_only_lists:
                highlighted_words = select_list_highlights(model, self._word_lists.current)
        elif outcome is not None and outcome.answer is not None and not shows_only_lists:
            highlighted_words = select_answer_highlights(outcome.answer)
            arrows = tuple(outcome.answer.arrows)
            query_text = outcome.query_text
        coloring_mode = self._projection.coloring_mode
        return SceneRequest(
            model=model,
            highlighted_words=highlighted_words,
            arrows=arrows,
            has_subset=subset is not None,
            shows_only_lists=shows_only_lists,
            query_text=query_text,
            coloring_mode=coloring_mode,
            word_lists=self._word_lists.lists if coloring_mode == ColoringMode.WORD_LIST else (),
            layout=self._projection.layout,
            previous_scene=self.scene,
        )

    def get_revision(self) -> object:
        return self._projection.layout

    @staticmethod
    def compute(request: SceneRequest, progress: Progress) -> MapScene | None:
        if request.layout is None:
            return None
        compile_rasterizer()
        return build_map_scene(
            request.model,
            request.layout,
            added_words=() if request.has_subset else request.highlighted_words,
            coloring_mode=request.coloring_mode,
            word_lists=request.word_lists,
            previous=request.previous_scene,
            progress=progress,
        )

    def present_pending(self, request: SceneRequest) -> None:
        self.show_content()
        self._draw_highlights(request)

    def present(self, request: SceneRequest, result: MapScene | None) -> None:
        if result is None:
            return
        self.scene = result
        self._draw_highlights(request)
        self.plot.set_colors(_get_palette(request.coloring_mode))
        legend_labels = [format_value(label) for label in build_legend(result.coloring)]
        if request.coloring_mode == ColoringMode.WORD_LIST and result.coloring.groups.all():
            legend_labels[0] = ""  # No word is outside the lists.
        self.plot.set_legend_labels(legend_labels)
        self.plot.set_labels_all_points(request.has_subset and len(result.words) <= _MAX_FULLY_LABELED_WORDS)
        self.plot.set_axis_labels(result.layout.axis_words)
        self.plot.set_points(
            result.words, result.positions, result.coloring.groups, _TRANSITION_SECONDS, result.index_by_word
        )
        hints = [self.tr("{0:,} of {1:,} words").format(len(result.layout.word_ids), len(request.model.vectors))]
        if len(request.word_lists) > MAX_COLORED_LISTS:
            template = self.tr("Only the first {0} of {1} lists are coloured")
            hints.append(template.format(MAX_COLORED_LISTS, len(request.word_lists)))
        if request.shows_only_lists:
            _, missing_words = resolve_listed_words(request.model, self._word_lists.lists)
            if missing_words:
                hints.append(format_value(describe_missing_words(missing_words)))
        self.set_hint(" · ".join(hints))

    def get_figure_notes(self) -> list[str]:
        if self.scene is None:
            return []
        layout = self.scene.layout
        if layout.axis_words:
            method = self.tr("Word axes")
        elif layout.explained_variance is not None:
            method = "PCA"
        else:
            method = "t-SNE"
        return [method, self.hint_label.text(), format_value(describe_layout_quality(layout))]

    def create_coordinate_loader(self) -> RowLoader | None:
        """The layout's own coordinates, which on word axes are cosines. The plot's are scaled to fill it."""
        scene = self.scene
        if scene is None:
            return None
        header = (self.tr("word"), "x", "y", self.tr("group"))
        group_names = [format_value(label) for label in build_legend(scene.coloring)]

        def load_rows(progress: Progress) -> list[Sequence[Any]]:
            rows: list[Sequence[Any]] = [header]
            for index, (x, y) in enumerate(scene.layout.positions.tolist()):
                rows.append((scene.words[index], x, y, group_names[scene.coloring.groups[index]]))
            return rows

        return load_rows

    def _create_widgets(self) -> None:
        self.options_bar = MapOptionsBar(self._projection)
        self.status_bar = MapStatusBar(self._projection, self._controller)
        self.plot = MapPlot(self._projection.viewport, self._describe_word)
        self.plot.setAccessibleName(self.tr("Map"))
        self.picture_widget = self.plot
        self.lasso_button = create_icon_button(
            "lasso", self.tr("Draw around words to show only those (or hold Shift)"), self._toggle_lasso
        )
        self.lasso_button.setCheckable(True)
        fit_button = create_icon_button("fit-to-screen-outline", self.tr("Show everything"), self.plot.fit_view)
        content = QWidget()
        create_column(self.options_bar, self.plot, self.status_bar, spacing=4, parent=content)
        explanation = self.tr("Drag to pan, scroll to zoom and see more labels, and click a word to ask about it.")
        self.set_content(self.tr("Map"), explanation, content, self.lasso_button, fit_button)

    def _request_layout(self) -> None:
        if self.isVisible():
            self._controller.update_layout()

    def _draw_highlights(self, request: SceneRequest) -> None:
        words = request.highlighted_words
        focus_word = words[0] if words else ""
        self.plot.set_arrows(request.arrows)
        color = None  # A model's color could be mistaken for that of a list.
        if request.coloring_mode != ColoringMode.WORD_LIST:
            color = get_theme().get_role_color(request.model.model_type)
        self.plot.set_highlight(focus_word, words[1:], color)

    def _clear_plot(self) -> None:
        self.scene = None
        self.set_hint("")
        self.plot.set_legend_labels(())
        self.plot.set_axis_labels(())
        self.plot.set_points([], np.zeros((0, 2)), np.zeros(0), 0)

    def _describe_word(self, word: str) -> str:
        return describe_word(self._exploration.model, word)

    def _select_word(self, point_index: int) -> None:
        self._selection.select(self.plot.names[point_index])

    def _select_subset(self, point_indices: np.ndarray) -> None:
        if self.scene is not None:
            self._projection.select_subset(self.scene.word_ids[point_indices])

    def _toggle_lasso(self) -> None:
        self._projection.set_lasso_enabled(self.lasso_button.isChecked())

    def _update_lasso_mode(self) -> None:
        self.lasso_button.setChecked(self._projection.is_lasso_enabled)
        self.plot.set_lasso_enabled(self._projection.is_lasso_enabled)


def _get_palette(coloring_mode: ColoringMode) -> Sequence[str]:
    theme = get_theme()
    match coloring_mode:
        case ColoringMode.CLUSTER:
            return theme.categorical
        case ColoringMode.FREQUENCY:
            return theme.sequential
        case ColoringMode.WORD_LIST:
            return get_list_palette()
