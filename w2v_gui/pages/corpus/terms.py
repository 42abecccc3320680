"""The terms that the segmenter gets wrong. Accepting one adds it to the protected words."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from w2v_engine.presentation.terms import build_terms_table, format_examples
from w2v_engine.progress import Progress
from w2v_engine.workflows.terms import TermsResult
from w2v_gui.controllers.terms import TermsController, TermsRequest, TermStatus, compute_terms
from w2v_gui.i18n.formatting import format_tooltip, format_value, translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.reading import ReadingModel
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.labels import ElidedLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row
from w2v_gui.widgets.table import DataTable, TableColumn

_STATUS_COLUMN = 1
_COLLAPSED_HEIGHT = 130
_UNLIMITED_HEIGHT = (1 << 24) - 1  # QWIDGETSIZE_MAX, which PySide6 does not export
_EXAMPLE_SEPARATOR = "\N{EM SPACE}|\N{EM SPACE}"


class TermTable(DataTable):
    """The first cell of each row is a term."""

    accept_requested = Signal()
    reject_requested = Signal()

    @property
    def words(self) -> list[str]:
        return [row[0] for row in self.rows]

    @property
    def selected_words(self) -> list[str]:
        return [row[0] for row in self.selected_rows]

    def select_word(self, word: str) -> None:
        flags = self.selectionModel().SelectionFlag
        index = self.model().index(self.words.index(word), 0)
        self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept_requested.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.reject_requested.emit()
        else:
            super().keyPressEvent(event)


class TermsView(AsyncView[TermsRequest, TermsResult]):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, reading_model: ReadingModel, terms: TermsController
    ) -> None:
        super().__init__(scheduler, terms.computation)
        self._project = project
        self._terms = terms
        self._result: TermsResult | None = None
        self._statuses: dict[str, TermStatus] = {}  # as displayed

        self.table = TermTable(self.tr("Suggested terms"))
        self.table.accept_requested.connect(self._accept_selection)
        self.table.reject_requested.connect(self._reject_selection)
        self.table.selectionModel().selectionChanged.connect(self._update_selection_controls)
        self.table.model().modelReset.connect(self._update_selection_controls)
        self.table.row_activated.connect(lambda row: reading_model.set_query_text(row[0]))
        self.example_label = ElidedLabel(font_size=12, is_muted=True)
        self.accept_button = create_button(self.tr("Accept"), self._accept_selection)
        self.reject_button = create_button(self.tr("Reject"), self._reject_selection)
        self.accept_all_button = create_button(self.tr("Accept all"), self._accept_undecided)
        self.reject_all_button = create_button(self.tr("Reject all"), self._reject_undecided)
        for button in (self.accept_all_button, self.reject_all_button):
            button.setToolTip(format_tooltip(self.tr("Applies to the terms that are not yet accepted or rejected.")))
        button_row = create_row(
            self.accept_button, self.reject_button, STRETCH, self.accept_all_button, self.reject_all_button
        )
        content = QWidget()
        create_column(self.table, self.example_label, button_row, spacing=6, parent=content)
        explanation = self.tr(
            "Names and terms that are split or joined to a neighbour. Accepted terms become protected words. "
            "Repairs estimates the occurrences that accepting corrects, and Risks those where it breaks another word."
        )
        self.set_content(self.tr("Suggested terms"), explanation, content)
        self.observe(project.corpus_changed)
        project.corpus_changed.connect(self._hide_outdated_terms)
        terms.statuses_changed.connect(self._update_statuses)
        self._hide_outdated_terms()

    def build_request(self) -> TermsRequest | Placeholder:
        if self._project.corpus is None:
            return Placeholder(self.tr("Term discovery needs the text."))
        return TermsRequest(self._project.corpus)

    @staticmethod
    def compute(request: TermsRequest, progress: Progress) -> TermsResult:
        return compute_terms(request, progress)

    def present(self, request: TermsRequest, result: TermsResult) -> None:
        self._result = result
        self._statuses = {}
        if result.notices:
            self.present_placeholder(Placeholder(translate_message(result.notices[0])))
        self._update_statuses()
        self._update_height()

    def set_maximized(self, is_maximized: bool) -> None:
        super().set_maximized(is_maximized)
        self._update_height()

    def _update_height(self) -> None:
        """An empty result leaves its space to the neighbouring panel."""
        is_collapsed = self._result is not None and not self._result.words and not self._is_maximized
        self.setMaximumHeight(_COLLAPSED_HEIGHT if is_collapsed else _UNLIMITED_HEIGHT)

    def _hide_outdated_terms(self) -> None:
        response = self.computation.response
        if response is None or response.request.corpus is not self._project.corpus:
            self._result = None
            self.present_placeholder(Placeholder(self.tr("Finding terms…")))

    def _update_statuses(self) -> None:
        if not self._result:
            return
        statuses = {word: self._terms.get_status(word) for word in self._result.words}
        if statuses == self._statuses:
            return
        self._statuses = statuses
        self._fill_table(self._result)
        has_undecided_terms = TermStatus.UNDECIDED in statuses.values()
        self.accept_all_button.setEnabled(has_undecided_terms)
        self.reject_all_button.setEnabled(has_undecided_terms)
        accepted_count = list(statuses.values()).count(TermStatus.ACCEPTED)
        self.set_hint(self.tr("{0} of {1} accepted").format(accepted_count, len(statuses)))

    def _fill_table(self, result: TermsResult) -> None:
        labels = {
            TermStatus.UNDECIDED: "",
            TermStatus.ACCEPTED: self.tr("✓ accepted"),
            TermStatus.REJECTED: self.tr("✗ rejected"),
        }
        spec = build_terms_table(result)
        columns = [TableColumn(format_value(column.title), column.number_format) for column in spec.columns]
        columns.insert(_STATUS_COLUMN, TableColumn(self.tr("Status")))
        rows = [list(row) for row in spec.rows]
        for row, status in zip(rows, self._statuses.values(), strict=True):
            row.insert(_STATUS_COLUMN, labels[status])
        self.table.set_rows(rows, columns)

    def _update_selection_controls(self) -> None:
        words = self.table.selected_words
        self.accept_button.setEnabled(bool(words))
        self.reject_button.setEnabled(bool(words))
        text = self.tr("Select a term to see examples. Enter accepts it, and Delete rejects it.")
        for term in self._result or ():
            if term.term in words[:1]:
                text = _EXAMPLE_SEPARATOR.join(format_examples(term))
        self.example_label.setText(text)

    def _accept_selection(self) -> None:
        self._decide_selection(self._terms.accept_words)

    def _reject_selection(self) -> None:
        self._decide_selection(self._terms.reject_words)

    def _decide_selection(self, decide: Callable[[Sequence[str]], None]) -> None:
        """Apply `decide` to the selected terms, and select the term after them."""
        selected_words = self.table.selected_words
        if not selected_words:
            return
        words = self.table.words
        next_index = min(max(map(words.index, selected_words)) + 1, len(words) - 1)
        self.table.setFocus()  # The button that has the focus is disabled while the rows are replaced.
        decide(selected_words)
        self.table.select_word(words[next_index])

    def _accept_undecided(self) -> None:
        self._terms.accept_words(self._get_undecided_words())

    def _reject_undecided(self) -> None:
        self._terms.reject_words(self._get_undecided_words())

    def _get_undecided_words(self) -> list[str]:
        return [word for word, status in self._statuses.items() if status is TermStatus.UNDECIDED]
