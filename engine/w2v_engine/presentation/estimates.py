"""Chart lines, table cells and sentences for estimates with confidence intervals and p-values."""

import math
from collections.abc import Sequence

from w2v_engine.documents.estimates import Estimate
from w2v_engine.documents.permutation import SIGNIFICANCE_LEVEL
from w2v_engine.messages import Message, Text
from w2v_engine.presentation.specs import ColumnSpec, LineSpec

P_VALUE_FORMAT = ".3f"


def build_estimate_line(
    label: Text, color_role: str, estimates: Sequence[Estimate | None], is_connected: bool, x_offset: float = 0
) -> LineSpec:
    """Estimate i is drawn at x = i + `x_offset`. None is skipped."""
    points = {index + x_offset: estimate for index, estimate in enumerate(estimates) if estimate is not None}
    intervals = []
    for _, low, high in points.values():
        intervals.append((math.nan, math.nan) if low is None or high is None else (low, high))
    y = [estimate.value for estimate in points.values()]
    return LineSpec(
        label, color_role, list(points), y, has_markers=True, intervals=intervals, is_connected=is_connected
    )


def build_estimate_columns(title: Text, number_format: str) -> list[ColumnSpec]:
    titles = (title, Message("95% CI low"), Message("95% CI high"))
    return [ColumnSpec(column_title, number_format) for column_title in titles]


def get_estimate_cells(estimate: Estimate | None) -> Sequence[float | None]:
    return (None, None, None) if estimate is None else estimate


def build_category_ticks(names: Sequence[Text]) -> dict[float, Text]:
    return dict(enumerate(names))


def describe_significance(p_value: float) -> Message:
    if p_value <= SIGNIFICANCE_LEVEL:
        return Message("significant (permutation test, p = {p_value:.3f})", p_value=p_value)
    return Message("not significant (permutation test, p = {p_value:.3f})", p_value=p_value)
