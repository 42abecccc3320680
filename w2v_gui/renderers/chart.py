"""Renders a `ChartSpec`."""

import numpy as np

from w2v_engine.presentation.specs import AnnotationSpec, ChartSpec, LineSpec
from w2v_gui.i18n.formatting import format_value
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.line_plot import LinePlot, PlotAnnotation, PlotAxis, PlotSeries

_RANK_TICK_LABELS = {exponent: f"{10**exponent:,}" for exponent in range(7)}
_TICK_PADDING = 0.4  # on both sides of a categorical x axis
_X_PADDING_FACTOR = 1.06
_MIN_X_EXTENT = 1e-3
_Y_PADDING_FRACTION = 0.12


class ChartRenderer(LinePlot):
    def __init__(self) -> None:
        super().__init__("", self._format_point, y_axis_width=54)
        self.spec: ChartSpec | None = None

    def render_spec(self, spec: ChartSpec) -> bool:
        """Return whether `spec` has any points. If it has none, the plot is cleared."""
        self.spec = spec
        x_values = [x for line in spec.lines for x in line.x] + [annotation.x for annotation in spec.annotations]
        y_values = [y for line in spec.lines for y in line.y] + [annotation.y for annotation in spec.annotations]
        if not x_values:
            self.set_reference_lines([])
            self.set_series([])
            return False
        y_values.extend(y for y, _ in spec.levels)
        y_values.extend(y for line in spec.lines for y in np.ravel(line.intervals) if np.isfinite(y))
        self.setAccessibleName(format_value(spec.title))
        self.set_axis_label(PlotAxis.X, format_value(spec.x_label))
        self.set_axis_label(PlotAxis.Y, format_value(spec.y_label))
        self.set_tick_labels(PlotAxis.X, {x: format_value(label) for x, label in spec.x_ticks.items()})
        self.set_tick_labels(PlotAxis.Y, _RANK_TICK_LABELS if spec.is_rank else {})
        self.invertY(spec.is_rank)
        self.set_axis_ranges(_compute_x_range(spec, max(x_values)), _compute_y_range(min(y_values), max(y_values)))
        self.set_reference_lines([(y, format_value(label)) for y, label in spec.levels])
        series = [_create_series(line) for line in spec.lines]
        self.set_series(series, [_create_annotation(annotation) for annotation in spec.annotations])
        return True

    def _convert_coordinates(self, x: float, y: float) -> tuple[float | str, float]:
        if self.spec is not None and self.spec.is_rank:
            y = round(10**y)
        return super()._convert_coordinates(x, y)

    def _format_point(self, label: str, x: float, y: float) -> str:
        assert self.spec is not None
        x_text = format_value(self.spec.x_ticks.get(round(x), x), ".3g")
        value = 10**y if self.spec.is_rank else y
        return f"{label}, {x_text}: {value:{self.spec.y_format}}".removeprefix(", ")


def _create_series(line: LineSpec) -> PlotSeries:
    return PlotSeries(
        label=format_value(line.label),
        x=np.array(line.x, float),
        y=np.array(line.y, float),
        color=get_theme().get_role_color(line.color_role),
        dash_index=line.dash_index,
        has_markers=line.has_markers,
        intervals=line.intervals,
        is_connected=line.is_connected,
    )


def _create_annotation(annotation: AnnotationSpec) -> PlotAnnotation:
    color = get_theme().get_role_color(annotation.color_role)
    return PlotAnnotation(annotation.x, annotation.y, format_value(annotation.text), color)


def _compute_x_range(spec: ChartSpec, max_x: float) -> tuple[float, float]:
    if spec.x_ticks:
        return -_TICK_PADDING, max(max_x, *spec.x_ticks) + _TICK_PADDING
    return 0, max(max_x, spec.x_max or 0, _MIN_X_EXTENT) * _X_PADDING_FACTOR


def _compute_y_range(min_y: float, max_y: float) -> tuple[float, float]:
    if max_y > min_y:
        padding = _Y_PADDING_FRACTION * (max_y - min_y)
    elif max_y != 0:
        padding = 0.1 * abs(max_y)
    else:
        padding = 1
    return min_y - padding, max_y + padding
