"""A scatter plot of named, colored points that animate to each new set of positions."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPaintEvent, QPen

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.canvas import PanZoomCanvas
from w2v_gui.widgets.export_pass import report_truncation
from w2v_gui.widgets.label_placement import OccupancyGrid, Offset, prepare_text
from w2v_gui.widgets.panel import RowLoader
from w2v_gui.widgets.rasterizer import PointTransform, rasterize_points

type PointIndices = int | slice | list[int] | np.ndarray
type _PixelPositions = dict[int, list[float]]  # [x, y] by point index

_ALL_POINTS = slice(None)
_FRAME_MILLISECONDS = 33
_MARGIN = 22
_HIT_RADIUS = 10  # pixels
_LABEL_FONT_SIZE = 12
_FOCUS_FONT_SIZE = 14
_LABEL_HEIGHT = 15
_AREA_PER_LABEL = 2600  # square pixels
_MAX_LABEL_CANDIDATES = 500  # per frame
_MAX_MATCHED_POINTS = 5000  # points that are matched by name when the set of names changes
_MAX_VECTOR_MARKERS = 20_000  # More points are embedded in an SVG or PDF as one raster image.
_VECTOR_ENGINES = (QPaintEngine.Type.SVG, QPaintEngine.Type.Pdf)


class ScatterPlot(PanZoomCanvas):
    """Items are point indices."""

    def __init__(self, describe_point: Callable[[str], str], has_label_priority: Callable[[str], bool] = bool) -> None:
        """`describe_point` returns a name's tooltip. Names with `has_label_priority` are labelled first."""
        super().__init__()
        self.names: Sequence[str] = []
        self.label_rects: dict[str, QRectF] = {}  # by name, as last painted
        self._describe_point = describe_point
        self._has_label_priority = has_label_priority
        self._index_by_name: Mapping[str, int] = {}
        self._start_positions = np.zeros((0, 2), np.float32)
        self._end_positions = self._start_positions
        self._color_indices = np.zeros(0, np.uint8)
        self._custom_colors: Sequence[str] = ()
        self._transition_start_time = 0.0
        self._transition_seconds = 0.0
        self._is_frame_intermediate = False  # whether the last frame was painted during a transition
        self._focus_name = ""
        self._highlighted_names: list[str] = []
        self._highlight_color: QColor | None = None
        self._screen_size: QSize | None = None  # during an export
        self._highlight_offsets: dict[str, Offset] = {}
        # Each intermediate frame schedules the next one. A hidden plot is not painted, so its timer stops.
        self._frame_timer = QTimer(self, singleShot=True, interval=_FRAME_MILLISECONDS)
        self._frame_timer.timeout.connect(self.update)

    @property
    def is_animating(self) -> bool:
        """Whether the points are visibly moving, or another frame is scheduled."""
        return self._frame_timer.isActive() or (self.isVisible() and self._get_progress() < 1)

    @property
    def colors(self) -> Sequence[str]:
        return self._custom_colors or get_theme().categorical

    def set_colors(self, colors: Sequence[str]) -> None:
        """An empty sequence selects the theme's categorical colors."""
        self._custom_colors = colors
        self.update()

    def set_points(
        self,
        names: Sequence[str],
        positions: np.ndarray,
        color_indices: np.ndarray,
        transition_seconds: float,
        index_by_name: Mapping[str, int] | None = None,
    ) -> None:
        """`positions` has shape (n, 2) and values in about -1..1. Earlier `names` are labelled first.

        For many points, pass an `index_by_name` that a worker has built.
        """
        end_positions = np.ascontiguousarray(positions, np.float32)
        if names is self.names:
            start_positions = self._interpolate_positions(_ALL_POINTS)
        else:
            previous_indices = np.array(
                [self._index_by_name.get(name, -1) for name in names[:_MAX_MATCHED_POINTS]], int
            )
            is_matched = previous_indices >= 0
            start_positions = end_positions.copy()
            start_positions[np.flatnonzero(is_matched)] = self._interpolate_positions(previous_indices[is_matched])
            self.names = names
            self._index_by_name = index_by_name or {name: index for index, name in enumerate(names)}
        self._start_positions = start_positions
        self._end_positions = end_positions
        self._color_indices = np.ascontiguousarray(color_indices, np.uint8)
        self._transition_start_time = time.perf_counter()
        self._transition_seconds = transition_seconds
        self.hovered_item = None
        self.update()

    def set_highlight(self, focus_name: str, other_names: Sequence[str], color: QColor | None) -> None:
        """Give these points callout labels, in `color` or else in their own colors. Unknown names are ignored."""
        self._focus_name = focus_name
        self._highlighted_names = list(dict.fromkeys([focus_name, *other_names]))
        self._highlight_color = color
        self.update()

    def create_coordinate_loader(self) -> RowLoader:
        header = (self.tr("word"), "x", "y")
        names = self.names
        positions = self._end_positions

        def load_rows(progress: Callable[[float], None]) -> list[Sequence[Any]]:
            return [header, *zip(names, *positions.T.tolist(), strict=True)]

        return load_rows

    @contextmanager
    def prepare_export(self, pixel_ratio: float) -> Iterator[None]:
        """Finish the transition, and keep the visible region at any size."""
        label_rects = self.label_rects
        self._transition_seconds = 0
        self.hovered_item = None
        self._screen_size = self.size()
        try:
            yield
        finally:
            self._screen_size = None
            self.label_rects = label_rects

    def get_pixel_positions(self, indices: PointIndices = _ALL_POINTS) -> np.ndarray:
        """Return the current widget coordinates of points: shape (n, 2), or (2,) for an int."""
        return self.map_to_pixels(self._interpolate_positions(indices))

    def map_to_pixels(self, positions: np.ndarray) -> np.ndarray:
        transform = self._get_transform()
        pixels: np.ndarray = positions * transform.scale.astype(np.float32) + transform.offset.astype(np.float32)
        return pixels

    def find_item(self, position: QPointF) -> int | None:
        for name, rect in self.label_rects.items():
            if rect.contains(position) and name in self._index_by_name:
                return self._index_by_name[name]
        # Filter by the final x coordinate first, so that few distances are computed.
        transform = self._get_transform()
        data_x = (position.x() - transform.offset[0]) / transform.scale[0]
        tolerance = _HIT_RADIUS / transform.scale[0]
        if transform.progress < 1:
            tolerance += 2  # A moving point can be anywhere in -1..1.
        candidates = np.flatnonzero(np.abs(self._end_positions[:, 0] - np.float32(data_x)) <= tolerance)
        deltas = self.get_pixel_positions(candidates) - [position.x(), position.y()]
        distances = np.hypot(deltas[:, 0], deltas[:, 1])
        if len(candidates) == 0 or distances.min() > _HIT_RADIUS:
            return None
        return int(candidates[distances.argmin()])

    def describe_item(self, item: int) -> str:
        return self._describe_point(self.names[item])

    def paintEvent(self, event: QPaintEvent) -> None:
        self._is_frame_intermediate = self._get_progress() < 1
        if self._is_frame_intermediate:
            self._frame_timer.start()
        highlighted = self._find_indices(self._highlighted_names)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            candidates = self._draw_markers(painter)
            if self._is_frame_intermediate:
                # Existing labels take priority, or they would flicker as the points move.
                candidates = list(dict.fromkeys(self._find_indices(list(self.label_rects)) + candidates))
            indices = candidates + highlighted
            pixels = dict(zip(indices, self.get_pixel_positions(indices).tolist(), strict=True))
            grid = OccupancyGrid(self.width(), self.height())
            self.label_rects = {}
            self._draw_annotations(painter, grid)
            self._draw_highlights(painter, grid, pixels, highlighted)
            self._draw_labels(painter, grid, pixels, candidates)
            if self.hovered_item is not None:
                painter.setPen(QPen(QColor(get_theme().text), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(self._get_pixel_point(self.hovered_item), 6, 6)

    def _draw_annotations(self, painter: QPainter, grid: OccupancyGrid) -> None:
        """A hook for subclasses to draw above the markers and below the labels."""

    def _find_indices(self, names: Sequence[str]) -> list[int]:
        return [self._index_by_name[name] for name in names if name in self._index_by_name]

    def _get_pixel_point(self, index: int) -> QPointF:
        return QPointF(*self.get_pixel_positions(index).tolist())

    def _get_transform(self) -> PointTransform:
        half_size = np.array([self.width(), self.height()]) / 2
        screen_size = self._screen_size or self.size()
        size_ratio = 2 * half_size / [screen_size.width(), screen_size.height()]
        margins = self._get_margins()
        scale = (half_size - margins.mean(axis=0)) * [1, -1] * self.zoom
        center = half_size + (margins[0] - margins[1]) / 2
        offset = center * self.zoom + size_ratio * [self.pan_offset.x(), self.pan_offset.y()]
        return PointTransform(self._start_positions, self._end_positions, self._get_progress(), scale, offset)

    def _get_margins(self) -> np.ndarray:
        """Return [[left, top], [right, bottom]] in pixels."""
        return np.full((2, 2), _MARGIN, float)

    def _get_point_color(self, index: int) -> QColor:
        return QColor(self.colors[self._color_indices[index]])

    def _get_text_color(self, index: int) -> QColor:
        """Return the point's color, with enough contrast for text."""
        color = self._get_point_color(index)
        if color == QColor(get_theme().border):
            return QColor(get_theme().muted_text)
        is_dark_theme = QColor(get_theme().panel).lightnessF() < 0.5
        return color.lighter(115) if is_dark_theme else color.darker(140)

    def _get_callout_color(self, index: int) -> QColor:
        if self._highlight_color is None:
            return self._get_text_color(index)
        return self._highlight_color

    def _get_progress(self) -> float:
        elapsed_seconds = time.perf_counter() - self._transition_start_time
        if elapsed_seconds >= self._transition_seconds:
            return 1.0
        return elapsed_seconds / self._transition_seconds

    def _interpolate_positions(self, indices: PointIndices) -> np.ndarray:
        end: np.ndarray = self._end_positions[indices]
        progress = self._get_progress()
        if progress == 1:
            return end
        start = self._start_positions[indices]
        positions: np.ndarray = start + (end - start) * np.float32(progress)
        return positions

    def _draw_markers(self, painter: QPainter) -> list[int]:
        """Draw the background and all points, and return the indices of the label candidates."""
        background = QColor(get_theme().panel)
        painter.fillRect(self.rect(), background)
        point_count = len(self._color_indices)
        if point_count == 0:
            return []
        colors = [QColor(color) for color in self.colors]
        image, candidates = rasterize_points(
            self._get_transform(),
            self._color_indices,
            colors,
            background=background,
            size=self.size(),
            pixel_ratio=max(self.devicePixelRatio(), painter.deviceTransform().m11()),
        )
        if painter.paintEngine().type() in _VECTOR_ENGINES and point_count <= _MAX_VECTOR_MARKERS:
            painter.setPen(Qt.PenStyle.NoPen)
            pixels = self.get_pixel_positions().tolist()
            for index in reversed(range(point_count)):
                painter.setBrush(apply_opacity(colors[self._color_indices[index]], 0.8))
                painter.drawEllipse(QPointF(*pixels[index]), 2.5, 2.5)
        else:
            painter.drawImage(0, 0, image)
        # Take the first candidates, and an even sample of the later ones, which tend to be the isolated points.
        head_count = _MAX_LABEL_CANDIDATES // 2
        stride = 2 * len(candidates) // _MAX_LABEL_CANDIDATES + 1
        indices = [*candidates[:head_count].tolist(), *candidates[head_count::stride].tolist()]
        return sorted(indices, key=lambda index: not self._has_label_priority(self.names[index]))

    def _draw_highlights(
        self, painter: QPainter, grid: OccupancyGrid, pixels: _PixelPositions, highlighted: list[int]
    ) -> None:
        visible_indices = []
        for index in highlighted:
            x, y = pixels[index]
            if self.rect().contains(int(x), int(y)):
                visible_indices.append(index)
                grid.occupy_rect(x - 3, y - 3, 6, 6)
        previous_offsets = self._highlight_offsets if self._is_frame_intermediate else {}
        self._highlight_offsets = {}
        for index in visible_indices:
            name = self.names[index]
            x, y = pixels[index]
            width = prepare_text(name, self._get_callout_font_size(name)).width + 8
            height = _LABEL_HEIGHT + (5 if name == self._focus_name else 2)
            preferred_offsets = [previous_offsets[name]] if name in previous_offsets else []
            rect = grid.place_label(x, y, width, height, preferred_offsets)
            if rect is None:
                report_truncation()
            else:
                self.label_rects[name] = rect
                self._highlight_offsets[name] = (rect.x() - x, rect.y() - y)
                painter.setPen(QPen(apply_opacity(self._get_callout_color(index), 0.55), 1))
                painter.drawLine(QPointF(x, y), rect.center())
        for index in reversed(visible_indices):
            self._draw_callout(painter, index, QPointF(*pixels[index]))

    def _draw_callout(self, painter: QPainter, index: int, position: QPointF) -> None:
        """Draw a highlighted point, and its label if one was placed. The focus point has inverted colors."""
        name = self.names[index]
        panel_color = QColor(get_theme().panel)
        marker_color = self._get_callout_color(index)
        if name == self._focus_name:
            radius = 5.5
            if self._highlight_color is not None:
                marker_color = QColor(get_theme().text)
            fill_color = marker_color
            text_color = panel_color
        else:
            radius = 4
            fill_color = panel_color
            text_color = marker_color
        painter.setPen(QPen(panel_color, 1.2))
        painter.setBrush(marker_color)
        painter.drawEllipse(position, radius, radius)
        rect = self.label_rects.get(name)
        if rect is None:
            return
        painter.setPen(QPen(marker_color, 1))
        painter.setBrush(fill_color)
        painter.drawRoundedRect(rect, 4, 4)
        font_size = self._get_callout_font_size(name)
        text = prepare_text(name, font_size)
        painter.setPen(text_color)
        painter.setFont(create_font(font_size))
        painter.drawStaticText(rect.center() - QPointF(text.width / 2, text.height / 2 + 0.5), text.static_text)

    def _get_callout_font_size(self, name: str) -> int:
        return _FOCUS_FONT_SIZE if name == self._focus_name else _LABEL_FONT_SIZE

    def _draw_labels(
        self, painter: QPainter, grid: OccupancyGrid, pixels: _PixelPositions, candidates: list[int]
    ) -> None:
        painter.setFont(create_font(_LABEL_FONT_SIZE))
        painter.setPen(QColor(get_theme().text))
        max_label_count = self.width() * self.height() // _AREA_PER_LABEL
        background = apply_opacity(get_theme().panel, 0.6)
        for index in candidates:
            if len(self.label_rects) >= max_label_count:
                break
            name = self.names[index]
            if name in self.label_rects:
                continue
            x, y = pixels[index]
            text = prepare_text(name, _LABEL_FONT_SIZE)
            rect = grid.reserve_rect(x + 4, y - 7, text.width, _LABEL_HEIGHT - 1, margin=5)
            if rect is not None:
                self.label_rects[name] = rect
                painter.fillRect(rect.toRect(), background)
                painter.drawStaticText(QPointF(x + 4, y - text.height / 2 - 0.5), text.static_text)
