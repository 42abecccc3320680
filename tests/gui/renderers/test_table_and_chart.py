from support.qt import show_widget, use_language
from w2v_engine.messages import Message
from w2v_engine.presentation.specs import ChartSpec, ColumnSpec, TableSpec
from w2v_gui.i18n.language import Language
from w2v_gui.renderers.table_and_chart import TableAndChartRenderer


def test_only_message_cells_are_translated_and_an_empty_chart_is_hidden(qtbot):
    renderer = show_widget(qtbot, TableAndChartRenderer())
    rows = [(Message("Permission denied"), 0.5), ("Permission denied", None)]
    table_spec = TableSpec(Message("Title"), [ColumnSpec("name"), ColumnSpec("fraction", ".0%")], rows)
    with use_language(Language.CHINESE):
        renderer.render_specs(table_spec, ChartSpec(Message("Title"), "x", Message("y"), []))
    assert not renderer.table.rows[0][0].isascii()
    assert renderer.table.rows[0][1] == 0.5
    assert renderer.table.rows[1] == ["Permission denied", None]
    assert renderer.table.model().index(0, 1).data() == "50%"
    assert not renderer.chart.isVisible()
