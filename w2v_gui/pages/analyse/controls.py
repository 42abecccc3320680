"""Controls whose value is stored in the `AnalysisModel`."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.models.analysis import AnalysisModel, Choice, TextInput
from w2v_gui.widgets.choices import ChoiceComboBox, SegmentedControl
from w2v_gui.widgets.inputs import create_line_edit

_MAX_TEXT_LENGTH = 100_000  # A pasted word list or paragraph must not be truncated.


class _TextBinding(QObject):
    def __init__(self, analysis: AnalysisModel, name: TextInput, line_edit: QLineEdit) -> None:
        super().__init__(line_edit)
        self._analysis = analysis
        self._name = name
        self._line_edit = line_edit
        self._show_draft()
        line_edit.textChanged.connect(self._store_draft)
        line_edit.editingFinished.connect(self._submit_draft)
        analysis.drafts_changed.connect(self._show_draft)

    def _show_draft(self) -> None:
        draft = self._analysis.get_draft(self._name)
        if self._line_edit.text() != draft:
            self._line_edit.setText(draft)

    def _store_draft(self, text: str) -> None:
        self._analysis.set_draft(self._name, text)

    def _submit_draft(self) -> None:
        self._analysis.submit_text(self._name, self._line_edit.text())


class _ChoiceBinding(QObject):
    def __init__(self, analysis: AnalysisModel, name: Choice, control: SegmentedControl | ChoiceComboBox) -> None:
        super().__init__(control)
        self._analysis = analysis
        self._name = name
        self._control = control
        self._show_choice()
        control.value_selected.connect(self._store_choice)
        analysis.inputs_changed.connect(self._show_choice)

    def _show_choice(self) -> None:
        self._control.set_value(self._analysis.get_choice(self._name, self._control.value))

    def _store_choice(self, value: object) -> None:
        self._analysis.set_choice(self._name, value)


def create_text_input(analysis: AnalysisModel, name: TextInput, description: str) -> QLineEdit:
    """The text is submitted on Enter, and when the box loses the focus."""
    line_edit = create_line_edit(description)
    line_edit.setMaxLength(_MAX_TEXT_LENGTH)
    line_edit.setToolTip(format_tooltip(description))
    _TextBinding(analysis, name, line_edit)
    return line_edit


def create_segmented_choice(
    analysis: AnalysisModel, name: Choice, description: str, options: Mapping[Any, str]
) -> SegmentedControl:
    """The first of `options` is the default."""
    control = SegmentedControl(description, options)
    _ChoiceBinding(analysis, name, control)
    return control


def create_combo_choice(
    analysis: AnalysisModel, name: Choice, description: str, options: Mapping[Any, str]
) -> ChoiceComboBox:
    """The first of `options` is the default."""
    control = ChoiceComboBox(description, options)
    control.setMinimumContentsLength(16)
    _ChoiceBinding(analysis, name, control)
    return control
