"""A network small enough to print every activation: input vectors, layers and output probabilities."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.painting import ALIGN_CENTER, ALIGN_LEFT, ALIGN_RIGHT, draw_arrow, elide_text, get_diverging_color

# The diagram is drawn at this size, and scaled to fit the widget.
_SCENE_WIDTH = 480
_SCENE_HEIGHT = 210
_HEADER_HEIGHT = 38
_BODY_CENTER_Y = (_SCENE_HEIGHT + _HEADER_HEIGHT) / 2
_LABEL_WIDTH = 62
_CELL_WIDTH = 38
_CELL_HEIGHT = 22
_ROW_HEIGHT = 28
_OUTPUT_LEFT = 362
_OUTPUT_COUNT = 6
_MAX_CELL_OPACITY = 0.35


class LayerState(NamedTuple):
    captions: Sequence[str]  # of the inputs, each layer and the outputs
    input_labels: Sequence[str]
    input_vectors: np.ndarray  # shape (len(input_labels), dim)
    layers: Sequence[np.ndarray]
    probabilities: Mapping[str, float]
    target_label: str  # a key of `probabilities`, which is always listed


class LayerDiagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 120)
        self.state: LayerState | None = None

    def set_state(self, state: LayerState | None) -> None:
        self.state = state
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        state = self.state
        if state is None:
            return
        scale = min(self.width() / _SCENE_WIDTH, self.height() / _SCENE_HEIGHT)
        inputs_right = _LABEL_WIDTH + state.input_vectors.shape[1] * _CELL_WIDTH
        edges = np.linspace(inputs_right - _CELL_WIDTH / 2, _OUTPUT_LEFT + _CELL_WIDTH / 2, len(state.layers) + 2)
        layer_centers = edges[1:-1].tolist()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - scale * _SCENE_WIDTH) / 2, (self.height() - scale * _SCENE_HEIGHT) / 2)
            painter.scale(scale, scale)
            painter.setFont(create_font(12))
            painter.setPen(QColor(get_theme().muted_text))
            centers = [(_LABEL_WIDTH + inputs_right) / 2, *layer_centers, (_OUTPUT_LEFT + _SCENE_WIDTH) / 2]
            for center, caption in zip(centers, state.captions, strict=True):
                painter.drawText(QRectF(center - 80, 0, 160, _HEADER_HEIGHT), ALIGN_CENTER, caption)
            tails = _draw_inputs(painter, state)
            for center, values in zip(layer_centers, state.layers, strict=True):
                _draw_arrows(painter, tails, center - _CELL_WIDTH / 2)
                for value, y in zip(values.tolist(), _get_row_centers(len(values), _CELL_HEIGHT), strict=True):
                    _draw_cell(painter, center - _CELL_WIDTH / 2, y, value)
                tails = [QPointF(center + _CELL_WIDTH / 2 + 2, _BODY_CENTER_Y)]
            _draw_arrows(painter, tails, _OUTPUT_LEFT)
            _draw_outputs(painter, state)


def _get_row_centers(row_count: int, row_height: float) -> list[float]:
    return [_BODY_CENTER_Y + (row - (row_count - 1) / 2) * row_height for row in range(row_count)]


def _draw_inputs(painter: QPainter, state: LayerState) -> list[QPointF]:
    """Return the right end of each vector."""
    ends = []
    row_centers = _get_row_centers(len(state.input_labels), _ROW_HEIGHT)
    for label, vector, y in zip(state.input_labels, state.input_vectors.tolist(), row_centers, strict=True):
        label_rect = QRectF(0, y - _CELL_HEIGHT / 2, _LABEL_WIDTH - 4, _CELL_HEIGHT)
        painter.setPen(QColor(get_theme().text))
        painter.drawText(label_rect, ALIGN_RIGHT, elide_text(painter, label, label_rect.width()))
        for column, value in enumerate(vector):
            _draw_cell(painter, _LABEL_WIDTH + column * _CELL_WIDTH, y, value)
        ends.append(QPointF(_LABEL_WIDTH + len(vector) * _CELL_WIDTH + 2, y))
    return ends


def _draw_cell(painter: QPainter, left: float, center_y: float, value: float) -> None:
    rect = QRectF(left, center_y - _CELL_HEIGHT / 2, _CELL_WIDTH, _CELL_HEIGHT)
    painter.setPen(QColor(get_theme().border))
    painter.setBrush(get_diverging_color(_MAX_CELL_OPACITY * float(np.tanh(value))))
    painter.drawRect(rect)
    painter.setPen(QColor(get_theme().text))
    painter.drawText(rect, ALIGN_CENTER, f"{value:.2f}")


def _draw_arrows(painter: QPainter, tails: Sequence[QPointF], tip_x: float) -> None:
    for tail in tails:
        tip = QPointF(tip_x - 2, (tail.y() + 2 * _BODY_CENTER_Y) / 3)
        draw_arrow(painter, tail, tip, QColor(get_theme().muted_text), line_width=1)


def _draw_outputs(painter: QPainter, state: LayerState) -> None:
    theme = get_theme()
    labels = sorted(state.probabilities, key=lambda label: -state.probabilities[label])[:_OUTPUT_COUNT]
    if state.target_label not in labels:
        labels[-1] = state.target_label
    for label, y in zip(labels, _get_row_centers(len(labels), _ROW_HEIGHT), strict=True):
        is_target = label == state.target_label
        probability = state.probabilities[label]
        rect = QRectF(_OUTPUT_LEFT, y - _CELL_HEIGHT / 2, _SCENE_WIDTH - _OUTPUT_LEFT - 1, _CELL_HEIGHT)
        bar = QRectF(rect)
        bar.setWidth(rect.width() * probability)
        painter.fillRect(bar, apply_opacity(theme.positive if is_target else theme.muted_text, 0.25))
        painter.setFont(create_font(12, is_bold=is_target))
        painter.setPen(QColor(theme.text))
        painter.drawText(rect.adjusted(4, 0, 0, 0), ALIGN_LEFT, elide_text(painter, label, rect.width() - 46))
        painter.drawText(rect, ALIGN_RIGHT, f"{probability:.1%}")
