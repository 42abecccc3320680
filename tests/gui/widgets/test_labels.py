import numpy as np

from support.qt import get_pixels, show_widget
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel


def test_markup_is_displayed_literally(qtbot):
    markup_label = show_widget(qtbot, PlainLabel("<b>x</b>"))
    assert markup_label.sizeHint().width() >= markup_label.fontMetrics().horizontalAdvance("<b>x</b>")


def test_elided_label_draws_an_ellipsis_and_keeps_its_full_size_hint(qtbot):
    text = "word " * 30
    label = show_widget(qtbot, ElidedLabel(text), 80, 20)
    clipped_label = show_widget(qtbot, PlainLabel(text), 80, 20)
    assert not np.array_equal(get_pixels(label), get_pixels(clipped_label))
    assert label.sizeHint().width() >= label.fontMetrics().horizontalAdvance(text)


def test_chinese_characters_have_distinct_glyphs(qtbot):
    first_label = show_widget(qtbot, PlainLabel("网"), 30, 30)
    second_label = show_widget(qtbot, PlainLabel("吧"), 30, 30)
    assert not np.array_equal(get_pixels(first_label), get_pixels(second_label))
