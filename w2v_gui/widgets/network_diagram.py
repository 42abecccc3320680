"""A feed-forward network from left to right: inputs, embeddings, hidden activations and the top outputs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.painting import ALIGN_CENTER, ALIGN_LEFT, ALIGN_RIGHT, draw_arrow, elide_text, get_diverging_color

# Fractions of the width: the centers of the first three columns, and the left edge of the last.
_INPUT_X = 0.1
_EMBEDDING_X = 0.29
_HIDDEN_X = 0.5
_OUTPUT_X = 0.68
_HEADER_HEIGHT = 44
_LAYER_WIDTH = 30


class NetworkState(NamedTuple):
    captions: Sequence[str]  # of the four columns
    input_labels: Sequence[str]
    embeddings: np.ndarray  # concatenated, shape (len(input_labels) * dim,)
    hidden: np.ndarray  # shape (hidden_size,), values in -1..1
    outputs: Sequence[tuple[str, float]]  # (label, probability), most probable first


class NetworkDiagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(420, 170)
        self.state: NetworkState | None = None

    def set_state(self, state: NetworkState) -> None:
        self.state = state
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.state is None or not self.state.input_labels:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_captions(painter, self.state.captions)
            self._draw_inputs(painter, self.state.input_labels, self.state.embeddings)
            self._draw_hidden_layer(painter, self.state.hidden)
            self._draw_outputs(painter, self.state.outputs)

    @property
    def _body_height(self) -> int:
        return self.height() - _HEADER_HEIGHT - 4

    def _draw_captions(self, painter: QPainter, captions: Sequence[str]) -> None:
        painter.setFont(create_font(12))
        painter.setPen(QColor(get_theme().muted_text))
        centers = (_INPUT_X, _EMBEDDING_X, _HIDDEN_X, (_OUTPUT_X + 1) / 2)
        for center, caption in zip(centers, captions, strict=True):
            painter.drawText(QRectF(center * self.width() - 110, 0, 220, _HEADER_HEIGHT - 6), ALIGN_CENTER, caption)

    def _draw_inputs(self, painter: QPainter, labels: Sequence[str], embeddings: np.ndarray) -> None:
        painter.setFont(create_font(14))
        label_width = 2 * _INPUT_X * self.width() - 30
        layer_x = _EMBEDDING_X * self.width()
        row_height = self._body_height / len(labels)
        normalized_rows = np.split(embeddings / (np.abs(embeddings).max() or 1), len(labels))
        for row, (label, values) in enumerate(zip(labels, normalized_rows, strict=True)):
            top = _HEADER_HEIGHT + row * row_height
            center_y = top + row_height / 2
            _draw_text(painter, QRectF(0, center_y - 12, label_width, 24), label, ALIGN_CENTER)
            tail = QPointF(label_width + 2, center_y)
            tip = QPointF(layer_x - _LAYER_WIDTH, center_y)
            draw_arrow(painter, tail, tip, QColor(get_theme().muted_text), line_width=1.2)
            _draw_layer(painter, QRectF(layer_x - _LAYER_WIDTH / 2, top, _LAYER_WIDTH, row_height - 2), values)

    def _draw_hidden_layer(self, painter: QPainter, activations: np.ndarray) -> None:
        """Also draw schematic connections to the columns on both sides."""
        height = self._body_height
        left = _HIDDEN_X * self.width() - _LAYER_WIDTH / 2
        rect = QRectF(left, _HEADER_HEIGHT + height / 6, _LAYER_WIDTH, 2 * height / 3)
        _draw_layer(painter, rect, activations)
        painter.setPen(apply_opacity(get_theme().muted_text, 0.16))
        input_span = (_EMBEDDING_X * self.width() + _LAYER_WIDTH / 2 + 3, rect.left() - 3)
        output_span = (_OUTPUT_X * self.width() - 6, rect.right() + 3)
        for outer_x, inner_x in (input_span, output_span):
            for outer_y in np.linspace(_HEADER_HEIGHT + 4, _HEADER_HEIGHT + height - 6, 8):
                for inner_y in np.linspace(rect.top() + 3, rect.bottom() - 3, 5):
                    painter.drawLine(QPointF(outer_x, outer_y), QPointF(inner_x, inner_y))

    def _draw_outputs(self, painter: QPainter, outputs: Sequence[tuple[str, float]]) -> None:
        if not outputs:
            return
        painter.setFont(create_font(13))
        left = _OUTPUT_X * self.width()
        row_height = self._body_height / len(outputs)
        max_probability = outputs[0][1]
        for row, (label, probability) in enumerate(outputs):
            rect = QRectF(left, _HEADER_HEIGHT + row * row_height, self.width() - left - 50, row_height - 3)
            bar = QRectF(rect)
            bar.setWidth(rect.width() * probability / max_probability)
            painter.fillRect(bar, apply_opacity(get_theme().imported, 0.2))
            _draw_text(painter, rect.adjusted(6, -3, 0, 3), label, ALIGN_LEFT)
            _draw_text(painter, rect.adjusted(0, -3, 48, 3), f"{probability:.1%}", ALIGN_RIGHT)


def _draw_layer(painter: QPainter, rect: QRectF, values: np.ndarray) -> None:
    cell_height = rect.height() / len(values)
    for index, value in enumerate(values.tolist()):
        cell = QRectF(rect.left(), rect.top() + index * cell_height, rect.width(), cell_height)
        painter.fillRect(cell, get_diverging_color(value))
    painter.setPen(QColor(get_theme().border))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(rect)


def _draw_text(painter: QPainter, rect: QRectF, text: str, alignment: Qt.AlignmentFlag) -> None:
    painter.setPen(QColor(get_theme().text))
    painter.drawText(rect, alignment, elide_text(painter, text, rect.width()))
