import pytest
from PySide6.QtCore import Qt

from support.qt import CONTROL, click_header, click_row, press_key, show_widget
from w2v_gui.widgets.table import DataTable, TableColumn

ROWS = [("b", 10), ("<b>c</b>", None), ("a", 9), ("", 100)]


@pytest.fixture
def table(qtbot):
    table = DataTable("Counts", TableColumn("word"), TableColumn("count", ",d"))
    table.set_rows(ROWS)
    return show_widget(qtbot, table)


def test_header_clicks_cycle_through_ascending_descending_and_original_order(table):
    click_header(table, 1)
    assert [row[1] for row in table.rows] == [None, 9, 10, 100]
    click_header(table, 1)
    assert [row[1] for row in table.rows] == [100, 10, 9, None]
    click_header(table, 1)
    assert table.rows == ROWS


def test_text_column_with_an_empty_cell_sorts(table):
    click_header(table, 0)
    assert [row[0] for row in table.rows] == ["", "<b>c</b>", "a", "b"]


def test_new_rows_keep_the_sort_order(table):
    click_header(table, 1)
    table.set_rows([("x", 2), ("y", 1)])
    assert table.rows == [("y", 1), ("x", 2)]


def test_click_and_enter_activate_the_displayed_row(table):
    activated_rows = []
    table.row_activated.connect(activated_rows.append)
    click_header(table, 1)
    click_row(table, 1)
    press_key(table, Qt.Key.Key_Down)
    press_key(table, Qt.Key.Key_Return)
    assert activated_rows == [("a", 9), ("b", 10)]
    assert table.selected_rows == [("b", 10)]


def test_copy_shortcut_requests_a_copy(table, qtbot):
    with qtbot.waitSignal(table.copy_requested):
        press_key(table, Qt.Key.Key_C, CONTROL)


def test_tooltip_escapes_markup(table):
    assert "&lt;b&gt;c" in table.model().index(1, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_long_text_column_shrinks_to_the_viewport(table):
    table.set_rows([("long " * 100, 1)])
    assert table.columnWidth(0) + table.columnWidth(1) == table.viewport().width()
