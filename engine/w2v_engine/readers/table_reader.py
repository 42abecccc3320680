"""Reads tables and JSON as records, each with a text and with its other columns as fields."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.readers.blocks import regroup_blocks
from w2v_engine.readers.cells import convert_cell
from w2v_engine.readers.column_selection import ColumnOption, ColumnSelector
from w2v_engine.readers.columns import ColumnBatch, is_running_text, iterate_column_batches
from w2v_engine.readers.json_records import iterate_json_batches
from w2v_engine.readers.tables import RawTable, read_delimited_table

_PREVIEW_ROW_COUNT = 10
_MAX_PREVIEW_CELL_LENGTH = 300
_SHEET_FIELD = "sheet"
_MAX_LISTED_LINES = 5
# Detection of a tab-delimited table in a text file.
_TAB_DELIMITED_ROW = re.compile(r"[^\t\n]+(?:\t[^\t\n]*)+\n")
_SAMPLE_LINE_COUNT = 200
_MIN_TABLE_ROWS = 3
_MIN_REGULAR_ROW_FRACTION = 0.9


class RecordBatch(NamedTuple):
    texts: list[str]  # Each ends with a newline.
    fields: ColumnBatch


class _Sheet(NamedTuple):
    name: str
    selector: ColumnSelector
    batches: Iterator[ColumnBatch]


def _get_all_texts(batch: RecordBatch) -> list[str]:
    return batch.texts


@dataclass(kw_only=True)
class TableReader:
    """The `read_*` methods yield blocks of text. They pass each batch of records through `select_texts` first."""

    column: ColumnOption = None
    is_verbatim: bool = False
    select_texts: Callable[[RecordBatch], list[str]] = _get_all_texts
    notices: list[Message] = field(default_factory=list)
    skipped_names: list[str] = field(default_factory=list)  # of sheets
    # Ordered sets of column names, over all tables.
    word_columns: dict[str, None] = field(default_factory=dict)
    text_columns: dict[str, None] = field(default_factory=dict)
    first_rows: dict[str, list[str]] = field(default_factory=dict)  # of the first table that is read, by column

    def read_delimited(self, lines: Iterable[str], name: str) -> Iterator[str]:
        line_numbers: list[int] = []
        yield from self.read_sheets(name, [read_delimited_table(lines, name, line_numbers.append)])
        if line_numbers:
            self.notices.append(
                Message(
                    "{name}: rows with an unclosed quote or too many cells were repaired ({count:,}): line {lines}",
                    name=name,
                    count=len(line_numbers),
                    lines=_format_line_numbers(line_numbers),
                )
            )

    def read_json(self, lines: Iterable[str], name: str) -> Iterator[str]:
        line_numbers: list[int] = []
        yield from self._read_tables(name, {name: iterate_json_batches(lines, name, line_numbers.append)})
        if line_numbers:
            self.notices.append(
                Message(
                    "{name}: invalid JSON was skipped ({count:,}): line {lines}",
                    name=name,
                    count=len(line_numbers),
                    lines=_format_line_numbers(line_numbers),
                )
            )

    def read_sheets(self, name: str, tables: Sequence[RawTable]) -> Iterator[str]:
        return self._read_tables(name, {table.name: iterate_column_batches(table.rows) for table in tables})

    def _read_tables(self, name: str, batches_by_sheet: dict[str, Iterator[ColumnBatch]]) -> Iterator[str]:
        sheets = []
        for sheet_name, batches in batches_by_sheet.items():
            if (first_batch := next(batches, None)) is not None:
                selector = ColumnSelector(self.column, first_batch)
                sheets.append(_Sheet(sheet_name, selector, chain([first_batch], batches)))
        sheets = self._select_sheets(name, sheets)
        yield from regroup_blocks(self._iterate_texts(sheets))
        word_columns = dict.fromkeys(column for sheet in sheets for column in sheet.selector.word_counts)
        text_columns = dict.fromkeys(column for sheet in sheets for column in sheet.selector.text_columns)
        if not text_columns:
            self.notices.append(Message("{name} has no column of text.", name=name))
        elif self.column is None and len(word_columns) > 1:
            self.notices.append(_describe_text_columns(name, list(text_columns)))

    def _select_sheets(self, name: str, sheets: list[_Sheet]) -> list[_Sheet]:
        """Return the sheets that have a requested column, or by default those with running text."""
        if not sheets:
            return []
        if self.column is not None:
            _check_requested_columns(name, [sheet.selector for sheet in sheets])
            selected_sheets = [sheet for sheet in sheets if sheet.selector.text_columns]
        else:
            main_selector = max((sheet.selector for sheet in sheets), key=lambda selector: selector.text_word_count)
            selected_sheets = [
                sheet
                for sheet in sheets
                if sheet.selector.has_running_text or sheet.selector.names == main_selector.names
            ]
        for sheet in sheets:
            if sheet.selector.word_counts and sheet not in selected_sheets:
                self.skipped_names.append(f"{name}: {sheet.name}")
        return selected_sheets

    def _iterate_texts(self, sheets: list[_Sheet]) -> Iterator[str]:
        for sheet in sheets:
            for batch in sheet.batches:
                text_columns = sheet.selector.select_text_columns(batch)
                self._record_columns(sheet.selector, batch)
                fields = {name: cells for name, cells in batch.items() if name not in text_columns}
                record_count = max(map(len, batch.values()), default=0)
                if len(sheets) > 1:
                    fields.setdefault(_SHEET_FIELD, [sheet.name] * record_count)
                texts = self._join_cells([batch[name] for name in text_columns], record_count)
                yield "".join(self.select_texts(RecordBatch(texts, fields)))

    def _record_columns(self, selector: ColumnSelector, batch: ColumnBatch) -> None:
        self.word_columns |= dict.fromkeys(selector.word_counts)
        self.text_columns |= dict.fromkeys(selector.text_columns)
        if not self.first_rows:
            for name, cells in batch.items():
                self.first_rows[name] = [cell[:_MAX_PREVIEW_CELL_LENGTH] for cell in cells[:_PREVIEW_ROW_COUNT]]

    def _join_cells(self, columns: list[Sequence[str]], record_count: int) -> list[str]:
        """Return the text of each record: its cells, one below the other."""
        is_verbatim = self.is_verbatim
        converted_columns = [[convert_cell(cell, is_verbatim=is_verbatim) for cell in cells] for cells in columns]
        if not converted_columns:
            return ["\n"] * record_count
        if len(converted_columns) == 1:
            return [text + "\n" for text in converted_columns[0]]
        return ["\n".join(filter(None, cells)) + "\n" for cells in zip(*converted_columns, strict=True)]


def is_tab_delimited(sample: str, name: str) -> bool:
    """Return whether nearly all lines have the same number of tabs, and a column holds running text."""
    lines = [line + "\n" for line in sample.split("\n")[:_SAMPLE_LINE_COUNT] if line.strip()]
    if len(lines) < _MIN_TABLE_ROWS:
        return False
    tab_counts = [line.count("\t") if _TAB_DELIMITED_ROW.match(line) else 0 for line in lines]
    modal_tab_count = max(set(tab_counts), key=tab_counts.count)
    if modal_tab_count == 0 or tab_counts.count(modal_tab_count) < _MIN_REGULAR_ROW_FRACTION * len(lines):
        return False
    batch = next(iterate_column_batches(read_delimited_table(lines, name).rows), {})
    return any(is_running_text(column, cells) for column, cells in batch.items())


def _check_requested_columns(name: str, selectors: list[ColumnSelector]) -> None:
    for column in selectors[0].missing_columns:
        if all(column in selector.missing_columns for selector in selectors):
            raise UserError(
                '{name} has no column "{column}". Its columns of text are: {names}.',
                name=name,
                column=column,
                names=", ".join(dict.fromkeys(chain.from_iterable(selector.word_counts for selector in selectors))),
            )


def _describe_text_columns(name: str, columns: list[str]) -> Message:
    if len(columns) == 1:
        return Message('{name}: the text is taken from column "{column}".', name=name, column=columns[0])
    quoted_names = ", ".join(f'"{column}"' for column in columns)
    return Message("{name}: the text is taken from columns {columns}.", name=name, columns=quoted_names)


def _format_line_numbers(line_numbers: list[int]) -> str:
    text = ", ".join(map(str, line_numbers[:_MAX_LISTED_LINES]))
    if len(line_numbers) > _MAX_LISTED_LINES:
        return text + "…"
    return text
