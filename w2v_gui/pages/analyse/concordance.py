"""Every occurrence of a word, keyword in context, with its document."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, override

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.presentation.scores import build_occurrences_table
from w2v_engine.presentation.specs import iterate_table_rows
from w2v_engine.progress import Progress, split_progress
from w2v_engine.workflows.grouping import Grouping
from w2v_engine.workflows.search import OccurrencesResult, describe_document, list_occurrences
from w2v_gui.controllers.context import AppContext
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.models.analysis import ConcordanceTarget, DocumentTarget, TextInput
from w2v_gui.pages.analyse.base_view import AnalysisView
from w2v_gui.pages.analyse.controls import create_text_input
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import Placeholder
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.panel import RowLoader
from w2v_gui.widgets.table import DataTable, TableColumn

MAX_DISPLAYED_LINE_COUNT = 10_000  # Sorting more would block the GUI thread. Filters and exports cover all lines.
_LEFT_COLUMN = 1
_KEYWORD_COLUMN = 2
_SORT_UNIT = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+")  # a Chinese character, or another script's word


@dataclass(frozen=True)
class OccurrencesRequest:
    corpus: Corpus
    grouping: Grouping | None
    target: ConcordanceTarget
    line_filter: str


class ConcordanceLines(NamedTuple):
    rows: list[Sequence[Any]]  # (document label, left, keyword, right, DocumentTarget)
    total_count: int


class _KeyedText(str):
    """A table cell that sorts by `sort_key`."""

    sort_key: Any

    def __lt__(self, other: Any) -> bool:
        return bool(self.sort_key < other.sort_key)


class _ContextDelegate(QStyledItemDelegate):
    """Aligns the left context with the keyword, and emphasizes the keyword."""

    @override
    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        if index.column() == _LEFT_COLUMN:
            option.displayAlignment = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            option.textElideMode = Qt.TextElideMode.ElideLeft
        elif index.column() == _KEYWORD_COLUMN:
            option.displayAlignment = Qt.AlignmentFlag.AlignCenter
            option.backgroundBrush = QBrush(QColor(get_theme().highlight_fill))


class OccurrencesView(AnalysisView[OccurrencesRequest, ConcordanceLines]):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, OccurrencesRequest)
        title = self.tr("Concordance")
        self.table = DataTable(
            title,
            TableColumn(self.tr("Document"), max_width=170),
            TableColumn(self.tr("Left context"), explanation=self.tr("Sorts by the words nearest to the keyword")),
            TableColumn(self.tr("Word")),
            TableColumn(self.tr("Right context")),
        )
        self.table.setItemDelegate(_ContextDelegate(self.table))
        self.filter_edit = create_text_input(self.analysis, TextInput.LINE_FILTER, self.tr("Filter the lines"))
        self.filter_edit.setFixedWidth(170)
        description = self.tr("Close the concordance")
        self.close_button = create_icon_button("close", description, self.analysis.close_concordance)
        explanation = self.tr("One line for each occurrence. Click a heading to sort, or a line for its document.")
        self.set_content(title, explanation, self.table, self.filter_edit, self.close_button)
        self.table.row_activated.connect(self._open_document)
        self.observe(self.analysis.targets_changed)

    def build_request(self) -> OccurrencesRequest | Placeholder:
        target = self.analysis.concordance_target
        if target is None:
            return Placeholder("")
        source = self.get_source()
        if isinstance(source, Placeholder):
            return source
        return OccurrencesRequest(source.corpus, source.grouping, target, self.analysis.get_text(TextInput.LINE_FILTER))

    @staticmethod
    def compute(request: OccurrencesRequest, progress: Progress) -> ConcordanceLines:
        result = _list_matching_lines(request, MAX_DISPLAYED_LINE_COUNT, progress)
        target = request.target
        marked_words = (result.word, target.collocate) if target.collocate else (result.word,)
        rows: list[Sequence[Any]] = []
        for line in result.occurrences:
            label = _create_keyed_text(describe_document(request.corpus, line.document), line.document)
            left = _create_keyed_text(line.left, _SORT_UNIT.findall(line.left.casefold())[::-1])
            right = _create_keyed_text(line.right, _SORT_UNIT.findall(line.right.casefold()))
            rows.append((label, left, line.keyword, right, DocumentTarget(line.document, marked_words, line.sentence)))
        return ConcordanceLines(rows, result.total_count)

    def present(self, request: OccurrencesRequest, result: ConcordanceLines) -> None:
        target = request.target
        words = f"{target.word} + {target.collocate}" if target.collocate else target.word
        if len(result.rows) < result.total_count:
            template = self.tr("{0:,} of {1:,} lines; the filter and the export cover all")
        else:
            template = self.tr("lines: {1:,}")
        count_text = template.format(len(result.rows), result.total_count)
        self.set_hint(" · ".join(filter(None, [words, target.group, count_text])))
        self.table.set_rows(result.rows)
        self.table.scrollToTop()

    def create_row_loader(self) -> RowLoader | None:
        """Export all matching lines with their documents' fields, not only the displayed ones."""
        request = self.computation.request
        return None if request is None else partial(_load_rows, request)

    def _open_document(self, row: Sequence[Any]) -> None:
        self.analysis.open_document(row[-1])


def _create_keyed_text(text: str, sort_key: object) -> _KeyedText:
    cell = _KeyedText(text)
    cell.sort_key = sort_key
    return cell


def _list_matching_lines(request: OccurrencesRequest, max_count: int | None, progress: Progress) -> OccurrencesResult:
    """The filter matches the line or its document's label, ignoring case."""
    target = request.target
    corpus = request.corpus
    list_lines = partial(list_occurrences, corpus, target.word, request.grouping, target.group, target.collocate)
    if not request.line_filter:
        return list_lines(max_count=max_count, progress=progress)
    result = list_lines(progress=split_progress(progress, 0, 2))
    pattern = request.line_filter.casefold()
    matches = []
    for index, line in enumerate(result.occurrences):
        progress((1 + index / len(result.occurrences)) / 2)
        text = f"{describe_document(corpus, line.document)}\n{line.left}{line.keyword}{line.right}"
        if pattern in text.casefold():
            matches.append(line)
    return replace(result, occurrences=matches[:max_count], total_count=len(matches))


def _load_rows(request: OccurrencesRequest, progress: Progress) -> list[Sequence[Any]]:
    table = build_occurrences_table(request.corpus, _list_matching_lines(request, None, progress))
    return list(iterate_table_rows(table, translate_message))
