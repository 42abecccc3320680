"""Edits the list-valued reading options as text, one list at a time."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from w2v_engine.corpus.stop_words import get_stop_words
from w2v_engine.readers.encoding import read_small_text
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.controllers.reading import ReadingController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.models.rule_list_draft import LIST_PARAMETERS
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row

_MIN_EDITOR_HEIGHT = 70


class RuleListEditor(QWidget):
    def __init__(self, reading: ReadingController, dialogs: DialogService) -> None:
        super().__init__()
        self._reading = reading
        self._dialogs = dialogs
        list_labels = {name: translate_message(parameter.label) for name, parameter in LIST_PARAMETERS.items()}
        self.list_combo_box = ChoiceComboBox(self.tr("Lists of words"), list_labels)
        self.list_combo_box.value_selected.connect(reading.select_list)
        self.text_edit = QPlainTextEdit()
        self.text_edit.setTabChangesFocus(True)
        self.text_edit.setMinimumHeight(_MIN_EDITOR_HEIGHT)
        self.text_edit.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.text_edit.textChanged.connect(self._report_edit)
        self.notice_label = PlainLabel(font_size=12, has_word_wrap=True)
        set_style_role(self.notice_label, StyleRole.WARNING)
        self.load_button = create_button(self.tr("Load…"), self._load_files)
        self.stop_words_button = create_button(self.tr("Add the usual ones"), self._add_built_in_stop_words)
        button_row = create_row(self.load_button, self.stop_words_button, STRETCH)
        layout = create_column(self.list_combo_box, self.text_edit, self.notice_label, button_row, parent=self)
        layout.setStretchFactor(self.text_edit, 1)

        reading.draft.changed.connect(self._show_draft)
        self._show_draft()

    def _show_draft(self) -> None:
        draft = self._reading.draft
        self.list_combo_box.set_value(draft.list_name)
        if draft.text != self.text_edit.toPlainText():
            with QSignalBlocker(self.text_edit):
                self.text_edit.setPlainText(draft.text)
        explanation = translate_message(LIST_PARAMETERS[draft.list_name].help)
        self.text_edit.setPlaceholderText(explanation)
        self.text_edit.setAccessibleName(explanation)
        self.stop_words_button.setVisible(draft.list_name == "stop_words")
        self.notice_label.setText(translate_message(draft.notice) if draft.notice else "")
        self.notice_label.setVisible(draft.notice is not None)

    def _report_edit(self) -> None:
        self._reading.edit_draft(self.text_edit.toPlainText())

    def _load_files(self) -> None:
        self._dialogs.load_files(self.tr("Load a list"), read_small_text, self._reading.append_to_draft)

    def _add_built_in_stop_words(self) -> None:
        self._reading.append_to_draft(sorted(get_stop_words()))
