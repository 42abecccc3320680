"""A legend that has its own rows above a plot, so that it covers neither curves nor labels."""

from collections.abc import Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.painting import ALIGN_LEFT, elide_text

_FONT_SIZE = 12
_ROW_HEIGHT = 17
_SAMPLE_WIDTH = 20
_TEXT_OFFSET = 24
_ENTRY_GAP = 12


class LegendEntry(NamedTuple):
    label: str
    color: QColor
    dash_style: Qt.PenStyle


class PlotLegend(pg.GraphicsWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[LegendEntry] = ()
        self._entry_rects: list[QRectF] = []

    def arrange_entries(self, entries: Sequence[LegendEntry], width: float) -> float:
        """Wrap `entries` into rows of `width` pixels, and return their height."""
        self.entries = entries
        self._entry_rects = []
        metrics = QFontMetricsF(create_font(_FONT_SIZE))
        left = 0.0
        top = 0.0
        for entry in entries:
            entry_width = min(_TEXT_OFFSET + metrics.horizontalAdvance(entry.label) + 3, width)
            if left > 0 and left + entry_width > width:
                left = 0
                top += _ROW_HEIGHT
            self._entry_rects.append(QRectF(left, top, entry_width, _ROW_HEIGHT))
            left += entry_width + _ENTRY_GAP
        height = top + _ROW_HEIGHT if entries else 0
        self.resize(width, height)
        self.update()
        return height

    def paint(self, painter: QPainter, *arguments: object) -> None:
        painter.setFont(create_font(_FONT_SIZE))
        for entry, rect in zip(self.entries, self._entry_rects, strict=True):
            painter.setPen(QPen(entry.color, 2, entry.dash_style))
            painter.drawLine(QLineF(rect.left() + 1, rect.center().y(), rect.left() + _SAMPLE_WIDTH, rect.center().y()))
            text_rect = rect.adjusted(_TEXT_OFFSET, -2, 0, 1)
            painter.setPen(QColor(get_theme().text))
            painter.drawText(text_rect, ALIGN_LEFT, elide_text(painter, entry.label, text_rect.width()))
