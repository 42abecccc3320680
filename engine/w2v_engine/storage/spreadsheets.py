"""Writes tables as CSV, .xlsx or clipboard text, such that no word is evaluated as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO

from w2v_engine.errors import UserError
from w2v_engine.storage.atomic import write_atomically
from w2v_engine.storage.output_guard import OutputKind, check_output

type TableRows = Iterable[Sequence[Any]]

_FORMULA_PREFIX = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")
_INVALID_XML_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MAX_EXCEL_ROWS = 1 << 20


def escape_formula(cell: Any) -> Any:
    """Prefix an apostrophe to a string, such as =1+1, that a spreadsheet program would evaluate."""
    if isinstance(cell, str) and _FORMULA_PREFIX.match(cell):
        return "'" + cell
    return cell


def unescape_formula(cell: str) -> str:
    if cell.startswith("'") and _FORMULA_PREFIX.match(cell):
        return cell[1:]
    return cell


def format_clipboard_text(rows: TableRows) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(_escape_rows(rows))
    return text.getvalue()


def write_table(path: Path, rows: TableRows) -> None:
    """Write `rows` as a workbook if the suffix is .xlsx, and otherwise as CSV.

    An existing file is replaced only if it is an exported table with the same first row.
    """
    row_iterator = iter(rows)
    first_rows = list(islice(row_iterator, 1))
    header = first_rows[0] if first_rows else ()
    check_output(path, OutputKind.TABLE, header=header)
    all_rows = chain(first_rows, row_iterator)
    with write_atomically(path) as file:
        if path.suffix.lower() == ".xlsx":
            _write_workbook(file, all_rows)
        else:
            _write_csv(file, all_rows)


def _escape_rows(rows: TableRows) -> Iterator[Iterable[Any]]:
    return (map(escape_formula, row) for row in rows)


def _write_csv(file: BinaryIO, rows: TableRows) -> None:
    # Excel reads CSV as UTF-8 only if it starts with the byte order mark.
    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="replace", newline="")
    try:
        csv.writer(text).writerows(_escape_rows(rows))
    finally:
        text.detach()


def _write_workbook(file: BinaryIO, rows: TableRows) -> None:
    import openpyxl

    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    for row_number, row in enumerate(rows, 1):
        if row_number > _MAX_EXCEL_ROWS:
            raise UserError("An Excel sheet holds {maximum:,} rows at most. Save this as CSV.", maximum=_MAX_EXCEL_ROWS)
        for column_number, value in enumerate(row, 1):
            if isinstance(value, str):
                cell = sheet.cell(row_number, column_number, _INVALID_XML_CHARACTER.sub(" ", value))
                cell.data_type = "s"  # openpyxl would store a string that starts with = as a formula.
            else:
                sheet.cell(row_number, column_number, value)
    workbook.save(file)
