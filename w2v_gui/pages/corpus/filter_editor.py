"""The control for the `where` reading option."""

import re

from PySide6.QtWidgets import QWidget

from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.errors import UserError
from w2v_gui.controllers.reading import ReadingController
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_column

_CONDITION_SEPARATOR = re.compile("[;；]")
_MAX_LISTED_FIELDS = 8


class FilterEditor(QWidget):
    """Takes conditions such as `party=Whig; year=1840..1850`, and lists the fields below them."""

    def __init__(self, reading: ReadingController) -> None:
        super().__init__()
        self._reading = reading
        self._shown_conditions: tuple[tuple[str, str], ...] = ()
        self.line_edit = create_line_edit(self.tr("field=value; field=1..5"))
        self.hint_label = PlainLabel(font_size=12, is_muted=True, has_word_wrap=True)
        create_column(self.line_edit, self.hint_label, spacing=2, parent=self)
        self.line_edit.editingFinished.connect(self._commit_text)

    def show_conditions(self, conditions: tuple[tuple[str, str], ...], field_names: list[str]) -> None:
        self.hint_label.setText(self.tr("Fields: {0}").format(abbreviate_list(field_names, _MAX_LISTED_FIELDS)))
        if conditions != self._shown_conditions:  # Otherwise the user may be typing.
            self._shown_conditions = conditions
            self.line_edit.setText("; ".join(f"{name}={value}" for name, value in conditions))

    def _commit_text(self) -> None:
        if not self.line_edit.isModified():
            return
        conditions = [part for part in _CONDITION_SEPARATOR.split(self.line_edit.text()) if part.strip()]
        try:
            self._reading.set_option("where", conditions)
        except UserError:
            self.hint_label.setText(self.tr("Write each condition as field=value, with semicolons between them."))
