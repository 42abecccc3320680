"""A table in which each cell leads to its text."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal

from w2v_engine.presentation.specs import TableSpec
from w2v_gui.renderers.table import TableRenderer


class LinkedTable(TableRenderer):
    link_activated = Signal(int, int)  # the row index in the spec, whatever the sort order, and the column index
    min_text_column_width = 115  # keeps words legible when there is a column for each of many groups

    def __init__(self) -> None:
        super().__init__()
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.row_activated.connect(self._emit_link)

    def render_spec(self, spec: TableSpec) -> bool:
        return super().render_spec(spec._replace(rows=[(*row, index) for index, row in enumerate(spec.rows)]))

    def _emit_link(self, row: Sequence[Any]) -> None:
        self.link_activated.emit(row[-1], self.currentIndex().column())
