"""Draws a ChartSpec on matplotlib axes."""

from functools import partial

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MultipleLocator

from w2v_engine.messages import Translate
from w2v_engine.presentation.figures import MUTED_COLOR, get_role_color
from w2v_engine.presentation.specs import AnnotationSpec, ChartSpec, format_cell
from w2v_engine.word2vec.settings import Objective

_LINE_STYLES = ("-", "--", ":", "-.")
_MARGIN = 0.1
_SLANT_DEGREES = 45
# In points. HS is labeled below its marker and NS above, so that the labels of nearby markers do not overlap.
_OFFSET_BELOW = (0, -13)
_OFFSET_ABOVE = (0, 6)


def draw_chart(axes: Axes, chart: ChartSpec, translate: Translate = str, *, has_title: bool = True) -> None:
    format_text = partial(format_cell, translate=translate)
    legend_entries = []
    for line in chart.lines:
        (handle,) = axes.plot(
            line.x,
            line.y,
            color=get_role_color(line.color_role),
            linestyle=_LINE_STYLES[line.dash_index % len(_LINE_STYLES)] if line.is_connected else "",
            marker="o" if line.has_markers else "",
        )
        if line.intervals:
            lows, highs = zip(*line.intervals, strict=True)
            axes.vlines(line.x, lows, highs, color=handle.get_color(), linewidth=1)
        if line.label:
            legend_entries.append((handle, format_text(line.label)))
    for y, label in chart.levels:
        handle = axes.axhline(y, color=MUTED_COLOR, linestyle="--", linewidth=0.8)
        if label:
            legend_entries.append((handle, format_text(label)))
    for annotation in chart.annotations:
        _draw_annotation(axes, annotation, format_text(annotation.text))

    if has_title:
        axes.set_title(format_text(chart.title), loc="left")
    axes.set_xlabel(format_text(chart.x_label))
    axes.set_ylabel(format_text(chart.y_label))
    if chart.x_ticks:
        _set_x_ticks(axes, {x: format_text(label) for x, label in chart.x_ticks.items()})
    if chart.x_max is not None:
        axes.update_datalim([(chart.x_max, 0)], updatey=False)
    axes.margins(_MARGIN)
    axes.grid(alpha=0.25)
    if chart.is_rank:
        axes.invert_yaxis()
        axes.yaxis.set_major_locator(MultipleLocator(1))
        axes.yaxis.set_major_formatter(FuncFormatter(lambda log_rank, _: f"{10**log_rank:,.0f}"))
    if not legend_entries:
        return
    # Explicit handles keep a label that starts with an underscore, which matplotlib would otherwise hide.
    handles, labels = zip(*legend_entries, strict=True)
    if not chart.has_intervals:
        axes.legend(handles, labels, frameon=False)
    elif len(handles) > 1:  # Error bars leave no free space inside the axes.
        axes.legend(handles, labels, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))


def _set_x_ticks(axes: Axes, labels: dict[float, str]) -> None:
    """Slant the labels if they would overlap."""
    axes.set_xticks(list(labels), list(labels.values()))
    tick_labels = axes.get_xticklabels()
    max_width = max(label.get_window_extent().width for label in tick_labels)
    if max_width * len(labels) > axes.get_window_extent().width:
        for label in tick_labels:
            label.set(rotation=_SLANT_DEGREES, horizontalalignment="right", rotation_mode="anchor")


def _draw_annotation(axes: Axes, annotation: AnnotationSpec, text: str) -> None:
    color = get_role_color(annotation.color_role)
    offset = _OFFSET_BELOW if annotation.color_role == Objective.HS else _OFFSET_ABOVE
    axes.plot(annotation.x, annotation.y, "o", color=color)
    axes.annotate(text, (annotation.x, annotation.y), offset, textcoords="offset points", color=color, ha="center")
