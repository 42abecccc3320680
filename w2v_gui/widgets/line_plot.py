"""A line plot with dashed reference lines, labelled points and a value readout on hover."""

import html
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QResizeEvent

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.export_pass import report_truncation
from w2v_gui.widgets.label_placement import OccupancyGrid, prepare_text
from w2v_gui.widgets.panel import RowLoader
from w2v_gui.widgets.plot_legend import LegendEntry, PlotLegend
from w2v_gui.widgets.slanting_axis import ExportableAxis, SlantingAxis

_DASH_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_FONT_SIZE = 11
_ANNOTATION_HEIGHT = 16
_ANNOTATION_GAP = 9
_TOP_MARGIN = 6
_RIGHT_MARGIN = 8
_CURVE_WIDTH = 2


class PlotAxis(StrEnum):
    """The values are pyqtgraph's axis names."""

    X = "bottom"
    Y = "left"


class PlotSeries(NamedTuple):
    label: str
    x: np.ndarray
    y: np.ndarray
    color: QColor
    dash_index: int = 0
    has_markers: bool = False
    intervals: Sequence[tuple[float, float]] = ()  # an error bar (low, high) for each point; NaN for none
    is_connected: bool = True


class PlotAnnotation(NamedTuple):
    """A point with a text label."""

    x: float
    y: float
    text: str
    color: QColor


class LinePlot(pg.PlotWidget):  # type: ignore[misc]
    # Class-level defaults, because PlotWidget.__init__ calls resizeEvent().
    series: Sequence[PlotSeries] = ()
    annotations: Sequence[PlotAnnotation] = ()

    def __init__(
        self, x_label: str, describe_point: Callable[[str, float, float], str], y_axis_width: int = 30
    ) -> None:
        """`describe_point(series_label, x, y)` returns the text of the hover readout."""
        theme = get_theme()
        axis_items = {PlotAxis.X: SlantingAxis(), PlotAxis.Y: ExportableAxis(PlotAxis.Y.value)}
        super().__init__(background=theme.panel, enableMenu=False, axisItems=axis_items)
        self._tick_labels: dict[PlotAxis, Mapping[Any, str]] = {}
        self._describe_point = describe_point
        self._curves: list[pg.PlotCurveItem] = []
        self._error_bars: list[pg.PlotCurveItem] = []
        self._reference_lines: list[pg.InfiniteLine] = []
        self._annotation_labels: list[pg.TextItem] = []
        self.setMinimumSize(140, 100)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        self.disableAutoRange()
        self._configure_axes(x_label, y_axis_width)
        self.legend = PlotLegend()
        self.legend.setParentItem(self.plotItem)
        self._markers = pg.ScatterPlotItem(size=7, pen=None)
        self._markers.setZValue(5)
        self.addItem(self._markers)
        self._hover_marker = pg.ScatterPlotItem(size=8, pen=None)
        self.hover_label = pg.TextItem(color=theme.text, fill=theme.panel, border=theme.border)
        self.hover_label.setFont(create_font(12))
        for item in (self._hover_marker, self.hover_label):
            item.setZValue(10)
            item.hide()
            self.addItem(item)

    def set_axis_label(self, axis: PlotAxis, label: str) -> None:
        style = {"color": get_theme().muted_text, "font-size": f"{_FONT_SIZE}px"}
        self.getAxis(axis).setLabel(html.escape(label), **style)
        self.getAxis(axis).resizeEvent()  # pyqtgraph centers the label only on a resize.

    def set_tick_labels(self, axis: PlotAxis, labels: Mapping[Any, str]) -> None:
        """`labels` maps coordinates to text. An empty mapping restores automatic ticks."""
        self._tick_labels[axis] = labels
        self.getAxis(axis).setTicks([list(labels.items())] if labels else None)
        if axis is PlotAxis.X:
            self.getAxis(axis).set_labels(dict(labels))

    def set_axis_ranges(
        self, x_range: tuple[float, float], y_range: tuple[float, float], x_tick_spacing: float | None = None
    ) -> None:
        if [list(x_range), list(y_range)] == self.viewRange():
            return
        self.setRange(xRange=x_range, yRange=y_range, padding=0)
        self.getAxis(PlotAxis.X).setTickSpacing(levels=[(x_tick_spacing, 0)] if x_tick_spacing else None)
        self.getViewBox().updateMatrix()

    def set_series(self, series: Sequence[PlotSeries], annotations: Sequence[PlotAnnotation] = ()) -> None:
        """Call after `set_axis_ranges`, on which the placement of annotation labels depends."""
        has_new_styles = _get_curve_styles(series) != _get_curve_styles(self.series)
        self.series = series
        if has_new_styles:
            self._recreate_curves(series)
            self._arrange_legend()
        self.annotations = annotations
        markers = []
        for curve, error_bars, line in zip(self._curves, self._error_bars, series, strict=True):
            curve.setData(line.x, line.y, connect="all" if line.is_connected else np.zeros(len(line.x), bool))
            bounds = np.array(line.intervals, float).ravel()
            is_finite = np.isfinite(bounds)
            error_bars.setData(np.repeat(line.x[: len(line.intervals)], 2)[is_finite], bounds[is_finite])
            if line.has_markers:
                for x, y in zip(line.x, line.y, strict=True):
                    markers.append({"pos": (x, y), "brush": line.color})
        for annotation in annotations:
            markers.append({"pos": (annotation.x, annotation.y), "brush": annotation.color})
        self._markers.setData(markers)
        self._place_annotation_labels()

    def set_reference_lines(self, levels: Sequence[tuple[float, str]], *, has_left_labels: bool = False) -> None:
        """Draw a horizontal line for each (y, label)."""
        anchor_x = 0 if has_left_labels else 1
        while len(self._reference_lines) > len(levels):
            self.removeItem(self._reference_lines.pop())
        while len(self._reference_lines) < len(levels):
            self._add_reference_line(label_position=0.01 if has_left_labels else 0.99)
        max_y = max((y for y, _ in levels), default=0)
        for line, (y, label) in zip(self._reference_lines, levels, strict=True):
            anchor = (anchor_x, 0 if y == max_y else 1)  # Only the highest line has its label below it.
            line.label.format = label.replace("{", "{{").replace("}", "}}")
            line.label.anchors = [anchor, anchor]
            line.label.setText(label)
            line.setValue(y)

    def create_coordinate_loader(self) -> RowLoader:
        x_title, y_title = (html.unescape(self.getAxis(axis).labelText) for axis in PlotAxis)
        header = [self.tr("series"), x_title or "x", y_title or "y"]
        has_intervals = any(line.intervals for line in self.series)
        if has_intervals:
            header += [self.tr("lower bound"), self.tr("upper bound")]
        rows: list[Sequence[Any]] = [header]
        for line in self.series:
            for index, (x, y) in enumerate(zip(line.x.tolist(), line.y.tolist(), strict=True)):
                bounds = line.intervals[index] if line.intervals else ()
                finite_bounds = [float(bound) for bound in bounds if np.isfinite(bound)]
                rows.append([line.label, *self._convert_coordinates(x, y), *finite_bounds])
        if not self.series:
            rows.extend([point.text, *self._convert_coordinates(point.x, point.y)] for point in self.annotations)
        return lambda _: rows

    @contextmanager
    def prepare_export(self, pixel_ratio: float) -> Iterator[None]:
        """Pen widths are in device pixels, and cached markers are pixmaps of the screen's resolution."""
        self._hide_hover()
        self._set_pen_widths(pixel_ratio)
        self._markers.setExportMode(True, {"antialias": True})
        try:
            yield
        finally:
            self._markers.setExportMode(False)
            self._set_pen_widths(self.devicePixelRatio())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (self.series or self.annotations) and self.plotItem is not None:  # close() discards plotItem, then resizes.
            self._arrange_legend()
            self._place_annotation_labels()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        view_box = self.getViewBox()
        pointer = view_box.mapSceneToView(self.mapToScene(event.position().toPoint()))
        point = self._find_nearest_point(pointer)
        if point is None:
            return
        view_rect = view_box.viewRect()
        anchor_x = (point.x - view_rect.left()) / view_rect.width()
        anchor_y = -0.2 if point.y > view_rect.center().y() else 1.2
        self._hover_marker.setData([point.x], [point.y], brush=point.color)
        self.hover_label.setText(self._describe_point(point.text, point.x, point.y))
        self.hover_label.setAnchor((anchor_x, anchor_y))
        self.hover_label.setPos(point.x, point.y)
        self._hover_marker.show()
        self.hover_label.show()

    def leaveEvent(self, event: QEvent) -> None:
        self._hide_hover()

    def _convert_coordinates(self, x: float, y: float) -> tuple[float | str, float]:
        """Return the values that a plotted point stands for."""
        return self._tick_labels.get(PlotAxis.X, {}).get(x, float(x)), float(y)

    def _arrange_legend(self) -> None:
        entries = [LegendEntry(line.label, line.color, _get_dash_style(line)) for line in self.series if line.label]
        if len(self.series) == 1:
            entries = []
        left = self.getAxis(PlotAxis.Y).fixedWidth
        self.legend.setPos(left, 0)
        legend_height = self.legend.arrange_entries(entries, self.width() - left - _RIGHT_MARGIN)
        if legend_height > self.height() / 2:
            report_truncation()
        self.plotItem.layout.setContentsMargins(0, _TOP_MARGIN + legend_height, _RIGHT_MARGIN, 0)
        self.plotItem.layout.activate()
        self.getViewBox().updateMatrix()

    def _set_pen_widths(self, pixel_ratio: float) -> None:
        for curve in self._curves:
            curve.opts["pen"].setWidthF(_CURVE_WIDTH * pixel_ratio)
        for error_bars in self._error_bars:
            error_bars.opts["pen"].setWidthF(pixel_ratio)
        for line in self._reference_lines:
            line.pen.setWidthF(pixel_ratio)
        for axis in PlotAxis:
            self.getAxis(axis).setPen(get_theme().border, width=pixel_ratio)
            self.set_axis_label(axis, html.unescape(self.getAxis(axis).labelText))  # setPen() recolors the label.

    def _hide_hover(self) -> None:
        self._hover_marker.hide()
        self.hover_label.hide()

    def _configure_axes(self, x_label: str, y_axis_width: int) -> None:
        for axis in PlotAxis:
            axis_item = self.getAxis(axis)
            axis_item.setPen(get_theme().border)
            axis_item.setTextPen(get_theme().muted_text)
            axis_item.setStyle(
                tickFont=create_font(_FONT_SIZE),
                tickLength=0,
                maxTickLevel=0,
                hideOverlappingLabels=False,
                tickAlpha=150,
            )
            axis_item.enableAutoSIPrefix(False)
            axis_item.setGrid(150)
            axis_item.setZValue(-1000)
        self.getAxis(PlotAxis.Y).setWidth(y_axis_width)
        self.getAxis(PlotAxis.Y).setTickDensity(2)
        self.set_axis_label(PlotAxis.X, x_label)
        self.plotItem.layout.setContentsMargins(0, _TOP_MARGIN, _RIGHT_MARGIN, 0)

    def _recreate_curves(self, series: Sequence[PlotSeries]) -> None:
        for curve in self._curves + self._error_bars:
            self.removeItem(curve)
        self._curves = []
        self._error_bars = []
        for line in series:
            pen = pg.mkPen(line.color, width=_CURVE_WIDTH * self.devicePixelRatio(), style=_get_dash_style(line))
            curve = pg.PlotCurveItem(pen=pen, antialias=True)
            self._curves.append(curve)
            self.addItem(curve)
            error_bars = pg.PlotCurveItem(pen=pg.mkPen(line.color, width=self.devicePixelRatio()), connect="pairs")
            self._error_bars.append(error_bars)
            self.addItem(error_bars)

    def _add_reference_line(self, label_position: float) -> None:
        color = get_theme().muted_text
        pen = pg.mkPen(color, width=self.devicePixelRatio(), style=Qt.PenStyle.DashLine)
        line = pg.InfiniteLine(angle=0, pen=pen, label=" ", labelOpts={"position": label_position, "color": color})
        line.label.setFont(create_font(_FONT_SIZE))
        self._reference_lines.append(line)
        self.addItem(line)

    def _place_annotation_labels(self) -> None:
        """Give each label the first free position around its point, preferably above or below it."""
        for label in self._annotation_labels:
            self.removeItem(label)
        self._annotation_labels = []
        view_box = self.getViewBox()
        grid = OccupancyGrid(int(view_box.width()), int(view_box.height()))
        points = [view_box.mapFromView(QPointF(annotation.x, annotation.y)) for annotation in self.annotations]
        for point in points:
            grid.occupy_rect(point.x() - 2, point.y() - 2, 4, 4)
        for annotation, point in zip(self.annotations, points, strict=True):
            if not annotation.text:
                continue
            width = prepare_text(annotation.text, _FONT_SIZE).width + 8
            offsets = [(-width / 2, -_ANNOTATION_HEIGHT - _ANNOTATION_GAP), (-width / 2, _ANNOTATION_GAP)]
            rect = grid.place_label(point.x(), point.y(), width, _ANNOTATION_HEIGHT, offsets)
            if rect is None:
                report_truncation()
            else:
                label = pg.TextItem(annotation.text, annotation.color, anchor=(0.5, 0.5))
                label.setFont(create_font(_FONT_SIZE))
                label.setPos(view_box.mapToView(rect.center()))
                self._annotation_labels.append(label)
                self.addItem(label)

    def _find_nearest_point(self, pointer: QPointF) -> PlotAnnotation | None:
        """Take the point nearest in x on each series, or else the annotations, and return the nearest in y."""
        candidates = [] if self.series else list(self.annotations)
        for line in self.series:
            if len(line.x) > 0:
                index = np.abs(line.x - pointer.x()).argmin()
                candidates.append(PlotAnnotation(float(line.x[index]), float(line.y[index]), line.label, line.color))
        return min(candidates, key=lambda point: abs(point.y - pointer.y()), default=None)


def _get_dash_style(line: PlotSeries) -> Qt.PenStyle:
    return _DASH_STYLES[line.dash_index % len(_DASH_STYLES)]


def _get_curve_styles(series: Sequence[PlotSeries]) -> list[tuple[str, QColor, int]]:
    return [(line.label, line.color, line.dash_index) for line in series]
