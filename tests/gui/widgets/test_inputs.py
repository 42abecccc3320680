from PySide6.QtCore import Qt

from support.qt import press_key, show_widget, type_text
from w2v_gui.widgets.inputs import NumberSpinBox


def test_spin_box_emits_once_when_an_edit_is_committed(qtbot):
    spin_box = show_widget(qtbot, NumberSpinBox(0.0, 1.0, 0.01))
    values = []
    spin_box.valueChanged.connect(values.append)
    spin_box.set_value(0.5)
    type_text(spin_box, "0.025", press_enter=False)
    assert values == []
    press_key(spin_box, Qt.Key.Key_Return)
    assert values == [0.025]
    assert spin_box.text() == "0.025"


def test_spin_box_shows_a_textual_default_until_a_number_is_set(qtbot):
    spin_box = show_widget(qtbot, NumberSpinBox(100, 200, 1))
    spin_box.set_value("automatic")
    assert spin_box.text() == "automatic"
    spin_box.set_value(100)
    assert spin_box.text() == "100"
