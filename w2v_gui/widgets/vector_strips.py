"""Words as one-hot vectors and as dense vectors, side by side, each a strip of colored cells."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.painting import ALIGN_LEFT, ALIGN_RIGHT, elide_text, get_diverging_color

_LABEL_WIDTH = 90
_ONE_HOT_FRACTION = 0.32  # of the width of both strips
_HEADER_HEIGHT = 22
_MAX_ROW_HEIGHT = 44
_GAP = 8
_MIN_CELL_WIDTH = 3


class StripRow(NamedTuple):
    label: str
    one_hot_index: int
    one_hot_note: str
    values: np.ndarray


class VectorStrips(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(300, 90)
        self.clear_rows()

    def clear_rows(self) -> None:
        self.set_rows([], 1, ("", ""))

    def set_rows(self, rows: Sequence[StripRow], one_hot_length: int, captions: tuple[str, str]) -> None:
        self.rows = rows
        self._one_hot_length = one_hot_length
        self._captions = captions
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        row_height = min((self.height() - _HEADER_HEIGHT) / len(self.rows), _MAX_ROW_HEIGHT)
        one_hot_rect = QRectF(_LABEL_WIDTH, 0, _ONE_HOT_FRACTION * (self.width() - _LABEL_WIDTH), row_height - _GAP)
        dense_left = one_hot_rect.right() + 2 * _GAP
        dense_rect = QRectF(dense_left, 0, self.width() - dense_left - 1, one_hot_rect.height())
        with QPainter(self) as painter:
            painter.setFont(create_font(12))
            painter.setPen(QColor(get_theme().muted_text))
            for rect, caption in zip((one_hot_rect, dense_rect), self._captions, strict=True):
                caption_rect = QRectF(rect.left(), 0, rect.width(), _HEADER_HEIGHT)
                painter.drawText(caption_rect, ALIGN_LEFT, elide_text(painter, caption, rect.width()))
            for index, row in enumerate(self.rows):
                top = _HEADER_HEIGHT + index * row_height
                painter.setFont(create_font(14))
                painter.setPen(QColor(get_theme().text))
                label_rect = QRectF(0, top, _LABEL_WIDTH - _GAP, one_hot_rect.height())
                painter.drawText(label_rect, ALIGN_RIGHT, elide_text(painter, row.label, label_rect.width()))
                self._draw_one_hot(painter, one_hot_rect.translated(0, top), row)
                _draw_dense(painter, dense_rect.translated(0, top), row.values)

    def _draw_one_hot(self, painter: QPainter, rect: QRectF, row: StripRow) -> None:
        """The note goes in the half of the strip that does not contain the 1."""
        fraction = row.one_hot_index / self._one_hot_length
        cell_width = max(rect.width() / self._one_hot_length, _MIN_CELL_WIDTH)
        cell = QRectF(rect.left() + fraction * rect.width(), rect.top(), cell_width, rect.height())
        painter.fillRect(cell, get_diverging_color(1))
        _draw_border(painter, rect)
        painter.setFont(create_font(11))
        painter.setPen(QColor(get_theme().muted_text))
        alignment = ALIGN_RIGHT if fraction < 0.5 else ALIGN_LEFT
        painter.drawText(rect.adjusted(_GAP, 0, -_GAP, 0), alignment, row.one_hot_note)


def _draw_dense(painter: QPainter, rect: QRectF, values: np.ndarray) -> None:
    """Each strip is scaled by its own largest magnitude, since the cosine ignores length."""
    finite_values = np.nan_to_num(values)
    cell_width = rect.width() / len(values)
    for index, value in enumerate((finite_values / (np.abs(finite_values).max() or 1)).tolist()):
        cell = QRectF(rect.left() + index * cell_width, rect.top(), cell_width, rect.height())
        painter.fillRect(cell, get_diverging_color(value))
    _draw_border(painter, rect)


def _draw_border(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(QColor(get_theme().border))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(rect)
