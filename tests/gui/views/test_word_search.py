from PySide6.QtCore import QPointF

from support.qt import click, press_key, type_text, wait_until
from support.train_page import get_listed_neighbours
from support.window_driver import Key


def test_search_completes_and_moves_back_and_forward(trained_driver):
    search_box = trained_driver.workspace.search_box
    selection = trained_driver.context.selection
    neighbours_view = trained_driver.page.neighbours_view
    runs = trained_driver.project.models
    popup = search_box.completer.popup()

    type_text(search_box.line_edit, "Co", press_enter=False)
    wait_until(popup.isVisible)
    completions = search_box.completer.model().stringList()
    assert "coffee" in completions
    press_key(popup, Key.Key_Down)
    press_key(popup, Key.Key_Return)
    assert selection.word == completions[0]

    type_text(search_box.line_edit, "TEA", press_enter=False)
    wait_until(popup.isVisible)
    press_key(popup, Key.Key_Return)
    trained_driver.wait_until_idle()
    expected = {run.name: [neighbour.word for neighbour in run.neighbours("tea")] for run in runs}
    assert get_listed_neighbours(neighbours_view) == expected

    rank_list = neighbours_view.rank_lists[runs[1]]
    second_word = rank_list.entries[1].name
    click(rank_list, QPointF(30, 1.5 * rank_list.row_height))
    assert selection.word == second_word
    assert search_box.line_edit.text() == second_word
    click(search_box.back_button)
    assert selection.word == "tea"
    click(search_box.forward_button)
    assert selection.word == second_word
    assert not search_box.forward_button.isEnabled()
