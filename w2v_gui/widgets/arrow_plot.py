"""Labelled arrows in a plane, animated from each state to the next."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.animation import AnimatedWidget
from w2v_gui.widgets.label_placement import OccupancyGrid, prepare_text
from w2v_gui.widgets.painting import ALIGN_CENTER, draw_arrow

_PADDING = (84, 40)  # total horizontal and vertical pixels reserved for labels
_LABEL_FONT_SIZE = 12
_LABEL_HEIGHT = 14
_MAX_LABEL_GAP = 36  # A label farther from its tip than this plus its own width is omitted.


class Arrow(NamedTuple):
    key: Hashable  # identifies the arrow across states
    label: str
    endpoints: np.ndarray  # shape (2, 2): tail, tip
    color: QColor
    line_width: float


class ArrowPlot(AnimatedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.arrows: Sequence[Arrow] = ()
        self._start_endpoints: dict[Hashable, np.ndarray] = {}
        self._start_bounds = np.array([[-1.0, -1.0], [1.0, 1.0]])  # minimum (x, y), maximum (x, y)
        self._end_bounds = self._start_bounds

    def set_arrows(self, arrows: Sequence[Arrow], visible_points: np.ndarray) -> None:
        """Earlier arrows are drawn on top and labelled first.

        The view is scaled to contain the origin and `visible_points`, shape (n, 2).
        """
        self._start_endpoints = {arrow.key: self._interpolate_endpoints(arrow) for arrow in self.arrows}
        self.arrows = arrows
        self._start_bounds = self._interpolate_bounds()
        self._end_bounds = np.array([visible_points.min(axis=0, initial=0), visible_points.max(axis=0, initial=0)])
        self.start_transition()

    def paintEvent(self, event: QPaintEvent) -> None:
        origin = self._map_to_pixels(np.zeros((1, 2)))[0].toPoint()
        segments = [self._map_to_pixels(self._interpolate_endpoints(arrow)) for arrow in self.arrows]
        grid = OccupancyGrid(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setPen(QColor(get_theme().subtle_fill))
            painter.drawLine(0, origin.y(), self.width(), origin.y())
            painter.drawLine(origin.x(), 0, origin.x(), self.height())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for arrow, (tail, tip) in zip(reversed(self.arrows), reversed(segments), strict=True):
                draw_arrow(painter, tail, tip, arrow.color, line_width=arrow.line_width)
                grid.occupy_rect(tip.x() - 1, tip.y() - 1, 2, 2)
            painter.setFont(create_font(_LABEL_FONT_SIZE))
            for arrow, (tail, tip) in zip(self.arrows, segments, strict=True):
                if arrow.label:
                    _draw_label(painter, grid, arrow, tail, tip)

    def _map_to_pixels(self, points: np.ndarray) -> list[QPointF]:
        lower, upper = self._interpolate_bounds()
        size = np.array([self.width(), self.height()])
        scale = ((size - _PADDING) / np.maximum(upper - lower, 1e-9)).min()
        pixels = (points - (lower + upper) / 2) * [scale, -scale] + size / 2
        return [QPointF(x, y) for x, y in pixels.tolist()]

    def _interpolate_endpoints(self, arrow: Arrow) -> np.ndarray:
        """A new arrow grows from its tail."""
        start = self._start_endpoints.get(arrow.key, arrow.endpoints[[0, 0]])
        endpoints: np.ndarray = start + (arrow.endpoints - start) * self.transition_progress
        return endpoints

    def _interpolate_bounds(self) -> np.ndarray:
        bounds: np.ndarray = self._start_bounds + (self._end_bounds - self._start_bounds) * self.transition_progress
        return bounds


def _draw_label(painter: QPainter, grid: OccupancyGrid, arrow: Arrow, tail: QPointF, tip: QPointF) -> None:
    text = prepare_text(arrow.label, _LABEL_FONT_SIZE)
    width = text.width + 2
    direction = (tip - tail) / max((tip - tail).manhattanLength(), 1)
    offset_past_tip = (direction.x() * (width / 2 + 12) - width / 2, direction.y() * 20 - _LABEL_HEIGHT / 2)
    rect = grid.place_label(tip.x(), tip.y(), width, _LABEL_HEIGHT, [offset_past_tip])
    if rect is None or (rect.center() - tip).manhattanLength() >= width + _MAX_LABEL_GAP:
        return
    painter.fillRect(rect, apply_opacity(get_theme().panel, 0.75))
    painter.setPen(apply_opacity(arrow.color, 1))
    painter.drawText(rect.adjusted(-4, -4, 4, 3), ALIGN_CENTER, text.static_text.text())
