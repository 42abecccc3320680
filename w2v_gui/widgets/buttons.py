"""Factories for push buttons and icon buttons. Callbacks are called without Qt's `checked` argument."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QToolButton

from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.style.icons import get_icon
from w2v_gui.style.roles import StyleRole, set_style_role


def create_button(text: str, on_click: Callable[[], object], role: StyleRole | None = None) -> QPushButton:
    button = QPushButton(text)
    if role is not None:
        set_style_role(button, role)
    button.clicked.connect(lambda: on_click())
    return button


def create_icon_button(icon_name: str, description: str, on_click: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setIconSize(QSize(18, 18))
    button.setMinimumSize(24, 24)
    set_button_icon(button, icon_name, description)
    button.clicked.connect(lambda: on_click())
    return button


def set_button_icon(button: QToolButton, icon_name: str, description: str) -> None:
    """`description` becomes the tooltip and the accessible name."""
    button.setIcon(get_icon(icon_name))
    button.setToolTip(format_tooltip(description))
    button.setAccessibleName(description)
