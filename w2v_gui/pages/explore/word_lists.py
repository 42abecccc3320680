"""Edits a word list by accepting and rejecting suggestions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Model
from w2v_engine.progress import Progress
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.contexts import query_concordance
from w2v_engine.workflows.exports import iterate_word_list_rows
from w2v_engine.workflows.word_lists import import_word_lists, suggest_list_words
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.word_lists import WordListModel
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.style.roles import StyleRole
from w2v_gui.views.async_view import AsyncView
from w2v_gui.widgets.buttons import create_button, create_icon_button
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row
from w2v_gui.widgets.table import DataTable, TableColumn

_SUGGESTION_COUNT = 25


@dataclass(frozen=True)
class SuggestionRequest:
    model: Model | None
    revision: int
    word_list: WordList | None
    # Stays first if it is suggested again, so that the word does not change while the user is reading it.
    pinned_word: str = field(compare=False)


class WordListView(AsyncView[SuggestionRequest, list[str]]):
    def __init__(
        self,
        scheduler: JobScheduler,
        project: ProjectModel,
        word_lists: WordListModel,
        dialogs: DialogService,
        state: ExploreState,
    ) -> None:
        super().__init__(scheduler, state.suggestion_computation)
        self._project = project
        self._word_lists = word_lists
        self._dialogs = dialogs
        self._exploration = state.exploration
        self._controller = state.word_list_controller
        self._example_runner = scheduler.create_runner(owner=self)
        self._suggested_words: list[str] = []
        self._create_widgets()
        self._create_shortcuts()

        self.list_combo_box.value_selected.connect(word_lists.set_current_index)
        self.word_edit.textChanged.connect(self._exploration.set_word_list_draft)
        self.word_edit.returnPressed.connect(self._submit_draft)
        self.suggestion_table.selectionModel().selectionChanged.connect(self._request_example)
        word_lists.undo_stack.canUndoChanged.connect(self.undo_button.setEnabled)
        word_lists.changed.connect(self._update_lists)
        self._exploration.model_changed.connect(self._update_lists)
        self._exploration.drafts_changed.connect(self._update_draft)
        project.corpus_changed.connect(self._request_example)
        self.observe(word_lists.changed, self._exploration.model_changed, self._exploration.revision_changed)

        self.undo_button.setEnabled(word_lists.undo_stack.canUndo())
        self._update_draft()
        self._update_lists()
        self.show_content()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._request_example()

    def build_request(self) -> SuggestionRequest:
        rows = self.suggestion_table.rows
        pinned_word = rows[0][0] if rows else ""
        exploration = self._exploration
        return SuggestionRequest(exploration.model, exploration.revision, self._word_lists.current, pinned_word)

    @staticmethod
    def compute(request: SuggestionRequest, progress: Progress) -> list[str]:
        if request.model is None or request.word_list is None:
            return []
        result = suggest_list_words(request.model, request.word_list, _SUGGESTION_COUNT)
        words = [suggestion.word for suggestion in result.suggestions]
        if request.pinned_word in words:
            words.remove(request.pinned_word)
            words.insert(0, request.pinned_word)
        return words

    def present(self, request: SuggestionRequest, result: list[str]) -> None:
        self._suggested_words = result
        self._update_suggestions()

    def get_export_rows(self) -> list[Sequence[Any]]:
        return list(iterate_word_list_rows(self._word_lists.lists))

    def _create_widgets(self) -> None:
        self.word_edit = create_line_edit(self.tr("Type a few words, and press Enter"))
        self.suggestion_table = DataTable(self.tr("Suggestions"), TableColumn(self.tr("Suggestions")))
        self.accepted_table = DataTable(self.tr("In the list"))
        self.accepted_table.setToolTip(format_tooltip(self.tr("Delete takes a word out of the list.")))
        self.example_label = PlainLabel(font_size=12, has_word_wrap=True)
        self.example_label.setFixedHeight(56)
        self.example_label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.accept_button = create_button(self.tr("Accept"), self._accept_suggestions, StyleRole.PRIMARY)
        self.reject_button = create_button(self.tr("Reject"), self._reject_suggestions)
        self.undo_button = create_button(self.tr("Undo"), self._word_lists.undo_stack.undo)
        key_help = self.tr("Keys: → accepts, ← rejects, Ctrl+Z undoes.")
        content = QWidget()
        create_column(
            self._create_list_row(),
            self.word_edit,
            create_row(self.suggestion_table, self.accepted_table),
            self.example_label,
            create_row(self.accept_button, self.reject_button, STRETCH, self.undo_button),
            PlainLabel(key_help, font_size=12, is_muted=True, has_word_wrap=True),
            parent=content,
        )
        explanation = self.tr("Each word that you accept or reject improves the suggestions.")
        self.set_content(self.tr("Word lists"), explanation, content)

    def _create_list_row(self) -> QLayout:
        self.list_combo_box = ChoiceComboBox(self.tr("The list to work on"))
        self.new_button = create_icon_button("plus", self.tr("Start a new list"), self._start_list)
        self.rename_button = create_icon_button("pencil-outline", self.tr("Rename this list"), self._rename_list)
        self.remove_button = create_icon_button(
            "delete-outline", self.tr("Remove this list"), self._word_lists.remove_current
        )
        self.import_button = create_icon_button(
            "folder-open-outline", self.tr("Import lists from a spreadsheet"), self._import_lists
        )
        layout = create_row(
            self.list_combo_box, self.new_button, self.rename_button, self.remove_button, self.import_button, spacing=2
        )
        layout.setStretch(0, 1)
        return layout

    def _create_shortcuts(self) -> None:
        _add_shortcut(self.suggestion_table, ("Right", "Y", "Return", "Enter"), self._accept_suggestions)
        _add_shortcut(self.suggestion_table, ("Left", "N", "Delete", "Backspace"), self._reject_suggestions)
        _add_shortcut(self.accepted_table, ("Delete", "Backspace"), self._reject_accepted_words)
        undo_shortcut = QShortcut(QKeySequence.StandardKey.Undo, self)
        undo_shortcut.activated.connect(self._word_lists.undo_stack.undo)

    def _update_draft(self) -> None:
        if self.word_edit.text() != self._exploration.word_list_draft:
            self.word_edit.setText(self._exploration.word_list_draft)

    def _update_lists(self) -> None:
        lists = self._word_lists.lists
        names = [word_list.name or self.tr("New list") for word_list in lists]
        self.list_combo_box.set_options(dict(enumerate(names)))
        self.list_combo_box.set_value(self._word_lists.current_index)
        for control in (self.list_combo_box, self.rename_button, self.remove_button):
            control.setEnabled(bool(lists))
        self._update_accepted_words()
        self._update_suggestions()

    def _update_accepted_words(self) -> None:
        """Each row is (label, word). Only the label is displayed."""
        word_list = self._word_lists.current or WordList("")
        model = self._exploration.model
        unknown_template = self.tr("{0} (not in this run)")
        rows = []
        for word in reversed(word_list.accepted):
            is_unknown = model is not None and not model.query_parser.find_word(word)
            label = unknown_template.format(word) if is_unknown else word
            rows.append((label, word))
        self.accepted_table.set_rows(rows, [TableColumn(self.tr("In the list: {0:,}").format(len(rows)))])

    def _update_suggestions(self) -> None:
        """Hide a word as soon as it is accepted or rejected, before the new suggestions arrive."""
        word_list = self._word_lists.current or WordList("")
        decided_words = {*word_list.accepted, *word_list.rejected}
        rows = [(word,) for word in self._suggested_words if word not in decided_words]
        self.suggestion_table.set_rows(rows)
        self.suggestion_table.selectRow(0)
        self.accept_button.setEnabled(bool(rows))
        self.reject_button.setEnabled(bool(rows))
        if not rows:
            self._request_example()

    def _request_example(self) -> None:
        """Show a sentence with the selected suggestion, which is hard to judge out of context."""
        corpus = self._project.get_corpus(self._exploration.model)
        words = self._get_selected_suggestions()
        if corpus is None or not words or not self.isVisible():
            self._example_runner.cancel()
            self.example_label.clear()
            return
        self._example_runner.submit(partial(_find_example, corpus, words[0]), self.example_label.setText)

    def _get_selected_suggestions(self) -> list[str]:
        return [row[0] for row in self.suggestion_table.selected_rows]

    def _accept_suggestions(self) -> None:
        self._controller.accept_words(self._get_selected_suggestions())

    def _reject_suggestions(self) -> None:
        self._controller.reject_words(self._get_selected_suggestions())

    def _reject_accepted_words(self) -> None:
        self._controller.reject_words([word for _, word in self.accepted_table.selected_rows])

    def _submit_draft(self) -> None:
        if self._controller.submit_draft():
            self.suggestion_table.setFocus()

    def _start_list(self) -> None:
        self._controller.add_empty_list()
        self.word_edit.setFocus()

    def _rename_list(self) -> None:
        self._dialogs.ask_name(self.list_combo_box.currentText(), self._controller.rename_current_list)

    def _import_lists(self) -> None:
        self._dialogs.load_files(self.tr("Import lists"), import_word_lists, self._controller.add_imported_lists)


def _add_shortcut(table: DataTable, keys: Sequence[str], on_activated: Callable[[], None]) -> None:
    shortcut = QShortcut(table)
    shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
    shortcut.setKeys([QKeySequence(key) for key in keys])
    shortcut.activated.connect(on_activated)


def _find_example(corpus: Corpus, word: str, progress: Progress) -> str:
    passages = query_concordance(corpus, word, 1, progress).passages
    return passages[0].text if passages else ""
