"""A scatter plot with a legend, axis labels, arrows, edges, trajectories and lasso selection."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPen

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.export_pass import is_exporting, report_truncation
from w2v_gui.widgets.label_placement import OccupancyGrid, PreparedText, prepare_text
from w2v_gui.widgets.painting import draw_arrow
from w2v_gui.widgets.scatter_plot import ScatterPlot

# (template, x, y) for the left, right, bottom and top labels; x and y are fractions of the free width and height.
_AXIS_LABEL_SLOTS = (("← {0}", 0, 0.5), ("{0} →", 1, 0.5), ("↓ {0}", 0.5, 1), ("↑ {0}", 0.5, 0))
_AXIS_FONT_SIZE = 14
_LEGEND_FONT_SIZE = 11
_LEGEND_ROW_HEIGHT = 16
_MIN_LASSO_VERTICES = 3
_LABEL_FONT_SIZE = 12
_LABEL_HEIGHT = 13
_MARKER_RADIUS = 3.5
_MAX_ADJACENT_LABEL_GAP = 9  # pixels; a more distant label gets a leader line


class AnnotatedScatterPlot(ScatterPlot):
    lasso_selected = Signal(object)  # the indices of the enclosed points, as an array

    def __init__(self, describe_point: Callable[[str], str], has_label_priority: Callable[[str], bool] = bool) -> None:
        super().__init__(describe_point, has_label_priority)
        self.legend_labels: Sequence[str] = ()
        self.axis_labels: Sequence[str] = ()
        self.arrows: Sequence[tuple[str, str]] = ()
        self.trajectories: Sequence[np.ndarray] = ()
        self.edges: Sequence[tuple[int, int, float]] = ()
        self.labels_all_points = False
        self.is_lasso_enabled = False
        self._lasso_vertices: list[QPointF] = []

    def set_legend_labels(self, labels: Sequence[str]) -> None:
        """One label per color. An empty label omits its color from the legend."""
        self.legend_labels = labels
        self.update()

    def set_axis_labels(self, labels: Sequence[str]) -> None:
        """The labels of the left, right, bottom and top ends, or an empty sequence."""
        self.axis_labels = labels
        self.update()

    def set_arrows(self, arrows: Sequence[tuple[str, str]]) -> None:
        """Pairs of point names, (tail, tip). A pair with an unknown name is not drawn."""
        self.arrows = arrows
        self.update()

    def set_trajectories(self, trajectories: Sequence[np.ndarray]) -> None:
        """Each has shape (n, 2), in data coordinates, oldest position first."""
        self.trajectories = trajectories
        self.update()

    def set_edges(self, edges: Sequence[tuple[int, int, float]]) -> None:
        """Each is (point index, point index, weight). The line width grows with the weight, up to 1."""
        self.edges = edges
        self.update()

    def set_labels_all_points(self, labels_all_points: bool) -> None:
        """If enabled, each visible point gets a label in its color, with a leader line where it is crowded."""
        self.labels_all_points = labels_all_points
        self.update()

    def set_lasso_enabled(self, is_enabled: bool) -> None:
        """If enabled, a plain drag draws the lasso instead of panning. Shift+drag always does."""
        self.is_lasso_enabled = is_enabled

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_shift_pressed = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.button() == Qt.MouseButton.LeftButton and (self.is_lasso_enabled or is_shift_pressed):
            self._lasso_vertices = [event.position()]
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._lasso_vertices:
            self._lasso_vertices.append(event.position())
            self.update()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        vertices = self._lasso_vertices
        self._lasso_vertices = []
        self.update()
        if len(vertices) >= _MIN_LASSO_VERTICES:
            self.lasso_selected.emit(self._find_enclosed_points(vertices))
        else:
            super().mouseReleaseEvent(event)

    def _draw_annotations(self, painter: QPainter, grid: OccupancyGrid) -> None:
        theme = get_theme()
        color = QColor(theme.text)
        for source, target, weight in self.edges:
            painter.setPen(QPen(apply_opacity(theme.muted_text, 0.3), 0.5 + 2 * max(weight, 0) ** 2))
            painter.drawLine(self._get_pixel_point(source), self._get_pixel_point(target))
        for trajectory in self.trajectories:
            points = [QPointF(x, y) for x, y in self.map_to_pixels(trajectory).tolist()]
            for step in range(1, len(points)):
                painter.setPen(QPen(apply_opacity(color, 0.15 + 0.6 * step / len(points)), 1.8))
                painter.drawLine(points[step - 1], points[step])
        for names in self.arrows:
            endpoints = [self._get_pixel_point(index) for index in self._find_indices(names)]
            if len(endpoints) == 2:
                draw_arrow(painter, endpoints[0], endpoints[1], color, end_gap=5)
        if self._lasso_vertices:
            painter.setPen(QPen(color, 1, Qt.PenStyle.DashLine))
            painter.setBrush(apply_opacity(theme.accent, 0.1))
            painter.drawPolygon(self._lasso_vertices)
        self._draw_axis_labels(painter, grid)
        self._draw_legend(painter, grid)

    def _get_margins(self) -> np.ndarray:
        """The legend gets its own column where it must not cover any point."""
        margins = super()._get_margins()
        if self.labels_all_points or is_exporting():
            margins[0, 0] += min(self._get_legend_width(), self.width() / 2)
        return margins

    def _draw_labels(
        self, painter: QPainter, grid: OccupancyGrid, pixels: dict[int, list[float]], candidates: list[int]
    ) -> None:
        if not self.labels_all_points:
            super()._draw_labels(painter, grid, pixels, candidates)
            return
        points = {}
        for index, (x, y) in enumerate(self.get_pixel_positions().tolist()):
            if self.rect().contains(int(x), int(y)) and self.names[index] not in self.label_rects:
                points[index] = QPointF(x, y)
                grid.occupy_rect(x - 1, y - 1, 2, 2)
        painter.setFont(create_font(_LABEL_FONT_SIZE))
        for index, point in points.items():
            self._draw_point_label(painter, grid, index, point)

    def _draw_point_label(self, painter: QPainter, grid: OccupancyGrid, index: int, point: QPointF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._get_point_color(index))
        painter.drawEllipse(point, _MARKER_RADIUS, _MARKER_RADIUS)
        text = prepare_text(self.names[index], _LABEL_FONT_SIZE)
        adjacent_offsets = [
            (6, -_LABEL_HEIGHT / 2),
            (-6 - text.width, -_LABEL_HEIGHT / 2),
            (-text.width / 2, -6 - _LABEL_HEIGHT),
            (-text.width / 2, 6),
        ]
        rect = grid.place_label(point.x(), point.y(), text.width, _LABEL_HEIGHT, adjacent_offsets)
        if rect is None:
            report_truncation()
            return
        self.label_rects[self.names[index]] = rect
        color = self._get_text_color(index)
        nearest_x = min(max(point.x(), rect.left()), rect.right())
        nearest_y = min(max(point.y(), rect.top()), rect.bottom())
        leader_line = QLineF(point, QPointF(nearest_x, nearest_y))
        if leader_line.length() > _MAX_ADJACENT_LABEL_GAP:
            painter.setPen(QPen(apply_opacity(color, 0.5), 0.7))
            painter.drawLine(leader_line)
        if self.edges:
            painter.fillRect(rect, apply_opacity(get_theme().panel, 0.7))
        painter.setPen(color)
        painter.drawStaticText(QPointF(rect.left(), rect.center().y() - text.height / 2 - 0.5), text.static_text)

    def _draw_axis_labels(self, painter: QPainter, grid: OccupancyGrid) -> None:
        painter.setFont(create_font(_AXIS_FONT_SIZE, is_bold=True))
        for label, (template, x_fraction, y_fraction) in zip(self.axis_labels, _AXIS_LABEL_SLOTS, strict=False):
            text = prepare_text(template.format(label), _AXIS_FONT_SIZE, is_bold=True)
            width = text.width + 10
            left = x_fraction * (self.width() - width)
            top = y_fraction * (self.height() - text.height)
            _prepare_text_area(painter, grid, QRectF(left, top, width, text.height))
            painter.drawStaticText(QPointF(left + 5, top), text.static_text)

    def _get_legend_entries(self) -> list[tuple[str, PreparedText]]:
        """Return (color, text) pairs."""
        return [
            (color, prepare_text(label, _LEGEND_FONT_SIZE))
            for color, label in zip(self.colors, self.legend_labels, strict=False)
            if label
        ]

    def _get_legend_width(self) -> float:
        return max((text.width + 24 for _, text in self._get_legend_entries()), default=0)

    def _draw_legend(self, painter: QPainter, grid: OccupancyGrid) -> None:
        entries = self._get_legend_entries()
        if not entries:
            return
        width = self._get_legend_width()
        height = _LEGEND_ROW_HEIGHT * len(entries) + 6
        rect = QRectF(0, self.height() - height, width, height)
        if width > self.width() / 2 or height > self.height():
            report_truncation()
        _prepare_text_area(painter, grid, rect)
        painter.setFont(create_font(_LEGEND_FONT_SIZE))
        for row, (color, text) in enumerate(entries):
            top = rect.top() + 3 + _LEGEND_ROW_HEIGHT * row
            painter.drawStaticText(QPointF(18, top - 1), text.static_text)
            painter.fillRect(QRectF(5, top + 4, 8, 8), QColor(color))

    def _find_enclosed_points(self, vertices: list[QPointF]) -> np.ndarray:
        """Look the points up in a rasterized mask, which takes the same time for any polygon."""
        mask = QImage(self.size(), QImage.Format.Format_Grayscale8)
        mask.fill(0)
        with QPainter(mask) as painter:
            # The border stays empty, because points outside the widget are clipped onto it below.
            painter.setClipRect(mask.rect().adjusted(1, 1, -1, -1))
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawPolygon(vertices, Qt.FillRule.WindingFill)
        mask_bytes = np.frombuffer(mask.constBits(), np.uint8)
        pixels = self.get_pixel_positions()
        x = np.clip(pixels[:, 0], 0, mask.width() - 1).astype(np.int32)
        y = np.clip(pixels[:, 1], 0, mask.height() - 1).astype(np.int32)
        return np.flatnonzero(mask_bytes[y * mask.bytesPerLine() + x])


def _prepare_text_area(painter: QPainter, grid: OccupancyGrid, rect: QRectF) -> None:
    """Fade the markers in `rect`, exclude point labels from it, and select the text pen."""
    painter.fillRect(rect, apply_opacity(get_theme().panel, 0.88))
    painter.setPen(QColor(get_theme().text))
    grid.occupy_rect(rect.x(), rect.y(), rect.width(), rect.height())
