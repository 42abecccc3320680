"""Factories for layouts and containers."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFormLayout, QFrame, QLayout, QScrollArea, QWidget

from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.labels import PlainLabel

STRETCH: Final = None  # a layout item that absorbs the free space

type LayoutItem = QWidget | QLayout | None
type Margins = int | tuple[int, int, int, int]  # all sides, or (left, top, right, bottom)


class FormLayout(QFormLayout):
    def __init__(self, label_width: int = 74) -> None:
        super().__init__()
        self._label_width = label_width
        self.setContentsMargins(0, 0, 0, 0)
        self.setVerticalSpacing(4)

    def add_field(self, label_text: str, control: QWidget, explanation: str) -> None:
        """`explanation` becomes the tooltip of both the label and `control`."""
        label = PlainLabel(label_text)
        label.setFixedWidth(self._label_width)
        label.setToolTip(format_tooltip(explanation))
        control.setToolTip(format_tooltip(explanation))
        control.setAccessibleName(label_text)
        self.addRow(label, control)


def create_row(*items: LayoutItem, margins: Margins = 0, spacing: int = 6, parent: QWidget | None = None) -> QBoxLayout:
    layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, parent)
    _populate_layout(layout, items, margins, spacing)
    return layout


def create_column(
    *items: LayoutItem, margins: Margins = 0, spacing: int = 6, parent: QWidget | None = None
) -> QBoxLayout:
    layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, parent)
    _populate_layout(layout, items, margins, spacing)
    return layout


def create_frame(role: StyleRole) -> QFrame:
    frame = QFrame()
    set_style_role(frame, role)
    return frame


def create_scroll_area(layout: QLayout) -> QScrollArea:
    """Return a transparent area that scrolls `layout` vertically."""
    content = QWidget()
    content.setLayout(layout)
    scroll_area = QScrollArea()
    scroll_area.setWidget(content)
    content.setAutoFillBackground(False)  # setWidget() enables it.
    scroll_area.viewport().setAutoFillBackground(False)
    scroll_area.setWidgetResizable(True)
    scroll_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return scroll_area


def create_horizontal_scroll_area(layout: QLayout) -> QScrollArea:
    scroll_area = create_scroll_area(layout)
    scroll_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
    return scroll_area


def clear_layout(layout: QLayout) -> None:
    """Remove all items from `layout`, and delete those that are widgets."""
    while item := layout.takeAt(0):
        widget = item.widget()
        if widget is not None:
            widget.hide()
            widget.deleteLater()


def _populate_layout(layout: QBoxLayout, items: Sequence[LayoutItem], margins: Margins, spacing: int) -> None:
    if isinstance(margins, int):
        margins = (margins, margins, margins, margins)
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for item in items:
        if isinstance(item, QLayout):
            layout.addLayout(item)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addStretch(1)
