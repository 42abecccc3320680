"""Renders a `TableSpec`."""

from w2v_engine.messages import Message
from w2v_engine.presentation.specs import TableSpec
from w2v_gui.i18n.formatting import format_value, translate_message
from w2v_gui.widgets.table import DataTable, TableColumn


class TableRenderer(DataTable):
    def __init__(self) -> None:
        super().__init__("")

    def render_spec(self, spec: TableSpec) -> bool:
        """Return whether `spec` has any rows. Numbers stay numeric, for sorting and export."""
        self.setAccessibleName(format_value(spec.title))
        rows = [[_translate_cell(cell) for cell in row] for row in spec.rows]
        columns = [TableColumn(format_value(column.title), column.number_format) for column in spec.columns]
        self.set_rows(rows, columns)
        return bool(rows)


def _translate_cell(cell: object) -> object:
    return translate_message(cell) if isinstance(cell, Message) else cell
