import pytest

from support.qt import click, find_button, get_visible_text, show_widget
from w2v_engine.progress import ignore_progress
from w2v_gui.widgets.panel import Panel, PlaceholderAction
from w2v_gui.widgets.table import DataTable, TableColumn


@pytest.fixture
def panel(qtbot):
    table = DataTable("Words", TableColumn("word"))
    table.set_rows([("tea", "hidden cell")])
    panel = Panel()
    panel.set_content("Title", "Explanation", table)
    return show_widget(qtbot, panel)


def test_placeholder_replaces_content_and_runs_its_action(panel):
    calls = []
    panel.show_content()
    panel.show_placeholder("Train first.", PlaceholderAction("Train", lambda: calls.append("train")))
    click(find_button(panel, "Train"))
    assert calls == ["train"]
    assert "Train first." in get_visible_text(panel)
    assert not panel.export_button.isVisible()
    assert panel.create_row_loader() is None


def test_content_replaces_placeholder_and_can_be_exported(panel, qtbot):
    panel.show_placeholder("Train first.")
    panel.show_content()
    assert "Train first." not in get_visible_text(panel)
    assert panel.create_row_loader()(ignore_progress) == [["word"], ("tea",)]
    with qtbot.waitSignal(panel.export_requested):
        click(panel.export_button)


def test_only_clicks_emit_maximize_toggled(panel):
    states = []
    panel.maximize_toggled.connect(states.append)
    panel.set_maximized(True)
    click(find_button(panel, "Show all views"))
    click(find_button(panel, "Fill the page"))
    assert states == [False, True]
