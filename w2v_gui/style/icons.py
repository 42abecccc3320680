"""Icons, addressed by their Material Design names."""

import functools
from importlib.resources import files

import qtawesome
from PySide6.QtGui import QIcon

from w2v_gui.style.theme import get_theme


def get_icon(icon_name: str, color: str | None = None) -> QIcon:
    """`color` defaults to the text color of the current theme."""
    theme = get_theme()
    return _create_icon(icon_name, color or theme.text, theme.border)


def load_app_icon() -> QIcon:
    return QIcon(str(files("w2v_resources") / "icon.svg"))


@functools.cache
def _create_icon(icon_name: str, color: str, disabled_color: str) -> QIcon:
    icon: QIcon = qtawesome.icon(f"mdi6.{icon_name}", color=color, color_disabled=disabled_color)
    return icon
