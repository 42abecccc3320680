"""Parses delimiter-separated values into rows. A record with invalid quoting affects no other record."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple

from w2v_engine.errors import UserError

SAMPLE_ROW_COUNT = 1000  # rows from which a table's layout is detected
_NO_SEPARATOR = "\x1f"  # for a table of one column
_SEPARATORS = ("\t", ";", "|", ",")
_MAX_CELL_CHARACTERS = 16 << 20
_MAX_TITLE_ROWS = 10
_MAX_NAME_LENGTH = 20
_MIN_REGULAR_ROW_FRACTION = 0.8
_OPENING_FENCE = re.compile(r"(?i)```(csv|tsv|text)?")
_SEPARATOR_HINT = re.compile(r"sep=.\s*")

type ReportLine = Callable[[int], None]  # takes the number of a malformed line, counted from 1


class RawTable(NamedTuple):
    name: str
    rows: Iterator[list[str]]


class _Dialect(NamedTuple):
    separator: str
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL
    width: int = 0  # cells in a regular row; 0 if unknown


def ignore_line(_line_number: int) -> None:
    pass


def read_delimited_table(lines: Iterable[str], name: str, report_line: ReportLine = ignore_line) -> RawTable:
    """`report_line` is called for each record with an unclosed quote or with more cells than the others."""
    lines = _blank_table_wrapper(lines)
    sample = list(islice(lines, SAMPLE_ROW_COUNT))
    csv.field_size_limit(_MAX_CELL_CHARACTERS)

    def iterate_rows() -> Iterator[list[str]]:
        try:
            yield from _parse_rows(chain(sample, lines), _detect_dialect(sample), report_line)
        except csv.Error as error:
            raise UserError(
                "{name} has a cell of more than {limit:,} characters. Save that text as a .txt file.",
                name=name,
                limit=_MAX_CELL_CHARACTERS,
            ) from error

    return RawTable(name, iterate_rows())


def _blank_table_wrapper(lines: Iterable[str]) -> Iterator[str]:
    """Replace a Markdown code fence around the table, and Excel's leading `sep=` line, with blank lines."""
    lines = iter(lines)
    for line in lines:
        if _OPENING_FENCE.fullmatch(line.strip()):
            yield "\n"
            yield from _strip_closing_fence(lines)
        elif line.isspace() or _SEPARATOR_HINT.fullmatch(line):
            yield "\n"
        else:
            yield line
            yield from lines


def _strip_closing_fence(lines: Iterable[str]) -> Iterator[str]:
    pending_lines: list[str] = []  # a fence and the blank lines after it, held until more data follows
    for line in lines:
        if pending_lines and not line.isspace():
            yield from pending_lines
            pending_lines = []
        if pending_lines or line.strip() == "```":
            pending_lines.append(line)
        else:
            yield line


def _create_reader(lines: Iterable[str], dialect: _Dialect, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=dialect.separator, quoting=dialect.quoting, skipinitialspace=True, strict=strict)


def _parse_rows(lines: Iterable[str], dialect: _Dialect, report_line: ReportLine) -> Iterator[list[str]]:
    """Yield the rows that are not blank."""
    remaining_lines = iter(lines)
    record_lines: list[str] = []  # the lines that the parser has consumed for the current record
    line_number = 1  # of record_lines[0]

    def iterate_lines() -> Iterator[str]:
        yield from record_lines.copy()
        for line in remaining_lines:
            record_lines.append(line)
            yield line

    while True:
        try:
            for row in _create_reader(iterate_lines(), dialect, strict=True):
                if len(row) > dialect.width > 0 and any(row[dialect.width :]):
                    report_line(line_number)
                line_number += len(record_lines)
                record_lines.clear()
                if "".join(row).strip():
                    yield row
            return
        except csv.Error:
            rows, line_count, is_unclosed = _recover_rows(record_lines, dialect)
            if is_unclosed:
                report_line(line_number)
            line_number += line_count
            del record_lines[:line_count]
            yield from (row for row in rows if "".join(row).strip())


def _recover_rows(lines: list[str], dialect: _Dialect) -> tuple[list[list[str]], int, bool]:
    """Parse a record that has invalid quoting. Return rows, the lines consumed, and whether a quote was unclosed."""
    first_row, is_unclosed = _parse_single_line(lines[0], dialect)
    if is_unclosed and len(first_row) < dialect.width:
        rows = list(_create_reader(lines, dialect))
        if len(rows) == 1 and len(rows[0]) == dialect.width:  # a cell of several lines with unescaped quotes
            return rows, len(lines), False
    # The error was found on the last line, which can start a valid record of several lines.
    rows = [first_row, *(_parse_single_line(line, dialect)[0] for line in lines[1:-1])]
    return rows, len(rows), is_unclosed


def _parse_single_line(line: str, dialect: _Dialect) -> tuple[list[str], bool]:
    """Return the cells, and whether the last quote is unclosed, in which case it is ignored."""
    row = next(_create_reader([line.rstrip("\r\n") + "\n"], dialect))
    if not row or not row[-1].endswith("\n"):
        return row, False
    return [*row[:-1], *row[-1].removesuffix("\n").split(dialect.separator)], True


def _detect_dialect(lines: list[str]) -> _Dialect:
    """Choose the separator that gives the most regular table."""
    best_dialect = _Dialect(_NO_SEPARATOR)
    best_score = (0, 0)
    for separator in _SEPARATORS:
        rows = list(_parse_rows(lines, _Dialect(separator), ignore_line))
        width, score = _score_rows(rows)
        if score > best_score:
            best_dialect = _Dialect(separator, width=width)
            best_score = score
    if best_dialect.separator == "\t" and _is_unquoted_tsv(lines):
        return best_dialect._replace(quoting=csv.QUOTE_NONE)
    return best_dialect


def _score_rows(rows: list[list[str]]) -> tuple[int, tuple[int, int]]:
    """Return the width and a sort key, which is (0, 0) if `rows` are not a table of several columns."""
    if not rows:
        return 0, (0, 0)
    widths = [len(row) for row in rows]
    width, matching_count = Counter(widths).most_common(1)[0]
    title_row_count = min(widths.index(width), _MAX_TITLE_ROWS)
    if width > 1 and matching_count > 1 and matching_count >= _MIN_REGULAR_ROW_FRACTION * (len(rows) - title_row_count):
        return width, (2, matching_count)
    # Below a header, rows are longer if their text has unquoted separators, and shorter if they omit empty cells.
    has_header = widths[0] > 1 and max(map(len, rows[0])) <= _MAX_NAME_LENGTH
    complete_count = sum(row_width >= widths[0] for row_width in widths)
    if has_header and (complete_count == len(rows) or all(cell.strip().isidentifier() for cell in rows[0])):
        return widths[0], (1, complete_count)
    return 0, (0, 0)


def _is_unquoted_tsv(lines: list[str]) -> bool:
    """Return whether each line is one row, and the quotes are text because they are invalid as CSV quoting."""
    if len({line.count("\t") for line in lines if line.strip()}) > 1:
        return False
    try:
        list(_create_reader(lines, _Dialect("\t"), strict=True))
    except csv.Error:
        return True
    return False
