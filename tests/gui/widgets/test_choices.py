import pytest
from PySide6.QtCore import QPointF

from support.qt import click, scroll_wheel, select_combo_item, show_widget
from w2v_gui.widgets.choices import ChoiceComboBox, SegmentedControl

OPTIONS = {1: "one", 2: "two", 3: "three"}


def test_segmented_control_emits_for_clicks_only(qtbot):
    control = show_widget(qtbot, SegmentedControl("Number", OPTIONS))
    values = []
    control.value_selected.connect(values.append)
    control.set_value(3)
    click(control.buttons[2])
    control.set_options({4: "four"})
    assert values == [2]


def test_segmented_control_updates_labels_of_unchanged_values(qtbot):
    control = show_widget(qtbot, SegmentedControl("Run", {1: "old"}))
    control.set_options({1: "R&D"})
    assert control.buttons[1].text() == "R&&D"


def test_combo_box_emits_for_keys_only(qtbot):
    combo_box = show_widget(qtbot, ChoiceComboBox("Number", OPTIONS))
    values = []
    combo_box.value_selected.connect(values.append)
    select_combo_item(combo_box, "two")
    combo_box.set_value(3)
    combo_box.set_options({4: "four"})
    assert values == [2]


def test_combo_box_ignores_the_wheel(qtbot):
    combo_box = show_widget(qtbot, ChoiceComboBox("Number", OPTIONS))
    scroll_wheel(combo_box, QPointF(5, 5), -1)
    assert combo_box.value == 1


@pytest.mark.parametrize("control_class", [SegmentedControl, ChoiceComboBox])
@pytest.mark.parametrize(("options", "expected"), [({0: "zero", 2: "two"}, 2), ({5: "five", 6: "six"}, 5), ({}, None)])
def test_new_options_keep_the_selection_if_possible(qtbot, control_class, options, expected):
    control = show_widget(qtbot, control_class("Number", OPTIONS))
    control.set_value(2)
    control.set_options(options)
    assert control.value == expected
