"""The neighbour network and the similarity matrix of the query or of word lists."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from w2v_engine.models import Model
from w2v_engine.presentation.projection import build_legend, describe_missing_words
from w2v_engine.progress import Progress
from w2v_engine.queries.relations import EDGES_PER_WORD
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.word_relations import (
    NeighbourNetwork,
    SimilarityMatrix,
    WordSet,
    build_neighbour_network,
    build_similarity_matrix,
    select_list_words,
    select_query_words,
)
from w2v_gui.i18n.formatting import format_value
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.selection import SelectionModel
from w2v_gui.models.word_lists import WordListModel
from w2v_gui.models.word_source import WordSource
from w2v_gui.pages.explore.map_plot import get_list_palette
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.renderers.word_tooltip import describe_word
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.annotated_scatter_plot import AnnotatedScatterPlot
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.choices import SegmentedControl
from w2v_gui.widgets.heat_map import HeatMap
from w2v_gui.widgets.layouts import create_column, create_horizontal_scroll_area
from w2v_gui.widgets.rasterizer import compile_rasterizer

_HORIZONTAL_SCALE = 0.92  # leaves space for the outermost labels


@dataclass(frozen=True)
class RelationRequest:
    model: Model
    revision: int
    query_text: str  # empty if the words come from `source_lists`
    source_lists: tuple[WordList, ...]
    all_lists: tuple[WordList, ...]

    def select_words(self) -> WordSet:
        if self.query_text:
            return select_query_words(self.model, self.query_text)
        return select_list_words(self.model, self.source_lists)


class RelationView[ResultT](AsyncView[RelationRequest, ResultT]):
    def __init__(
        self, scheduler: JobScheduler, selection: SelectionModel, word_lists: WordListModel, state: ExploreState
    ) -> None:
        super().__init__(scheduler)
        self._selection = selection
        self._word_lists = word_lists
        self._exploration = state.exploration
        self._word_source = state.word_source
        self._source_notes: list[str] = []
        source_labels = {
            WordSource.QUERY: self.tr("Query"),
            WordSource.CURRENT_LIST: self.tr("Current list"),
            WordSource.ALL_LISTS: self.tr("All lists"),
        }
        self.source_control = SegmentedControl(self.tr("The words to show"), source_labels)
        self.source_control.value_selected.connect(self._word_source.set_source)
        self._word_source.changed.connect(self._update_source_control)
        self._exploration.model_changed.connect(self._release_result)
        self.observe(self._exploration.model_changed, self._exploration.revision_changed)
        self.observe(self._word_source.changed, selection.changed, word_lists.changed)
        self._update_source_control()
        self._create_widgets()

    def build_request(self) -> RelationRequest | Placeholder:
        model = self._exploration.model
        if model is None:
            return Placeholder(self.tr("Train a run, or open some vectors, to explore them."))
        revision = self._exploration.revision
        all_lists = self._word_lists.lists
        if self._word_source.source is WordSource.QUERY:
            if not self._selection.word:
                return Placeholder(self.tr("Enter a word or a list of words as the query."))
            return RelationRequest(model, revision, self._selection.word, (), all_lists)
        if self._word_lists.current is None:
            return Placeholder(self.tr("Create a word list first."))
        if self._word_source.source is WordSource.CURRENT_LIST:
            return RelationRequest(model, revision, "", (self._word_lists.current,), all_lists)
        return RelationRequest(model, revision, "", all_lists, all_lists)

    def get_figure_notes(self) -> list[str]:
        return [*self._source_notes, self.hint_label.text(), self.accessibleDescription()]

    def _release_result(self) -> None:
        """A slot of the view, so that the connection ends with it."""
        self.computation.clear()

    def _create_widgets(self) -> None:
        raise NotImplementedError

    def _describe_words(self, request: RelationRequest, word_set: WordSet, word_count: int) -> None:
        hints = [self.tr("{0:,} words").format(word_count)]
        if word_set.omitted_count:
            hints.append(self.tr("{0:,} more are not shown").format(word_set.omitted_count))
        if word_set.missing_words:
            hints.append(format_value(describe_missing_words(word_set.missing_words)))
        self.set_hint(" · ".join(hints))
        self._source_notes = []
        if request.source_lists:
            list_names = ", ".join(word_list.name for word_list in request.source_lists)
            self._source_notes = [self.tr("Word lists: {0}").format(list_names)]

    def _update_source_control(self) -> None:
        self.source_control.set_value(self._word_source.source)


class NeighbourNetworkView(RelationView[NeighbourNetwork]):
    @staticmethod
    def compute(request: RelationRequest, progress: Progress) -> NeighbourNetwork:
        compile_rasterizer()
        return build_neighbour_network(request.model, request.select_words(), request.all_lists, progress)

    def present(self, request: RelationRequest, result: NeighbourNetwork) -> None:
        groups = result.coloring.groups
        legend_labels = [""] * len(get_list_palette())
        if groups.any():
            all_labels = build_legend(result.coloring)
            for group in np.unique(groups):
                legend_labels[group] = format_value(all_labels[group])
        self.plot.set_colors((get_theme().muted_text, *get_list_palette()[1:]))
        self.plot.set_legend_labels(legend_labels)
        self.plot.set_points(result.words, result.positions * [_HORIZONTAL_SCALE, 1], groups, 0)
        self.plot.set_edges(result.edges)
        given_words = result.words[: result.word_set.given_count]
        if len(given_words) == 1:
            self.plot.set_highlight(given_words[0], (), None)
        else:
            self.plot.set_highlight("", given_words if len(given_words) < len(result.words) else (), None)
        self.plot.fit_view()
        self._describe_words(request, result.word_set, len(result.words))

    def get_export_rows(self) -> list[Sequence[Any]]:
        """The column names are those that Gephi expects in an edge list."""
        names = self.plot.names
        rows = [(names[source], names[target], cosine) for source, target, cosine in self.plot.edges]
        return [("source", "target", "weight"), *rows]

    def _create_widgets(self) -> None:
        self.plot = AnnotatedScatterPlot(self._describe_word)
        self.plot.setAccessibleName(self.tr("Neighbour network"))
        self.plot.set_labels_all_points(True)
        self.plot.item_clicked.connect(self._select_word)
        self.picture_widget = self.plot
        fit_button = create_icon_button("fit-to-screen-outline", self.tr("Show everything"), self.plot.fit_view)
        explanation = self.tr(
            "Each word is linked to its {0} nearest among those shown, and a single query word to its neighbours. "
            "A thicker line is a higher cosine."
        ).format(EDGES_PER_WORD)
        self.set_content(self.tr("Neighbour network"), explanation, self.plot, self.source_control, fit_button)

    def _describe_word(self, word: str) -> str:
        return describe_word(self._exploration.model, word)

    def _select_word(self, point_index: int) -> None:
        self._selection.select(self.plot.names[point_index])


class SimilarityMatrixView(RelationView[SimilarityMatrix]):
    @staticmethod
    def compute(request: RelationRequest, progress: Progress) -> SimilarityMatrix:
        return build_similarity_matrix(request.model, request.select_words())

    def present(self, request: RelationRequest, result: SimilarityMatrix) -> None:
        self.heat_map.set_values(result.words, result.cosines)
        self.heat_map.setMinimumSize(self.heat_map.get_readable_size())
        self._describe_words(request, result.word_set, len(result.words))

    def get_export_rows(self) -> list[Sequence[Any]]:
        return self.heat_map.get_rows()

    def _create_widgets(self) -> None:
        self.heat_map = HeatMap()
        self.heat_map.setAccessibleName(self.tr("Similarity matrix"))
        self.picture_widget = self.heat_map
        scroll_area = create_horizontal_scroll_area(create_column(self.heat_map))
        explanation = self.tr("Cosine similarity. The words are ordered by average-linkage clustering.")
        self.set_content(self.tr("Similarity matrix"), explanation, scroll_area, self.source_control)
