"""Reads JSON Lines, and the records of any JSON document, as columns. An invalid record affects no other."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import batched, chain, islice
from typing import Any

from w2v_engine.errors import UserError
from w2v_engine.readers.cells import is_token_list
from w2v_engine.readers.columns import ColumnBatch, count_words
from w2v_engine.readers.tables import SAMPLE_ROW_COUNT, ReportLine

MAX_DOCUMENT_CHARACTERS = 256 << 20  # A document is parsed whole; JSON Lines has no limit.
MAX_KEY_COUNT = 2000  # in one batch of records
_MAX_DEPTH = 12
_MAX_DOCUMENT_ERRORS = 1000
_MIN_SENTENCE_WORDS = 4
_MIN_LARGE_COLLECTION = 20
_SAMPLE_LINE_COUNT = 3
_DEFAULT_KEY = "text"
_GROUP_KEY = "group"
_ID_KEY = "key"
_NON_JSON_LINE = re.compile(r"\s*(```\w*|//.*)?\s*$")  # JSON strings hold no line break, so this is never data.
_FIRST_RECORD = re.compile(r'(?:\[|\A)\s*(\{\s*"[^"\n]*")')
_CELL_LABEL = re.compile(r"-?[\d.]+|[a-z_\d]+")
_WHITESPACE = re.compile(r"[\s,]*")
# Numbers stay as they were written.
_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=lambda _: None)


def iterate_json_batches(lines: Iterable[str], name: str, report_line: ReportLine) -> Iterator[ColumnBatch]:
    """Nested keys are joined with periods. `report_line` is called for each record that is skipped as invalid."""
    records = map(_flatten_record, _parse_records(lines, name, report_line))
    for batch in batched(records, SAMPLE_ROW_COUNT, strict=False):
        keys = dict.fromkeys(chain.from_iterable(batch))
        if len(keys) > MAX_KEY_COUNT:
            raise UserError(
                "The records of {name} have more than {limit:,} different keys. Save the text as CSV or JSON Lines.",
                name=name,
                limit=MAX_KEY_COUNT,
            )
        yield {key.encode(errors="replace").decode(): [record.get(key, "") for record in batch] for key in keys}


def _parse_records(lines: Iterable[str], name: str, report_line: ReportLine) -> Iterator[Any]:
    numbered_lines = enumerate(lines, 1)
    data_lines = ((number, line) for number, line in numbered_lines if not _NON_JSON_LINE.match(line))
    sample = list(islice(data_lines, _SAMPLE_LINE_COUNT))
    if _is_json_lines([line for _, line in sample]):
        for number, line in chain(sample, data_lines):
            try:
                yield _DECODER.decode(line.rstrip().removesuffix(","))
            except ValueError, RecursionError:
                report_line(number)
        return
    pieces = []
    character_count = 0
    next_number = 1
    for number, line in chain(sample, data_lines):
        pieces.append("\n" * (number - next_number) + line)
        next_number = number + 1
        character_count += len(line)
        if character_count > MAX_DOCUMENT_CHARACTERS:
            raise UserError(
                "{name} exceeds the limit for a JSON document, {limit:,} characters. Save it as JSON Lines.",
                name=name,
                limit=MAX_DOCUMENT_CHARACTERS,
            )
    text = "".join(pieces)
    pieces.clear()
    try:
        values = list(_decode_values(text))
    except (ValueError, RecursionError) as error:
        yield from _salvage_records(text, name, getattr(error, "lineno", 1), report_line)
    else:
        yield from _extract_records(values[0]) if len(values) == 1 else values


def _is_json_lines(lines: list[str]) -> bool:
    """Return whether the first line is a whole value, or else is a damaged record followed by whole ones."""
    if len(lines) <= 1:
        return False
    if _is_whole_value(lines[0].rstrip().removesuffix(",")):
        return True
    return not lines[0].rstrip().endswith(("[", "{", ":")) and all(map(_is_whole_value, lines[1:]))


def _is_whole_value(text: str) -> bool:
    try:
        _DECODER.decode(text)
    except ValueError, RecursionError:
        return False
    return True


def _decode_values(text: str) -> Iterator[Any]:
    """Yield each of the concatenated values of `text`."""
    offset = _skip_whitespace(text, 0)
    while offset < len(text):
        value, offset = _DECODER.raw_decode(text, offset)
        offset = _skip_whitespace(text, offset)
        yield value


def _skip_whitespace(text: str, offset: int) -> int:
    match = _WHITESPACE.match(text, offset)
    assert match is not None
    return match.end()


def _salvage_records(text: str, name: str, error_line: int, report_line: ReportLine) -> list[Any]:
    """Return the valid objects of an invalid document that have the same first key as its first record."""
    starts = list(islice(_FIRST_RECORD.finditer(text), 2))
    records = []
    error_lines: list[int] = []
    for start in starts:  # The outermost object, and if that is only a wrapper, the first object in an array.
        pattern = re.compile(r"\{\s*" + re.escape(start[1][1:].lstrip()))
        offset = start.start(1)
        error_lines = []
        while (match := pattern.search(text, offset)) and len(error_lines) <= _MAX_DOCUMENT_ERRORS:
            try:
                record, offset = _DECODER.raw_decode(text, match.start())
                records.append(record)
            except ValueError, RecursionError:
                error_lines.append(text.count("\n", 0, match.start()) + 1)
                offset = match.end()
        if records:
            break
    if not records or len(error_lines) > _MAX_DOCUMENT_ERRORS:
        raise UserError("{name}, line {line}: invalid JSON. Correct it, and open it again.", name=name, line=error_line)
    for line_number in error_lines or [error_line]:
        report_line(line_number)
    return records


def _extract_records(value: Any, depth: int = 0) -> list[Any]:
    """Return the records of a document, which may be nested in objects or stored by column."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or not value or depth > _MAX_DEPTH:
        return [value]
    if (records := _transpose_columns(value)) is not None:
        return records
    if _is_keyed_by_id(value):
        return [{_ID_KEY: key, **_convert_to_object(child)} for key, child in value.items()]
    sizes = {key: _measure_sentences(child) for key, child in value.items()}
    keys = [key for key, child in value.items() if isinstance(child, dict | list) and child]
    if not any(sizes[key] for key in keys):  # Many records with short texts outweigh a description.
        sizes |= {key: len(str(value[key])) for key in keys if _is_large_record_array(value[key])}
    if any(sizes.values()):
        keys = [key for key in keys if sizes[key] > 0]
    # Sentences beside the collections describe the file, unless they are a large part of it.
    if not keys or 4 * sum(sizes[key] for key in keys) < 3 * sum(sizes.values()):
        return [value]
    groups = {key: _extract_records(value[key], depth + 1) for key in keys}
    if len(groups) == 1:
        return groups[keys[0]]
    return [{_GROUP_KEY: key, **_convert_to_object(record)} for key, group in groups.items() for record in group]


def _is_large_record_array(value: Any) -> bool:
    return isinstance(value, list) and len(value) >= _MIN_LARGE_COLLECTION and isinstance(value[0], dict)


def _transpose_columns(value: dict[str, Any]) -> list[Any] | None:
    """Return the records of the layouts that pandas calls `columns`, `list` and `split`, or else None."""
    match value:
        case {"columns": list(names), "data": [list(), *_] as rows} if all(isinstance(row, list) for row in rows):
            return [dict(zip(map(str, names), row, strict=False)) for row in rows]
    columns = [
        list(child.values()) if isinstance(child, dict) and all(map(str.isdecimal, child)) else child
        for child in value.values()
    ]
    if not all(isinstance(column, list) and len(column) == len(columns[0]) > 1 for column in columns):
        return None
    if any(isinstance(column[0], dict) for column in columns):
        return None
    return [dict(zip(value, row, strict=True)) for row in zip(*columns, strict=True)]


def _is_keyed_by_id(value: dict[str, Any]) -> bool:
    """Return whether the values are objects that share a key, or are nearly all sentences."""
    children = list(value.values())
    if len(children) > 1 and all(isinstance(child, dict) for child in children):
        return any(all(key in child for child in children) for key in children[0])
    if len(children) > _SAMPLE_LINE_COUNT and all(isinstance(child, str) for child in children):
        return 4 * sum(count_words(child) > 1 for child in children) > 3 * len(children)
    return False


def _measure_sentences(value: Any, depth: int = 0) -> int:
    """Return the characters in strings of several words, within the first SAMPLE_ROW_COUNT items of each level."""
    if isinstance(value, str):
        return len(value) if count_words(value) >= _MIN_SENTENCE_WORDS else 0
    if not isinstance(value, dict | list) or depth > _MAX_DEPTH:
        return 0
    children = value.values() if isinstance(value, dict) else value
    return sum(_measure_sentences(child, depth + 1) for child in islice(children, SAMPLE_ROW_COUNT))


def _convert_to_object(record: Any) -> dict[str, Any]:
    """An array is a row of cells if it starts or ends with a number or label, and otherwise one text."""
    if isinstance(record, dict):
        return record
    if isinstance(record, list) and record:
        has_label = any(isinstance(item, str) and _CELL_LABEL.fullmatch(item) for item in (record[0], record[-1]))
        if has_label and not _is_token_array(record):
            return {str(number): cell for number, cell in enumerate(record, 1)}
    return {_DEFAULT_KEY: record}


def _is_token_array(items: list[Any]) -> bool:
    return len(items) > 1 and all(isinstance(item, str) for item in items) and is_token_list(items)


def _flatten_record(record: Any) -> dict[str, str]:
    cells: dict[str, list[str]] = {}
    record = _convert_to_object(record)
    if all(type(value) is str for value in record.values()):
        return record  # type: ignore[no-any-return]
    _collect_cells(record, "", cells, 0)
    return {key: "\n".join(texts) for key, texts in cells.items()}


def _collect_cells(value: Any, key: str, cells: dict[str, list[str]], depth: int) -> None:
    """Append each scalar in `value` to the cell of its key. The items of an array share one key."""
    if value is None or depth > _MAX_DEPTH:
        return
    if isinstance(value, dict):
        for name, child in value.items():
            _collect_cells(child, f"{key}.{name}" if key else name, cells, depth + 1)
    elif not isinstance(value, list):
        cells.setdefault(key, []).append(value if isinstance(value, str) else json.dumps(value))
    elif _is_token_array(value):
        cells.setdefault(key, []).append(json.dumps(value, ensure_ascii=False))
    elif any(isinstance(item, str) for item in value) and any(isinstance(item, dict) for item in value):
        spans = [item.get(_DEFAULT_KEY, "") if isinstance(item, dict) else item for item in value]  # rich text
        cells.setdefault(key, []).append("".join(map(str, spans)))
    else:
        for child in value:
            _collect_cells(child, key, cells, depth + 1)
