"""Word lists and word pairs in spreadsheets and text files."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from w2v_engine.errors import UserError
from w2v_engine.queries.word_lists import WordList
from w2v_engine.readers.archives import ArchiveMember, iterate_members, translate_read_errors
from w2v_engine.readers.encoding import open_text
from w2v_engine.readers.tables import read_delimited_table
from w2v_engine.readers.workbooks import WORKBOOK_SUFFIXES, read_sheets
from w2v_engine.storage.output_formats import WORD_LIST_HEADER
from w2v_engine.storage.spreadsheets import unescape_formula

_MAX_ROW_COUNT = 200_000
_HEADER_SEARCH_ROWS = 10
_SPREADSHEET_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)


class _ListedWord(NamedTuple):
    list_name: str
    word: str
    is_accepted: bool = True


def iterate_word_list_rows(word_lists: Sequence[WordList]) -> Iterator[list[str]]:
    """Yield the header, then one (list, word, status) row per word."""
    yield list(WORD_LIST_HEADER)
    for word_list in word_lists:
        for word in word_list.accepted:
            yield [word_list.name, word, "accepted"]
        for word in word_list.rejected:
            yield [word_list.name, word, "rejected"]


def read_word_lists(path: Path) -> list[WordList]:
    """Read the layout of `iterate_word_list_rows`, one column per list under its name, or plain words."""
    entries_by_list: dict[str, list[_ListedWord]] = {}
    for entry in _parse_entries(_read_rows(path), path):
        if entry.word:
            entries_by_list.setdefault(entry.list_name, []).append(entry)
    return [_build_word_list(name, entries) for name, entries in entries_by_list.items()]


def read_word_pairs(path: Path) -> list[tuple[str, str]]:
    """Read two cells, or two space-separated words, per row. A row that starts with # is a comment."""
    pairs = []
    for row in _read_rows(path):
        if row[0].startswith("#"):
            continue
        words = row if len(row) > 1 else row[0].split()
        if len(words) > 1:
            pairs.append((words[0], words[1]))
    return pairs


def _parse_entries(rows: list[list[str]], path: Path) -> list[_ListedWord]:
    default_list_name = path.stem
    header_index = _find_header_row(rows, is_spreadsheet=path.suffix.lower() in _SPREADSHEET_SUFFIXES)
    if header_index is not None:
        header = [cell.lower() for cell in rows[header_index]]
        return [_parse_record(header, row, default_list_name) for row in rows[header_index + 1 :]]
    list_names = rows[0]
    if len(list_names) > 1 and len(rows) > 1:
        return [_ListedWord(name, word) for row in rows[1:] for name, word in zip(list_names, row, strict=False)]
    return [_ListedWord(default_list_name, word) for row in rows for word in row]


def _find_header_row(rows: list[list[str]], *, is_spreadsheet: bool) -> int | None:
    """`word` is also a word. It names a column only beside `list` or `status`, or at the top of a table."""
    width = max(sum(map(bool, row)) for row in rows)
    first_full_index = next(index for index, row in enumerate(rows) if sum(map(bool, row)) >= min(width, 2))
    is_table = len(rows) > 1 and (is_spreadsheet or width > 1)
    for index, row in enumerate(rows[:_HEADER_SEARCH_ROWS]):
        cells = {cell.lower() for cell in row}
        if "word" not in cells:
            continue
        if len(cells.intersection(WORD_LIST_HEADER)) > 1 or (index == first_full_index and is_table):
            return index
    return None


def _parse_record(header: list[str], row: list[str], default_list_name: str) -> _ListedWord:
    cells = dict(zip(header, row, strict=False))
    return _ListedWord(
        list_name=cells.get("list") or default_list_name,
        word=cells.get("word", ""),
        is_accepted=cells.get("status", "").lower() != "rejected",
    )


def _build_word_list(name: str, entries: list[_ListedWord]) -> WordList:
    """A word that is listed as both accepted and rejected is accepted."""
    accepted = dict.fromkeys(entry.word for entry in entries if entry.is_accepted)
    rejected = dict.fromkeys(entry.word for entry in entries if entry.word not in accepted)
    return WordList(name, tuple(accepted), tuple(rejected))


def _read_rows(path: Path) -> list[list[str]]:
    """Return the non-empty rows of `path`, with each cell stripped."""
    rows: list[list[str]] = []
    with translate_read_errors(path.name):
        for member in iterate_members(path):
            stripped_rows = ([cell.strip() for cell in row] for row in _iterate_member_rows(member))
            rows += islice(filter(any, stripped_rows), _MAX_ROW_COUNT + 1 - len(rows))
    if not 0 < len(rows) <= _MAX_ROW_COUNT:
        raise UserError("{name} must hold from 1 to {maximum:,} rows of words.", name=path.name, maximum=_MAX_ROW_COUNT)
    return rows


def _iterate_member_rows(member: ArchiveMember) -> Iterator[Iterable[str]]:
    if member.suffix in WORKBOOK_SUFFIXES:  # Workbook cells are typed, so none was escaped.
        for sheet in read_sheets(member)[:1]:
            yield from sheet.rows
    else:
        for row in read_delimited_table(open_text(member), member.name).rows:
            yield map(unescape_formula, row)
