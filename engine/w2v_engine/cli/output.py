"""Results go to standard output, and notices to standard error."""

import contextlib
import json
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

import click

from w2v_engine.messages import Text
from w2v_engine.presentation.specs import TableSpec, format_cell

_COLUMN_GAP = "  "

type Section = TableSpec | Text | list[str] | None  # a table, a sentence, or lines


class Result(Protocol):
    @property
    def notices(self) -> Sequence[Text]: ...

    def to_dict(self) -> Any: ...


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, allow_nan=False).encode(errors="backslashreplace"))


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Align the first column left and the others right. Cells are never wrapped, truncated or read as markup.

    `rich.table` is not used: it adds 40 ms to each command, and 0.2 ms to each row.
    """
    from rich.cells import cell_len

    lines = [[_escape_cell(cell) for cell in row] for row in [header, *rows]]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for column_index, (cell, width) in enumerate(zip(line, widths, strict=True)):
            padding = " " * (width - cell_len(cell))
            cells.append(cell + padding if column_index == 0 else padding + cell)
        click.echo(_COLUMN_GAP.join(cells).rstrip())


def print_table_spec(table: TableSpec) -> None:
    """Print `table` under its title, unless it is empty."""
    if not table.rows:
        return
    click.echo(f"\n{table.title}")
    rows = [
        [format_cell(cell, column.number_format) for cell, column in zip(row, table.columns, strict=True)]
        for row in table.rows
    ]
    print_table([str(column.title) for column in table.columns], rows)


def print_result(result: Result, as_json: bool, *sections: Section) -> None:
    """Print the notices, and then either the JSON or `sections`."""
    print_notices(*result.notices)
    if as_json:
        print_json(result.to_dict())
        return
    for section in sections:
        if isinstance(section, TableSpec):
            print_table_spec(section)
        elif isinstance(section, list):
            click.echo("\n".join(["", *map(_escape_cell, section)]))
        elif section is not None:
            click.echo(f"\n{section}")


def print_notices(*notices: Text) -> None:
    for notice in notices:
        with contextlib.suppress(OSError):  # A closed terminal must not prevent a save.
            click.echo(f"Note: {notice}", err=True)


def _escape_cell(cell: str) -> str:
    """A control character in a word must not reach the terminal."""
    return cell if cell.isprintable() else repr(cell)
