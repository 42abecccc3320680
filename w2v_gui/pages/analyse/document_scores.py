"""Scores each document on a word list or an axis: the group means, and the highest and lowest documents."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.messages import Message
from w2v_engine.presentation import scores as score_specs
from w2v_engine.presentation.method.analyses import AnalysisMethod, describe_scores_method
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress, split_progress
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.scores import (
    Axis,
    ListMeasure,
    ScoresResult,
    ScoreSummary,
    export_scores,
    score_documents,
    summarize_scores,
)
from w2v_engine.workflows.search import DocumentExcerpt
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.word_list_entry import extend_word_list
from w2v_gui.controllers.context import AppContext
from w2v_gui.models.analysis import Choice, DocumentTarget, TextInput
from w2v_gui.pages.analyse.base_view import AnalysisSource, AnalysisView
from w2v_gui.pages.analyse.category_chart import CategoryChart
from w2v_gui.pages.analyse.controls import create_segmented_choice
from w2v_gui.pages.analyse.excerpt_list import ExcerptList
from w2v_gui.pages.analyse.input_bars import ScoreSource, get_score_source
from w2v_gui.pages.analyse.linked_table import LinkedTable
from w2v_gui.views.async_view import Placeholder
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row

_LISTED_DOCUMENT_COUNT = 20


class MeansDisplay(StrEnum):
    CHART = auto()
    TABLE = auto()


class ScoreOrder(StrEnum):
    HIGHEST = auto()
    LOWEST = auto()


@dataclass(frozen=True)
class ScoresRequest:
    source: AnalysisSource
    scale: WordList | Axis
    measure: ListMeasure
    group: str | None


class DocumentScores(NamedTuple):
    corpus: Corpus
    scores: ScoresResult
    summary: ScoreSummary
    group: str | None


class _ScoresView(AnalysisView[ScoresRequest, DocumentScores]):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, ScoresRequest)
        self.observe(context.word_lists.changed)

    def build_request(self) -> ScoresRequest | Placeholder:
        source = self.get_source()
        if isinstance(source, Placeholder):
            return source
        scale = self._get_scale()
        if isinstance(scale, Placeholder):
            return scale
        measure = self.analysis.get_choice(Choice.LIST_MEASURE, ListMeasure.RATE)
        return ScoresRequest(source, scale, measure, self.analysis.get_choice(Choice.SCORE_GROUP))

    @staticmethod
    def compute(request: ScoresRequest, progress: Progress) -> DocumentScores:
        source = request.source
        scale = request.scale
        score_progress = split_progress(progress, 0, 2)
        if isinstance(scale, Axis):
            scores = score_documents(source.model, source.corpus, axis=scale, progress=score_progress)
        else:
            scores = score_documents(source.model, source.corpus, [scale], None, request.measure, score_progress)
        summary = summarize_scores(
            source.corpus,
            scores.columns[0],
            source.grouping,
            top=_LISTED_DOCUMENT_COUNT,
            group=request.group,
            progress=split_progress(progress, 1, 2),
        )
        return DocumentScores(source.corpus, scores, summary, request.group)

    def describe_method(self, request: ScoresRequest, result: DocumentScores) -> AnalysisMethod:
        return describe_scores_method(request.source.model, request.source.grouping, request.scale, request.measure)

    def _get_scale(self) -> WordList | Axis | Placeholder:
        score_source = get_score_source(self.analysis, self.context.word_lists)
        if isinstance(score_source, WordList):
            return score_source
        if score_source == ScoreSource.AXIS:
            return self.get_axis()
        words = self.get_words(TextInput.LIST_WORDS)
        if not words:
            return Placeholder(self.tr("Type the words to count, and press Enter. Or score by an axis."))
        return extend_word_list(WordList(""), list(words))


class GroupMeansView(_ScoresView):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.chart = CategoryChart()
        self.table = LinkedTable()
        options = {MeansDisplay.CHART: self.tr("Chart"), MeansDisplay.TABLE: self.tr("Table")}
        self.display_control = create_segmented_choice(self.analysis, Choice.MEANS_DISPLAY, self.tr("Show as"), options)
        explanation = self.tr(
            "The mean score of each group's documents, with its 95% confidence interval. "
            "Click a group for its documents."
        )
        body = self.create_body(self.chart, self.table)
        self.set_content(self.tr("Group means"), explanation, body, self.display_control)
        self.display_control.value_selected.connect(self.redraw_result)
        self.chart.category_clicked.connect(self._select_group)
        self.table.link_activated.connect(self._select_group)

    def draw_result(self, result: DocumentScores) -> None:
        summary = result.summary
        self.show_summary([score_specs.describe_mean_difference(summary), *result.scores.notices, *summary.notices])
        is_chart = self.display_control.value == MeansDisplay.CHART
        self.chart.setVisible(is_chart)
        self.table.setVisible(not is_chart)
        self.picture_widget = self.chart if is_chart else None
        self.chart.render_spec(score_specs.build_means_chart(summary))
        self.table.render_spec(score_specs.build_means_table(summary))

    def get_export_table(self, result: DocumentScores) -> TableSpec:
        return score_specs.build_means_table(result.summary)

    def _select_group(self, group_index: int) -> None:
        grouping = self.result.summary.grouping if self.result else None
        if grouping is not None and grouping is self.analysis.grouping:
            self.analysis.set_choice(Choice.SCORE_GROUP, grouping.names[group_index])


class RankedDocumentsView(_ScoresView):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.excerpt_list = ExcerptList(self.tr("Documents"))
        options = {ScoreOrder.HIGHEST: self.tr("Highest"), ScoreOrder.LOWEST: self.tr("Lowest")}
        self.order_control = create_segmented_choice(self.analysis, Choice.SCORE_ORDER, self.tr("Order"), options)
        self.all_groups_button = create_button(self.tr("Show all groups"), self._clear_group)
        self.export_scores_button = create_button(self.tr("Export all scores…"), self._export_scores)
        content = QWidget()
        button_row = create_row(self.all_groups_button, STRETCH, self.export_scores_button)
        create_column(self.excerpt_list, button_row, parent=content)
        explanation = self.tr("The words that contribute most to a score are marked. Click a score for its document.")
        self.set_content(self.tr("Documents"), explanation, content, self.order_control)
        self.order_control.value_selected.connect(self.redraw_result)
        self.excerpt_list.excerpt_activated.connect(self._open_document)

    def draw_result(self, result: DocumentScores) -> None:
        self.set_hint(result.group or "")
        self.all_groups_button.setVisible(result.group is not None)
        self.excerpt_list.set_excerpts(self._get_excerpts(result))

    def get_export_table(self, result: DocumentScores) -> TableSpec:
        return score_specs.build_excerpts_table(self._get_excerpts(result), Message("Documents"))

    def _get_excerpts(self, result: DocumentScores) -> list[DocumentExcerpt]:
        if self.order_control.value == ScoreOrder.HIGHEST:
            return result.summary.highest
        return result.summary.lowest

    def _clear_group(self) -> None:
        self.analysis.set_choice(Choice.SCORE_GROUP, None)

    def _open_document(self, index: int) -> None:
        assert self.result is not None
        excerpt = self._get_excerpts(self.result)[index]
        words = self.result.summary.column.words or [word for word, _ in excerpt.contributions]
        self.analysis.open_document(DocumentTarget(excerpt.document, tuple(words), excerpt.sentence))

    def _export_scores(self) -> None:
        assert self.result is not None
        self.record_method()
        dialogs = self.context.dialogs
        dialogs.export_file(self.tr("Scores"), dialogs.get_table_file_types(), partial(_write_scores, self.result))


def _write_scores(result: DocumentScores, path: Path, sources: ProtectedSources, progress: Progress) -> None:
    export_scores(path, result.corpus, result.scores, sources)
