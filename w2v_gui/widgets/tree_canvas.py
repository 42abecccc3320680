"""A binary tree of any size, with collapsible subtrees and one highlighted path."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QResizeEvent

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.canvas import PanZoomCanvas
from w2v_gui.widgets.export_pass import is_exporting, report_truncation
from w2v_gui.widgets.painting import ALIGN_CENTER, ALIGN_LEFT, elide_text
from w2v_gui.widgets.tree_layout import compute_tree_layout

_COLUMN_WIDTH = 37
_MIN_ROW_HEIGHT = 21
_MAX_ROW_HEIGHT = 44
_BADGE_RECT = QRectF(-16, -7.5, 32, 15)  # relative to the center of a node
_BIT_RADIUS = 6.5
_LEFT_MARGIN = 10
_LABEL_MARGIN = 84
_MAX_LABEL_WIDTH = 260
_MIN_NOTE_WIDTH = 20
_MIN_ZOOM_FOR_NODES = 0.45
_MIN_FIT_ZOOM = 0.7
_MAX_FIT_ZOOM = 1.3
_INITIAL_DEPTH = 3  # levels that are expanded when no path is highlighted


class _LayoutEntry(NamedTuple):
    """One entry of a `TreeLayout`."""

    node: int
    depth: int
    row: float
    parent_row: float
    bit: int


class TreeCanvas(PanZoomCanvas):
    """Items are nodes, numbered as for `compute_tree_layout`."""

    min_zoom = 0.2
    max_zoom = 4.0

    def __init__(self, get_node_label: Callable[[int], tuple[str, str]], describe_node: Callable[[int], str]) -> None:
        """`get_node_label` returns the text of a leaf or collapsed subtree, and a muted note that follows it."""
        super().__init__()
        self._get_node_label = get_node_label
        self._describe_node = describe_node
        self.highlighted_path: list[int] = []
        self.path_annotations: dict[int, str] = {}  # by node
        self._highlight_color = QColor()
        # A tree with few rows gets taller ones, so that the badges on the path do not hide its branch points.
        self._row_height: float = _MIN_ROW_HEIGHT
        self.set_tree(np.array([[0, 1]]))

    def set_tree(self, children: np.ndarray) -> None:
        self._children = children
        self._leaf_count = len(children) + 1
        self.is_expanded = np.zeros(2 * self._leaf_count - 1, bool)
        self.hovered_item = None
        self.highlight_path([], self._highlight_color)

    def highlight_path(self, path: Sequence[int], color: QColor) -> None:
        """Collapse everything except `path`, whose nodes start at the root. An empty path shows the top levels."""
        self.highlighted_path = list(path)
        self.path_annotations = {}
        self._highlight_color = color
        self.is_expanded[:] = False
        self.is_expanded[self.highlighted_path[:-1]] = True
        self._update_layout()
        if not path:
            for _ in range(_INITIAL_DEPTH):
                self.expand_level()
        self.fit_view()

    def annotate_path(self, annotations: Sequence[str]) -> None:
        """Set a short text for each edge of the highlighted path."""
        self.path_annotations = dict(zip(self.highlighted_path[1:], annotations, strict=False))
        self.update()

    def toggle_node(self, node: int) -> None:
        """Expand or collapse the inner `node`, which keeps its position under the pointer."""
        previous_position = self.get_node_position(node)
        self.is_expanded[node] = not self.is_expanded[node]
        self._update_layout()
        self.pan_view(previous_position - self.get_node_position(node))

    def expand_level(self) -> None:
        nodes = self.tree_layout.nodes
        self.is_expanded[nodes[nodes >= self._leaf_count]] = True
        self._update_layout()
        self.fit_view()

    def get_node_position(self, node: int) -> QPointF:
        """Return the widget position of a displayed `node`."""
        layout = self.tree_layout
        index = int(np.argmax(layout.nodes == node))
        scene_position = QPointF(layout.depths[index] * _COLUMN_WIDTH, layout.rows[index] * self._row_height)
        return scene_position * self.zoom + self.pan_offset

    def fit_view(self) -> None:
        """Show as much as remains legible. If the tree does not fit, keep the end of the highlighted path visible."""
        layout = self.tree_layout
        scene_width = layout.depths.max() * _COLUMN_WIDTH + _LEFT_MARGIN + _LABEL_MARGIN
        row_count = layout.rows.max() + 1
        exact_zoom = min(self.width() / scene_width, self.height() / (row_count * _MIN_ROW_HEIGHT))
        self.zoom = float(np.clip(exact_zoom, _MIN_FIT_ZOOM, _MAX_FIT_ZOOM))
        self._row_height = float(np.clip(self.height() / (row_count * self.zoom), _MIN_ROW_HEIGHT, _MAX_ROW_HEIGHT))
        scene_height = row_count * self._row_height
        top = (self.height() - (scene_height - self._row_height) * self.zoom) / 2
        self.pan_offset = QPointF(_LEFT_MARGIN * self.zoom, top)
        if self.highlighted_path and self.highlighted_path[-1] in layout.nodes:
            path_end = self.get_node_position(self.highlighted_path[-1])
            self.pan_offset += QPointF(min(self.width() - path_end.x() - _LABEL_MARGIN * self.zoom, 0), 0)
            if scene_height * self.zoom > self.height() + 1:
                self.pan_offset += QPointF(0, self.height() / 2 - path_end.y())
        self.is_view_adjusted = False
        self.update()

    def find_item(self, position: QPointF) -> int | None:
        layout = self.tree_layout
        scene_position = (position - self.pan_offset) / self.zoom
        delta_x = scene_position.x() - layout.depths * _COLUMN_WIDTH
        delta_y = scene_position.y() - layout.rows * self._row_height
        max_delta_x = np.where(self.is_expanded[layout.nodes], _BADGE_RECT.right(), _MAX_LABEL_WIDTH / 2)
        is_in_row = np.abs(delta_y) <= _MIN_ROW_HEIGHT / 2
        hits = np.flatnonzero(is_in_row & (delta_x >= _BADGE_RECT.left()) & (delta_x <= max_delta_x))
        if len(hits) == 0:
            return None
        nearest_hit = hits[np.abs(delta_x[hits]).argmin()]
        return int(layout.nodes[nearest_hit])

    def describe_item(self, item: int) -> str:
        return self._describe_node(item)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.is_view_adjusted:
            self.fit_view()

    def paintEvent(self, event: QPaintEvent) -> None:
        row_pixels = self.zoom * self._row_height
        min_row = -self.pan_offset.y() / row_pixels - 1
        max_row = (self.height() - self.pan_offset.y()) / row_pixels + 1
        visible_indices = np.flatnonzero((self._edge_min_rows < max_row) & (self._edge_max_rows > min_row))
        columns = [values[visible_indices].tolist() for values in self.tree_layout]
        entries = [_LayoutEntry(*values) for values in zip(*columns, strict=True)]
        path_nodes = set(self.highlighted_path)
        is_cropped = self.pan_offset.x() < 0 or min_row > -1 or max_row < self.tree_layout.rows.max() + 1
        if is_cropped and not self.is_view_adjusted:
            report_truncation()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(get_theme().panel))
            painter.translate(self.pan_offset)
            painter.scale(self.zoom, self.zoom)
            painter.setPen(QPen(apply_opacity(get_theme().muted_text, 0.45), 1))
            self._draw_edges(painter, [entry for entry in entries if entry.node not in path_nodes], min_row, max_row)
            painter.setPen(QPen(self._highlight_color, 2))
            self._draw_edges(painter, [entry for entry in entries if entry.node in path_nodes], min_row, max_row)
            if self.zoom >= _MIN_ZOOM_FOR_NODES:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for entry in entries:
                    if min_row < entry.row < max_row:
                        self._draw_node(painter, entry, is_highlighted=entry.node in path_nodes)

    def _update_layout(self) -> None:
        layout = compute_tree_layout(self._children, self.is_expanded)
        self.tree_layout = layout
        self._edge_min_rows = np.minimum(layout.rows, layout.parent_rows)
        self._edge_max_rows = np.maximum(layout.rows, layout.parent_rows)

    def _draw_edges(self, painter: QPainter, entries: list[_LayoutEntry], min_row: float, max_row: float) -> None:
        """Draw the edge from each entry to its parent, clipped to `min_row`..`max_row`."""
        lines = []
        for entry in entries:
            if entry.depth > 0:
                parent_x = (entry.depth - 1) * _COLUMN_WIDTH
                parent_y = min(max(entry.parent_row, min_row), max_row) * self._row_height
                y = entry.row * self._row_height
                lines.append(QLineF(parent_x, parent_y, parent_x, y))
                lines.append(QLineF(parent_x, y, parent_x + _COLUMN_WIDTH, y))
        painter.drawLines(lines)

    def _draw_node(self, painter: QPainter, entry: _LayoutEntry, *, is_highlighted: bool) -> None:
        center = QPointF(entry.depth * _COLUMN_WIDTH, entry.row * self._row_height)
        if is_highlighted and entry.depth > 0:
            self._draw_bit(painter, entry)
        if entry.node in self.path_annotations:
            self._draw_badge(painter, center, self.path_annotations[entry.node])
        else:
            self._draw_marker(painter, center, entry.node, is_highlighted=is_highlighted)
        if not self.is_expanded[entry.node]:
            label_start = center + QPointF(22 if entry.node in self.path_annotations else 10, 0)
            is_leaf = entry.node < self._leaf_count
            self._draw_label(painter, label_start, entry.node, is_emphasized=is_highlighted and is_leaf)

    def _draw_marker(self, painter: QPainter, center: QPointF, node: int, *, is_highlighted: bool) -> None:
        """Draw a dot for a leaf, a circle for an expanded node, and a circled plus for a collapsed one."""
        theme = get_theme()
        is_leaf = node < self._leaf_count
        if is_highlighted:
            color = self._highlight_color
        elif node == self.hovered_item:
            color = QColor(theme.text)
        else:
            color = QColor(theme.muted_text)
        painter.setPen(QPen(color, 1))
        painter.setBrush(color if is_highlighted or is_leaf else QColor(theme.panel))
        if is_leaf:
            painter.drawEllipse(center, 2, 2)
        elif self.is_expanded[node]:
            painter.drawEllipse(center, 3.5, 3.5)
        else:
            painter.drawEllipse(center, 5.5, 5.5)
            painter.setPen(QPen(QColor(theme.panel) if is_highlighted else color, 1))
            painter.drawLines([QLineF(center - offset, center + offset) for offset in (QPointF(3, 0), QPointF(0, 3))])

    def _draw_bit(self, painter: QPainter, entry: _LayoutEntry) -> None:
        """Draw the bit at the corner of the edge, away from the badges, so that the two never read as one number."""
        parent_y = entry.parent_row * self._row_height
        distance = max(abs(entry.row * self._row_height - parent_y), _BADGE_RECT.bottom() + _BIT_RADIUS)
        center = QPointF((entry.depth - 1) * _COLUMN_WIDTH, parent_y + (distance if entry.bit else -distance))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._highlight_color)
        painter.drawEllipse(center, _BIT_RADIUS, _BIT_RADIUS)
        painter.setFont(create_font(11, is_bold=True))
        painter.setPen(QColor(get_theme().panel))
        painter.drawText(_BADGE_RECT.translated(center).translated(0, -0.5), ALIGN_CENTER, str(entry.bit))

    def _draw_badge(self, painter: QPainter, center: QPointF, annotation: str) -> None:
        theme = get_theme()
        badge_rect = _BADGE_RECT.translated(center)
        painter.setPen(QPen(self._highlight_color, 1))
        painter.setBrush(QColor(theme.panel))
        painter.drawRoundedRect(badge_rect, 3, 3)
        painter.setFont(create_font(11))
        painter.setPen(QColor(theme.text))
        painter.drawText(badge_rect.translated(0, -0.5), ALIGN_CENTER, annotation)

    def _draw_label(self, painter: QPainter, start: QPointF, node: int, *, is_emphasized: bool) -> None:
        right = (self.width() - self.pan_offset.x()) / self.zoom
        if not is_exporting():
            right = min(right, start.x() + _MAX_LABEL_WIDTH)
        rect = QRectF(start.x(), start.y() - _MIN_ROW_HEIGHT / 2, right - start.x(), _MIN_ROW_HEIGHT - 1)
        text, note = self._get_node_label(node)
        if is_emphasized:
            font = create_font(14, is_bold=True)
            color = self._highlight_color
        else:
            font = create_font(12)
            color = QColor(get_theme().text)
        _draw_elided_text(painter, rect, text, font, color)
        rect.setLeft(rect.left() + QFontMetricsF(font).horizontalAdvance(text) + 6)
        note_width = QFontMetricsF(create_font(12)).horizontalAdvance(note) + 2
        if rect.width() >= (note_width if is_exporting() else _MIN_NOTE_WIDTH):  # An export omits a partial note.
            _draw_elided_text(painter, rect, note, create_font(12), QColor(get_theme().muted_text))


def _draw_elided_text(painter: QPainter, rect: QRectF, text: str, font: QFont, color: QColor) -> None:
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(rect, ALIGN_LEFT, elide_text(painter, text, rect.width()))
