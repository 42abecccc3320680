from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from support.qt import press_key, show_widget
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.tab_order import update_tab_order


def test_tab_order_follows_positions_instead_of_creation_order(qtbot):
    window = QWidget()
    bottom, right, left = [QLineEdit(window) for _ in range(3)]
    create_column(create_row(left, right), bottom, parent=window)
    show_widget(qtbot, window)
    update_tab_order(window)
    left.setFocus()
    press_key(left, Qt.Key.Key_Tab)
    assert window.focusWidget() is right
    press_key(right, Qt.Key.Key_Tab)
    assert window.focusWidget() is bottom
