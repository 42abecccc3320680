"""Vectors in delimited tables: a word and its numbers in each row, or the Embedding Projector's two files."""

import io
import re
from collections.abc import Iterator
from itertools import batched, islice
from pathlib import Path
from typing import NamedTuple

from w2v_engine.errors import UserError
from w2v_engine.readers.archives import PEEK_BYTES, ArchiveMember
from w2v_engine.readers.columns import count_words
from w2v_engine.readers.encoding import open_text, read_small_text
from w2v_engine.readers.tables import read_delimited_table
from w2v_engine.storage.output_formats import get_metadata_path

_TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
_SAMPLE_ROW_COUNT = 20
_BATCH_ROWS = 256
_MIN_DIM = 2
_MIN_DIM_WITHOUT_PRECISION = 20
_MAX_LABEL_COLUMNS = 2  # an index and the word
_MAX_LABEL_WORDS = 2.5  # four Chinese characters
_NUMBER = re.compile(r"(?i)[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?")
_PRECISE_NUMBER = re.compile(r"[.,]\d{3}|\d[eE]-\d")
_WORD_COLUMN_NAMES = ("word", "words", "label", "token", "term", "词", "词语")


class VectorTable(NamedTuple):
    dim: int
    has_header: bool
    word_index: int | None  # None if the words are in a metadata file
    first_number_index: int
    estimated_word_count: int


def detect_vector_table(member: ArchiveMember, size: int) -> VectorTable | None:
    """Strict, because the same file could be a corpus: the numbers must look like vector components."""
    if member.suffix not in _TABLE_SUFFIXES:
        return None
    head = member.stream.peek(PEEK_BYTES)
    encoding = "utf-16" if head.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    lines = list(islice(io.StringIO(head.decode(encoding, "replace"), newline=None), _SAMPLE_ROW_COUNT + 1))
    rows = list(read_delimited_table(lines[:_SAMPLE_ROW_COUNT], member.name).rows)
    if len(rows) < 2 or len({len(row) for row in rows[1:]}) > 1:
        return None
    columns = list(zip(*rows[1:], strict=True))
    number_indices = [index for index, cells in enumerate(columns) if _is_component_column(cells)]
    label_indices = [index for index in range(len(columns)) if index not in number_indices]
    dim = len(number_indices)
    if dim < _MIN_DIM or number_indices[-1] - number_indices[0] >= dim or len(label_indices) > _MAX_LABEL_COLUMNS:
        return None
    word_index = label_indices[-1] if label_indices else None
    if word_index is None and "\t" not in lines[0]:
        return None
    if word_index is not None and not _is_word_column(columns[word_index]):
        return None
    if len(label_indices) > 1 and not all(map(str.isdecimal, columns[label_indices[0]])):
        return None
    if not _are_components([cell for index in number_indices for cell in columns[index]], dim):
        return None
    first_numbers = rows[0][number_indices[0] : number_indices[-1] + 1]
    has_header = len(rows[0]) != len(columns) or not _is_component_column(tuple(first_numbers))
    estimated_word_count = size * len(lines) // sum(map(len, lines))
    return VectorTable(dim, has_header, word_index, number_indices[0], estimated_word_count)


def _is_component_column(cells: tuple[str, ...]) -> bool:
    return all(_NUMBER.fullmatch(cell.strip()) for cell in cells) and not all(cell.isdecimal() for cell in cells)


def _is_word_column(cells: tuple[str, ...]) -> bool:
    short_count = sum(count_words(cell) <= _MAX_LABEL_WORDS for cell in cells)
    return 2 * short_count > len(cells) and 2 * len(set(cells)) > len(cells)


def _are_components(cells: list[str], dim: int) -> bool:
    """Unlike counts, prices and scores, components have both signs, and are many or have several decimals."""
    if dim >= _MIN_DIM_WITHOUT_PRECISION:
        return True
    precise_count = sum(bool(_PRECISE_NUMBER.search(cell)) for cell in cells)
    return 2 * precise_count > len(cells) and any(cell.startswith("-") for cell in cells)


def iterate_table_blocks(member: ArchiveMember, table: VectorTable, path: Path) -> Iterator[bytes]:
    """Yield the rows in GloVe's format, as UTF-8."""
    rows = islice(read_delimited_table(open_text(member), member.name).rows, int(table.has_header), None)
    if table.word_index is None:
        labelled_rows = _attach_metadata_words(rows, path)
    else:
        labelled_rows = (("".join(row[table.word_index : table.word_index + 1]), row) for row in rows)
    numbers = slice(table.first_number_index, table.first_number_index + table.dim)
    for batch in batched(labelled_rows, _BATCH_ROWS, strict=False):
        lines = [
            f"{word.replace('\n', ' ') or '_'} {' '.join(row[numbers]).replace(',', '.')}\n" for word, row in batch
        ]
        yield "".join(lines).encode()


def _attach_metadata_words(rows: Iterator[list[str]], path: Path) -> Iterator[tuple[str, list[str]]]:
    metadata_path = _find_metadata_path(path)
    words = _read_metadata_words(metadata_path)
    try:
        yield from zip(words, rows, strict=True)
    except ValueError:
        raise UserError(
            "{metadata} lists {count:,} words, which differs from the number of rows in {name}. "
            "Use the two files of one export.",
            metadata=metadata_path.name,
            count=len(words),
            name=path.name,
        ) from None


def _find_metadata_path(path: Path) -> Path:
    names = [
        f"{path.stem}_metadata.tsv",
        re.sub("vectors|tensors?|vecs", "metadata", path.name),
        "metadata.tsv",
        "meta.tsv",
    ]
    for candidate in [get_metadata_path(path), *map(path.with_name, names)]:
        if candidate != path and candidate.is_file():
            return candidate
    raise UserError(
        "{name} holds vectors without words. Put their words beside it, one a line, in {metadata}.",
        name=path.name,
        metadata=get_metadata_path(path).name,
    )


def _read_metadata_words(path: Path) -> list[str]:
    """Several columns have a header, and a single column has none."""
    lines = read_small_text(path).rstrip("\n").split("\n")
    header = lines[0].casefold().split("\t")
    if len(header) == 1:
        return lines
    word_index = next((index for index, name in enumerate(header) if name in _WORD_COLUMN_NAMES), 0)
    return ["".join(line.split("\t")[word_index : word_index + 1]) for line in lines[1:]]
