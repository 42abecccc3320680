from support.lessons import open_lesson
from support.qt import click, get_color_mask, get_visible_text, type_text, wait_until
from w2v_gui.pages.learn.huffman_demo import HuffmanDemoView
from w2v_gui.style.theme import get_theme


def test_equal_counts_merge_into_a_balanced_tree_that_survives_a_theme_change(lesson_driver):
    view = open_lesson(lesson_driver, "huffman").findChild(HuffmanDemoView)
    assert not get_color_mask(view.diagram, get_theme().hs).any()
    for spin_box in view.count_boxes:
        type_text(spin_box, "5")
    lesson_driver.wait_until_idle()
    assert "5 + 5 = 10" in get_visible_text(view)
    assert view.table.rows[0][2:] == [3, 3, 3]
    for _ in range(7):
        click(view.forward_button)
    assert not view.forward_button.isEnabled()
    assert "One tree" in get_visible_text(view)
    wait_until(lambda: get_color_mask(view.diagram, get_theme().hs).any())

    lesson_driver.set_theme("dark")
    lesson_driver.wait_until_idle()
    view = lesson_driver.page.findChild(HuffmanDemoView)
    assert [spin_box.value() for spin_box in view.count_boxes] == [5] * 8
    assert view.diagram.merge_count == 7
    click(view.play_button)
    assert view.diagram.merge_count == 0
