"""A small binary tree that is built bottom-up, one merge at a time."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.animation import AnimatedWidget
from w2v_gui.widgets.painting import ALIGN_CENTER, elide_text
from w2v_gui.widgets.tree_layout import compute_tree_layout

_TOP_MARGIN = 16
_BOTTOM_MARGIN = 64
_ROW_HEIGHT = 22
_CORNER_RADIUS = 8


class LeafLabel(NamedTuple):
    name: str
    code: str  # displayed once all merges are done


class MergeTreeDiagram(AnimatedWidget):
    def __init__(self, color: QColor) -> None:
        super().__init__()
        self.merge_count = 0
        self._color = color
        self._children: np.ndarray = np.zeros((0, 2), int)
        self._weights: Sequence[int] = ()
        self._leaf_labels: Sequence[LeafLabel] = ()
        self._positions: np.ndarray = np.zeros((0, 2))  # per node: x and height, both in 0..1

    def set_tree(self, children: np.ndarray, weights: Sequence[int], leaf_labels: Sequence[LeafLabel]) -> None:
        """Nodes are numbered as for `compute_tree_layout`, and the last node is the first merge."""
        self._children = children
        self._weights = weights
        self._leaf_labels = leaf_labels
        leaf_count = len(leaf_labels)
        node_count = len(weights)
        layout = compute_tree_layout(children, np.arange(node_count) >= leaf_count)
        x = np.zeros(node_count)
        x[layout.nodes] = (layout.rows + 0.5) / leaf_count
        heights = np.zeros(node_count)
        for node in reversed(range(leaf_count, node_count)):
            heights[node] = heights[children[node - leaf_count]].max() + 1
        self._positions = np.column_stack([x, heights / max(heights.max(), 1)])
        self.update()

    def set_merge_count(self, merge_count: int) -> None:
        """Display the first `merge_count` merges. An increase animates the last of them."""
        if merge_count > self.merge_count:
            self.start_transition()
        self.merge_count = merge_count
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self._children) == 0:
            return
        tree_height = self.height() - _TOP_MARGIN - _BOTTOM_MARGIN
        points = [QPointF(x * self.width(), (1 - y) * tree_height + _TOP_MARGIN) for x, y in self._positions.tolist()]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(create_font(12))
            self._draw_edges(painter, points)
            self._draw_nodes(painter, points)
            self._draw_leaf_labels(painter, points)

    @property
    def _newest_node(self) -> int:
        return len(self._weights) - self.merge_count

    @property
    def _is_complete(self) -> bool:
        return self.merge_count >= len(self._children)

    def _get_children(self, node: int) -> list[int]:
        children: list[int] = self._children[node - len(self._leaf_labels)].tolist()
        return children

    def _draw_edges(self, painter: QPainter, points: list[QPointF]) -> None:
        for node in range(self._newest_node, len(points)):
            progress = self.transition_progress if node == self._newest_node else 1
            for bit, child in enumerate(self._get_children(node)):
                edge = (points[node] - points[child]) * progress
                painter.setPen(QPen(apply_opacity(self._color, 0.7), 1.6))
                painter.drawLine(points[child], points[child] + edge)
                rect = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(str(bit)) + 6, 15)
                rect.moveCenter(points[child] + edge / 2)
                painter.setPen(Qt.PenStyle.NoPen)
                _draw_badge(painter, rect, str(bit), QColor(get_theme().panel), self._color)

    def _draw_nodes(self, painter: QPainter, points: list[QPointF]) -> None:
        theme = get_theme()
        next_pair = [] if self._is_complete else self._get_children(self._newest_node - 1)
        first_inner_node = self._newest_node
        if self.transition_progress < 1:
            first_inner_node += 1  # The newest node appears when its edges have reached it.
        for node in [*range(len(self._leaf_labels)), *range(first_inner_node, len(points))]:
            text = f"{self._weights[node]:,}"
            rect = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, _ROW_HEIGHT)
            rect.moveCenter(points[node])
            fill_color = QColor(theme.highlight_fill if node in next_pair else theme.subtle_fill)
            painter.setPen(QColor(theme.border))
            _draw_badge(painter, rect, text, fill_color, QColor(theme.text))

    def _draw_leaf_labels(self, painter: QPainter, points: list[QPointF]) -> None:
        width = self.width() / len(self._leaf_labels)
        for point, label in zip(points, self._leaf_labels, strict=False):
            rect = QRectF(point.x() - width / 2, point.y() + 14, width, _ROW_HEIGHT)
            painter.setFont(create_font(14))
            painter.setPen(QColor(get_theme().text))
            painter.drawText(rect, ALIGN_CENTER, elide_text(painter, label.name, width))
            if self._is_complete:
                painter.setFont(create_font(12))
                painter.setPen(self._color)
                code_rect = rect.translated(0, _ROW_HEIGHT + 1)
                painter.drawText(code_rect, ALIGN_CENTER, elide_text(painter, label.code, width))


def _draw_badge(painter: QPainter, rect: QRectF, text: str, fill_color: QColor, text_color: QColor) -> None:
    """The outline uses the painter's current pen."""
    painter.setBrush(fill_color)
    painter.drawRoundedRect(rect, _CORNER_RADIUS, _CORNER_RADIUS)
    painter.setPen(text_color)
    painter.drawText(rect, ALIGN_CENTER, text)
