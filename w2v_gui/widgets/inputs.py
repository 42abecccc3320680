"""Controls for entering numbers and text."""

from PySide6.QtCore import QLocale, QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit

from w2v_gui.style.roles import StyleRole, set_style_role

_FLOAT_DECIMALS = 8
_MAX_TEXT_LENGTH = 500


class NumberSpinBox(QDoubleSpinBox):
    """Emits `valueChanged` when an edit is committed, not on each keystroke. An int `minimum` allows integers only."""

    def __init__(self, minimum: float, maximum: float, step: float, accessible_name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setLocale(QLocale.c())
        self.setDecimals(0 if isinstance(minimum, int) else _FLOAT_DECIMALS)
        self.setRange(minimum, maximum)
        self.setSingleStep(step)
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QDoubleSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(140)

    def set_value(self, value: float | str) -> None:
        """Set `value` without emitting `valueChanged`. A string describes a default that is not a single number."""
        with QSignalBlocker(self):
            if isinstance(value, str):
                self.setSpecialValueText(value)
                self.setValue(self.minimum())
            else:
                self.setSpecialValueText("")
                self.setValue(value)

    def textFromValue(self, value: float) -> str:
        return f"{value:.{_FLOAT_DECIMALS}f}".rstrip("0").rstrip(".")

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the enclosing area must not change the value of an unfocused box."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def create_line_edit(description: str) -> QLineEdit:
    """`description` becomes the placeholder text and the accessible name."""
    line_edit = QLineEdit()
    set_style_role(line_edit, StyleRole.LINE_EDIT)
    line_edit.setPlaceholderText(description)
    line_edit.setAccessibleName(description)
    line_edit.setMaxLength(_MAX_TEXT_LENGTH)
    return line_edit
