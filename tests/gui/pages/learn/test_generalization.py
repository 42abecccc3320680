import re

from support.lessons import open_lesson
from support.qt import get_visible_text, type_text, wait_until
from w2v_gui.pages.learn.generalization import GeneralizationDemoView


def test_equal_counts_give_equal_probabilities_and_survive_a_theme_change(lesson_driver):
    view = open_lesson(lesson_driver, "generalization").findChild(GeneralizationDemoView)
    assert view.table.rows[0][2] > view.table.rows[1][2]
    unglossed_words = re.findall(r"[一-鿿](?![一-鿿_ ]*\()", get_visible_text(view))
    assert not unglossed_words
    type_text(view.rare_box, "1000")
    wait_until(lambda: view.table.rows[0][2] == view.table.rows[1][2])
    response = view.computation.response

    lesson_driver.set_theme("dark")
    lesson_driver.wait_until_idle()
    view = lesson_driver.page.findChild(GeneralizationDemoView)
    assert view.rare_box.value() == 1000
    assert view.table.rows[1][1] == 1000
    assert view.computation.response is response
