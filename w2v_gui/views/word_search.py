"""Selects a word by typing, with completion and a back and forward history."""

from functools import partial

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.style.icons import get_icon
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.layouts import create_row


class WordSearchBox(QWidget):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, selection: SelectionModel) -> None:
        super().__init__()
        self._project = project
        self._selection = selection
        self._completion_runner = scheduler.create_runner(owner=self)

        self.back_button = create_icon_button(
            "arrow-left", self.tr("Back to the last word"), partial(selection.move_in_history, -1)
        )
        self.forward_button = create_icon_button(
            "arrow-right", self.tr("Forward to the next word"), partial(selection.move_in_history, 1)
        )
        self.line_edit = create_line_edit(self.tr("Find a word"))
        self.line_edit.setFixedWidth(190)
        self.line_edit.addAction(get_icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.line_edit.textEdited.connect(self._request_completions)
        self.line_edit.returnPressed.connect(self._select_typed_word)
        self._completion_model = QStringListModel(self)
        self.completer = QCompleter(self._completion_model, self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.setWidget(self.line_edit)
        self.completer.activated.connect(self._select_word)
        create_row(self.back_button, self.forward_button, self.line_edit, spacing=2, parent=self)

        selection.changed.connect(self._show_selection)
        self._show_selection()

    def focus_editor(self) -> None:
        self.line_edit.setFocus()
        self.line_edit.selectAll()

    def _show_selection(self) -> None:
        self.line_edit.setText(self._selection.word)
        self.back_button.setEnabled(self._selection.can_move_in_history(-1))
        self.forward_button.setEnabled(self._selection.can_move_in_history(1))

    def _request_completions(self, prefix: str) -> None:
        models = self._project.visible_models
        if not models or not prefix.strip():
            self._clear_completions()
            return
        parser = models[-1].query_parser
        self._completion_runner.submit(lambda _: parser.complete_prefix(prefix), self._show_completions)

    def _clear_completions(self) -> None:
        self._completion_runner.cancel()
        self._show_completions([])

    def _show_completions(self, words: list[str]) -> None:
        self._completion_model.setStringList(words)
        popup = self.completer.popup()
        assert popup is not None
        if words and self.line_edit.hasFocus():
            self.completer.complete()
            popup.setCurrentIndex(QModelIndex())  # Enter selects the typed text until an arrow key picks a row.
        else:
            popup.hide()

    def _select_typed_word(self) -> None:
        popup = self.completer.popup()
        assert popup is not None
        if popup.isVisible() and popup.currentIndex().isValid():
            return  # The completer emits `activated` for the same key press.
        self._select_word(self.line_edit.text())

    def _select_word(self, query_text: str) -> None:
        self._clear_completions()
        self._selection.select(query_text)
        self._show_selection()  # The text may be another spelling of the word that was already selected.
        self.line_edit.selectAll()
