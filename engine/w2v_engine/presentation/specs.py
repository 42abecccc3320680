"""Charts and tables as plain data, which the GUI, the reports and the command line each render."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from w2v_engine.messages import Message, Text, Translate


class LineSpec(NamedTuple):
    label: Text
    color_role: str  # a model type, or a palette index as a string
    x: Sequence[float]
    y: Sequence[float]
    dash_index: int = 0  # 0 is a solid line
    has_markers: bool = False
    intervals: Sequence[tuple[float, float]] = ()  # an error bar (low, high) for each point; NaN for none
    is_connected: bool = True  # False if x has no order


class AnnotationSpec(NamedTuple):
    x: float
    y: float
    text: Text
    color_role: str


@dataclass
class ChartSpec:
    title: Message
    x_label: Text
    y_label: Message
    lines: list[LineSpec]
    y_format: str = ",.0f"
    levels: list[tuple[float, Text]] = field(default_factory=list)  # horizontal reference lines: (y, label)
    annotations: list[AnnotationSpec] = field(default_factory=list)
    x_ticks: dict[float, Text] = field(default_factory=dict)
    x_max: float | None = None  # fixes the end of the axis while the lines are still growing
    is_rank: bool = False  # whether y is the log10 of a rank, drawn with rank 1 at the top

    @property
    def has_intervals(self) -> bool:
        return any(line.intervals for line in self.lines)


class ColumnSpec(NamedTuple):
    title: Text
    number_format: str = ""  # a `format` spec; empty for a text column


class TableSpec(NamedTuple):
    title: Message
    columns: list[ColumnSpec]
    rows: list[Sequence[Any]]


def format_cell(cell: Any, number_format: str = "", translate: Translate = str) -> str:
    """Return the display text of a Message, a string, a number, or None for a missing value."""
    if cell is None:
        return "–"
    if isinstance(cell, Message):
        return translate(cell)
    if isinstance(cell, str):
        return cell
    return format(cell, number_format).replace("inf", "∞")


def iterate_table_rows(table: TableSpec, translate: Translate = str) -> Iterator[list[Any]]:
    """Yield the column titles and then the rows, with each Message translated and each number unformatted."""
    header = [column.title for column in table.columns]
    for row in [header, *table.rows]:
        yield [translate(cell) if isinstance(cell, Message) else cell for cell in row]
