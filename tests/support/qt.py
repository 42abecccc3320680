"""Helpers that operate widgets through mouse and keyboard events, and inspect what they draw."""

import contextlib
import functools
import os
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QInputMethodEvent, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit, QMessageBox

from w2v_gui.i18n.language import apply_language, get_language
from w2v_gui.style.fonts import install_fonts
from w2v_gui.style.theme import LIGHT_THEME, apply_theme, get_theme

LEFT_BUTTON = Qt.MouseButton.LeftButton
NO_BUTTON = Qt.MouseButton.NoButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
_POLL_SECONDS = 0.02
_COLOR_TOLERANCE = 30  # the sum of the absolute differences of R, G and B
_WHEEL_STEP = 120


def process_events(seconds=0):
    """Run the event loop for `seconds`. Prefer `wait_until`."""
    event_loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), event_loop.quit)
    event_loop.exec()


def wait_until(condition, timeout_seconds=40):
    """Run the event loop until `condition()` is truthy, and return its value."""
    deadline = time.monotonic() + timeout_seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"condition was not met within {timeout_seconds} s"
        process_events(_POLL_SECONDS)
    return result


@functools.cache
def _install_style():
    app = QApplication.instance()
    install_fonts(app)
    app.setStyle("Fusion")


def show_widget(qtbot, widget, width=400, height=300):
    """Show `widget` as a window in the light theme until the test ends, and return it."""
    _install_style()
    apply_theme(QApplication.instance(), LIGHT_THEME)
    qtbot.addWidget(widget)
    widget.resize(width, height)
    with qtbot.waitExposed(widget):
        widget.show()
    return widget


@contextlib.contextmanager
def use_language(language):
    previous_language = get_language()
    apply_language(QApplication.instance(), language)
    try:
        yield
    finally:
        apply_language(QApplication.instance(), previous_language)


@contextlib.contextmanager
def use_theme(theme):
    previous_theme = get_theme()
    apply_theme(QApplication.instance(), theme)
    try:
        yield
    finally:
        apply_theme(QApplication.instance(), previous_theme)


def activate_window(window):
    window.activateWindow()
    wait_until(window.isActiveWindow)


def get_pixels(widget):
    """Return the RGB values that `widget` draws, shape (height, width, 3)."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def get_color_mask(widget, color):
    """Return which pixels are close to `color`, shape (height, width)."""
    return np.abs(get_pixels(widget) - QColor(color).getRgb()[:3]).sum(axis=2) < _COLOR_TOLERANCE


def save_screenshot(widget, name):
    """Save a PNG file if W2V_SCREENSHOTS names a directory."""
    output_directory = os.environ.get("W2V_SCREENSHOTS")
    if output_directory:
        widget.grab().save(str(Path(output_directory) / f"{name}.png"))


def click(widget, position=None):
    assert widget.isVisible()
    assert widget.isEnabled()
    if position is None:
        position = widget.rect().center()
    QTest.mouseClick(widget, LEFT_BUTTON, NO_MODIFIER, QPointF(position).toPoint())


def move_mouse(widget, position, pressed_buttons=NO_BUTTON):
    position = QPointF(position)
    global_position = widget.mapToGlobal(position)
    event = QMouseEvent(QEvent.Type.MouseMove, position, global_position, NO_BUTTON, pressed_buttons, NO_MODIFIER)
    QApplication.sendEvent(widget, event)


def drag(widget, *positions, modifiers=NO_MODIFIER):
    QTest.mousePress(widget, LEFT_BUTTON, modifiers, QPointF(positions[0]).toPoint())
    for position in positions[1:]:
        move_mouse(widget, position, LEFT_BUTTON)
    QTest.mouseRelease(widget, LEFT_BUTTON, NO_MODIFIER, QPointF(positions[-1]).toPoint())


def scroll_wheel(widget, position, step_count):
    position = QPointF(position)
    angle_delta = QPoint(0, _WHEEL_STEP * step_count)
    phase = Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(position, position, QPoint(), angle_delta, NO_BUTTON, NO_MODIFIER, phase, False)
    QApplication.sendEvent(widget, event)


def press_key(widget, key, modifiers=NO_MODIFIER):
    QTest.keyClick(widget, key, modifiers)


def type_text(widget, text, press_enter=True):
    """Replace the text of an editor. Non-ASCII and multi-line text is committed as an input method does."""
    widget.setFocus()
    press_key(widget, Qt.Key.Key_A, CONTROL)
    press_key(widget, Qt.Key.Key_Delete)
    if text.isascii() and "\n" not in text:
        QTest.keyClicks(widget, text)
    else:
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(widget, event)
    if press_enter:
        press_key(widget, Qt.Key.Key_Return)


def select_combo_item(combo_box, text):
    press_key(combo_box, Qt.Key.Key_Home)
    for _ in range(combo_box.findText(text)):
        press_key(combo_box, Qt.Key.Key_Down)
    assert combo_box.currentText() == text


def click_row(table, row):
    index = table.model().index(row, 0)
    table.scrollTo(index)
    click(table.viewport(), table.visualRect(index).center())


def click_header(table, column):
    header = table.horizontalHeader()
    x = header.sectionViewportPosition(column) + header.sectionSize(column) // 2
    click(header.viewport(), QPoint(x, header.height() // 2))


def drop_files(widget, *paths):
    mime_data = QMimeData()
    mime_data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    position = QPointF(widget.rect().center())
    for event_class in (QDragEnterEvent, QDropEvent):
        event = event_class(position, Qt.DropAction.CopyAction, mime_data, LEFT_BUTTON, NO_MODIFIER)
        QApplication.sendEvent(widget, event)


def get_visible_text(parent):
    """Return the text of all visible labels and buttons, joined by spaces."""
    widgets = parent.findChildren(QLabel) + parent.findChildren(QAbstractButton)
    return " ".join(widget.text() for widget in widgets if widget.isVisible())


def find_button(parent, text):
    """Return the visible button whose text or accessible name is `text`, or None."""
    for button in parent.findChildren(QAbstractButton):
        if button.isVisible() and text in (button.text(), button.accessibleName()):
            return button
    return None


def wait_for_dialog(parent, dialog_class):
    dialogs = wait_until(lambda: [dialog for dialog in parent.findChildren(dialog_class) if dialog.isVisible()])
    return dialogs[0]


def enter_file_path(parent, path):
    """Accept the open file dialog with `path`. The application must have AA_DontUseNativeDialogs set."""
    dialog = wait_for_dialog(parent, QFileDialog)
    activate_window(dialog)
    file_name_edit = dialog.findChild(QLineEdit, "fileNameEdit")
    file_name_edit.setCompleter(None)
    type_text(file_name_edit, str(path))


@contextlib.contextmanager
def confirm_replacement():
    """Answer Yes to a file dialog's overwrite prompt. The prompt runs a nested event loop, so a timer answers it."""
    timer = QTimer(interval=round(1000 * _POLL_SECONDS))

    def click_yes():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QMessageBox):
            timer.stop()
            click(dialog.button(QMessageBox.StandardButton.Yes))

    timer.timeout.connect(click_yes)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
