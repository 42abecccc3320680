"""Renders a `TableSpec` at its full height, with a `ChartSpec` below it."""

from PySide6.QtWidgets import QWidget

from w2v_engine.presentation.specs import ChartSpec, TableSpec
from w2v_gui.renderers.chart import ChartRenderer
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.widgets.layouts import create_column


class TableAndChartRenderer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table = TableRenderer()
        self.chart = ChartRenderer()
        layout = create_column(self.table, self.chart, spacing=10, parent=self)
        layout.setStretch(1, 1)

    def render_specs(self, table_spec: TableSpec, chart_spec: ChartSpec) -> None:
        """The chart is hidden if it has no points."""
        self.table.render_spec(table_spec)
        header_height = self.table.horizontalHeader().sizeHint().height()
        self.table.setFixedHeight(header_height + self.table.verticalHeader().length() + 4)
        has_points = self.chart.render_spec(chart_spec)
        self.chart.setVisible(has_points)
