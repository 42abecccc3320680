"""The values of the `role` property by which style.qss selects widgets."""

from enum import StrEnum, auto

from PySide6.QtWidgets import QWidget


class StyleRole(StrEnum):
    BANNER = auto()
    CALLOUT = auto()
    DROP_ZONE = auto()
    LINE_EDIT = auto()
    MUTED = auto()
    NAVIGATION_BAR = auto()
    PANEL = auto()
    PRIMARY = auto()
    SEGMENTED_CONTROL = auto()
    TOOLBAR = auto()
    WARNING = auto()


def set_style_role(widget: QWidget, role: StyleRole) -> None:
    """Call before `widget` is first shown: Qt matches the style sheet when it polishes the widget."""
    widget.setProperty("role", role.value)
