"""A heat map of a square matrix with values in -1..1, with a color bar."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.export_pass import is_exporting, report_truncation
from w2v_gui.widgets.painting import ALIGN_CENTER, ALIGN_LEFT, ALIGN_RIGHT, elide_text, get_diverging_color

_MAX_LABEL_WIDTH = 84  # on screen; an export has no limit
_MAX_CELL_SIZE = 60
_READABLE_CELL_SIZE = 13
_MIN_CELL_SIZE_FOR_TEXT = 30
_MIN_FONT_SIZE = 6
_MAX_FONT_SIZE = 12
_INVERTED_TEXT_THRESHOLD = 0.55  # Above this opacity, a cell is too saturated for the normal text color.
_COLOR_BAR_WIDTH = 48  # with its labels
_COLOR_BAR_HEIGHT = 200
_COLOR_BAR_STEPS = 20


class HeatMap(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(120)
        self.setMouseTracking(True)
        self.labels: Sequence[str] = ()
        self.values = np.zeros((0, 0))
        self.value_range = (0.0, 1.0)

    def set_values(self, labels: Sequence[str], values: np.ndarray) -> None:
        """`values` has shape (n, n), and the n `labels` name both its rows and its columns.

        The colors span the range of the values outside the diagonal, rounded outwards to 0.1.
        """
        self.labels = labels
        self.values = values
        off_diagonal = values[~np.eye(len(values), dtype=bool)]
        low = min(np.floor(10 * off_diagonal.min(initial=1)), 9)
        high = max(np.ceil(10 * off_diagonal.max(initial=-1)), low + 1, 0)
        self.value_range = (float(low / 10), float(high / 10))
        self.update()

    def get_readable_size(self) -> QSize:
        """Return the smallest size at which the labels have their full font size."""
        side = self._get_margin() + len(self.labels) * _READABLE_CELL_SIZE
        return QSize(side + _COLOR_BAR_WIDTH, side)

    def get_rows(self) -> list[Sequence[Any]]:
        rows: list[Sequence[Any]] = [["", *self.labels]]
        for label, values in zip(self.labels, self.values.tolist(), strict=True):
            rows.append([label, *values])
        return rows

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.labels:
            return
        margin = self._get_margin()
        position = (event.position() - QPointF(self._get_left() + margin, margin)) / self._get_cell_size()
        text = ""
        if 0 <= position.x() < len(self.labels) and 0 <= position.y() < len(self.labels):
            row = int(position.y())
            column = int(position.x())
            text = format_tooltip(f"{self.labels[row]}, {self.labels[column]}: {self.values[row, column]:.2f}")
        QToolTip.showText(event.globalPosition().toPoint(), text, self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.labels:
            return
        margin = self._get_margin()
        cell_size = self._get_cell_size()
        if cell_size < _READABLE_CELL_SIZE:
            report_truncation()
        with QPainter(self) as painter:
            painter.translate(self._get_left(), 0)
            painter.setFont(create_font(int(min(max(cell_size - 1, _MIN_FONT_SIZE), _MAX_FONT_SIZE))))
            for row, label in enumerate(self.labels):
                top = margin + row * cell_size
                _draw_labels(painter, label, top, margin, cell_size)
                for column, value in enumerate(self.values[row].tolist()):
                    self._draw_cell(painter, QRectF(margin + column * cell_size, top, cell_size, cell_size), value)
            matrix_size = len(self.labels) * cell_size
            bar_rect = QRectF(margin + matrix_size + 10, margin, 10, min(matrix_size, _COLOR_BAR_HEIGHT))
            self._draw_color_bar(painter, bar_rect)

    def _get_margin(self) -> int:
        metrics = QFontMetrics(create_font(_MAX_FONT_SIZE))
        label_width = max(metrics.horizontalAdvance(label) for label in self.labels)
        if not is_exporting():
            label_width = min(label_width, _MAX_LABEL_WIDTH)
        return label_width + 8

    def _get_cell_size(self) -> float:
        matrix_size = min(self.width() - _COLOR_BAR_WIDTH, self.height()) - self._get_margin()
        return min(max(matrix_size, 1) / len(self.labels), _MAX_CELL_SIZE)

    def _get_left(self) -> int:
        """Return the offset that centers the drawing horizontally."""
        drawing_width = self._get_margin() + len(self.labels) * self._get_cell_size() + _COLOR_BAR_WIDTH
        return max(int(self.width() - drawing_width) // 2, 0)

    def _get_color(self, value: float) -> QColor:
        low, high = self.value_range
        if low >= 0:
            return get_diverging_color(max(value - low, 0) / (high - low))
        return get_diverging_color(value / max(high, -low))

    def _draw_cell(self, painter: QPainter, rect: QRectF, value: float) -> None:
        theme = get_theme()
        color = self._get_color(value)
        painter.fillRect(rect, color)
        if rect.width() >= _MIN_CELL_SIZE_FOR_TEXT:
            painter.setPen(QColor(theme.accent_text if color.alphaF() > _INVERTED_TEXT_THRESHOLD else theme.text))
            painter.drawText(rect, ALIGN_CENTER, f"{value:.2f}")

    def _draw_color_bar(self, painter: QPainter, rect: QRectF) -> None:
        low, high = self.value_range
        step_height = rect.height() / _COLOR_BAR_STEPS
        for step, value in enumerate(np.linspace(high, low, _COLOR_BAR_STEPS).tolist()):
            step_rect = QRectF(rect.left(), rect.top() + step * step_height, rect.width(), step_height)
            painter.fillRect(step_rect, self._get_color(value))
        painter.setPen(QColor(get_theme().border))
        painter.drawRect(rect)
        painter.setFont(create_font(_MAX_FONT_SIZE))
        painter.setPen(QColor(get_theme().text))
        painter.drawText(rect.topRight() + QPointF(4, 10), f"{high:.1f}")
        painter.drawText(rect.bottomRight() + QPointF(4, 0), f"{low:.1f}")
        zero_offset = rect.height() * high / (high - low)
        if 2 * _MAX_FONT_SIZE < zero_offset < rect.height() - 2 * _MAX_FONT_SIZE:
            painter.drawText(rect.topRight() + QPointF(4, zero_offset + 4), "0")


def _draw_labels(painter: QPainter, label: str, offset: float, margin: int, cell_size: float) -> None:
    """Label the row and the column that start at `offset`. A column label wider than its cell is rotated."""
    text = elide_text(painter, label, margin - 6)
    no_clip = Qt.TextFlag.TextDontClip
    painter.setPen(QColor(get_theme().text))
    painter.drawText(QRectF(0, offset - 1, margin - 5, cell_size), ALIGN_RIGHT | no_clip, text)
    if painter.fontMetrics().horizontalAdvance(text) > cell_size - 2:
        painter.save()
        painter.rotate(-90)
        painter.drawText(QRectF(5 - margin, offset - 1, margin, cell_size), ALIGN_LEFT | no_clip, text)
        painter.restore()
    else:
        alignment = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(QRectF(offset, 0, cell_size, margin - 3), alignment, text)
