"""Imports other tools' vectors: word2vec's text and binary formats, GloVe, fastText's .vec and tables."""

import codecs
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.memory import check_memory
from w2v_engine.messages import Message
from w2v_engine.models import ImportedModel
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.readers.archives import ARCHIVE_SUFFIXES, MAX_EXPANSION_RATIO, PEEK_BYTES, ArchiveMember
from w2v_engine.readers.vector_detection import VectorFileLayout
from w2v_engine.storage.vector_formats.cleanup import decode_words, remove_unusable_rows
from w2v_engine.storage.vector_formats.detection import MAX_IMPORTED_DIM, VECTOR_SUFFIXES, open_vector_file
from w2v_engine.storage.vector_formats.row_parser import parse_rows
from w2v_engine.storage.vector_formats.vector_tables import iterate_table_blocks
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.word2vec.weights import allocate_padded_rows

_BYTES_PER_WORD = 200  # in memory: its string and its entry in the index
_MAX_ROW_BYTES = 2 * PEEK_BYTES
_MIN_BINARY_NUMBER_BYTES = 4
_MIN_TEXT_NUMBER_BYTES = 2  # a separator and a digit
_ESTIMATE_MARGIN = 1.2  # on the estimated word count of a file without a header
_PROGRESS_AFTER_READING = 0.95
_PROGRESS_AFTER_DECODING = 0.97
_FORMAT_SUFFIXES = (".txt", ".text", ".csv", ".tsv", *VECTOR_SUFFIXES, *ARCHIVE_SUFFIXES)


class _RawVectors(NamedTuple):
    encoded_words: list[bytes]
    padded_rows: np.ndarray
    has_more_data: bool = False  # whether the file continues after the last row that was read


def import_vectors(
    path: Path, max_word_count: int | None = None, progress: Progress = ignore_progress
) -> ImportedModel:
    """Read at most `max_word_count` rows. Vector files list the most frequent words first."""
    opened_file = open_vector_file(path, lambda fraction: progress(_PROGRESS_AFTER_READING * fraction))
    with opened_file as (member, layout, table):
        row_limit = min((count for count in (max_word_count, layout.header_word_count) if count), default=None)
        max_data_bytes = member.size or MAX_EXPANSION_RATIO * path.stat().st_size + PEEK_BYTES
        _validate_header(member.name, layout, row_limit or 1, max_data_bytes)
        blocks = iterate_table_blocks(member, table, path) if table else _iterate_blocks(member, layout)
        raw_vectors = _read_rows(member.name, blocks, layout, row_limit)
    row_count = len(raw_vectors.encoded_words)
    if layout.header_word_count and row_limit and row_count < row_limit:
        raise _create_truncation_error(member.name, row_count, layout.header_word_count)
    notices = []
    if member.is_in_archive:
        notices.append(Message("The vectors are those of {name}.", name=member.name))
    if raw_vectors.has_more_data and row_limit == layout.header_word_count:
        notices.append(Message("{name} has more rows than its header says. They were left out.", name=member.name))
    words = decode_words(raw_vectors.encoded_words, member.name, notices)
    progress(_PROGRESS_AFTER_DECODING)
    vectors = remove_unusable_rows(Vectors(words, raw_vectors.padded_rows, layout.dim), notices)
    model = ImportedModel(_strip_format_suffixes(member.name), vectors, tuple(notices))
    model.source_path = path.absolute()
    return model


def _strip_format_suffixes(file_name: str) -> str:
    """For example, `glove.6B.50d.txt.gz` becomes `glove.6B.50d`."""
    path = Path(file_name)
    while path.suffix.lower() in _FORMAT_SUFFIXES:
        path = Path(path.stem)
    return path.name


def _validate_header(file_name: str, layout: VectorFileLayout, required_row_count: int, max_data_bytes: int) -> None:
    if layout.header_word_count == 0 or not 0 < layout.dim <= MAX_IMPORTED_DIM:
        raise UserError(
            "{name} has an impossible header: {words:,} words of {dim:,} numbers. The limit is {maximum:,} numbers. "
            "Open another copy of it.",
            name=file_name,
            words=layout.estimated_word_count,
            dim=layout.dim,
            maximum=MAX_IMPORTED_DIM,
        )
    min_number_bytes = _MIN_BINARY_NUMBER_BYTES if layout.is_binary else _MIN_TEXT_NUMBER_BYTES
    max_row_count = max_data_bytes // (layout.dim * min_number_bytes + 1)
    if layout.header_word_count and required_row_count > max_row_count:
        raise _create_truncation_error(file_name, max_row_count, layout.header_word_count)


def _create_truncation_error(file_name: str, row_count: int, header_word_count: int) -> UserError:
    return UserError(
        "{name} is cut short: its header promises {stated:,} words, and it holds {row_count:,} at most. "
        "Download it again, or take only its first words.",
        name=file_name,
        stated=header_word_count,
        row_count=row_count,
    )


def _read_rows(file_name: str, blocks: Iterator[bytes], layout: VectorFileLayout, row_limit: int | None) -> _RawVectors:
    """Parse rows until there are `row_limit` or the file ends. The matrix doubles in size whenever it is full."""
    expected_row_count = layout.header_word_count or int(_ESTIMATE_MARGIN * layout.estimated_word_count + 1)
    rows = _allocate_rows(expected_row_count, row_limit, layout.dim)
    words: list[bytes] = []
    unparsed = b""
    for block in blocks:
        unparsed += block
        while True:
            parsed = parse_rows(unparsed, layout.dim, rows[len(words) :], is_binary=layout.is_binary)
            words += parsed.words
            unparsed = unparsed[parsed.consumed_bytes :]
            if len(words) == row_limit:
                following_data = unparsed + next(blocks, b"")
                return _RawVectors(words, rows, has_more_data=bool(following_data.strip()))
            is_last_line = block == b"\n" and unparsed.count(b"\n") == 1
            if parsed.is_malformed and is_last_line and layout.header_word_count:
                return _RawVectors(words, rows[: len(words)])  # The file is truncated in the middle of a row.
            if parsed.is_malformed or len(unparsed) > _MAX_ROW_BYTES:
                raise UserError(
                    "{name}: row {row:,} is not a word and {dim} numbers. Mend it, or open another copy.",
                    name=file_name,
                    row=len(words) + 1,
                    dim=layout.dim,
                )
            if len(words) < len(rows):
                break
            larger_rows = _allocate_rows(2 * len(rows), row_limit, layout.dim)
            larger_rows[: len(rows)] = rows
            rows = larger_rows
    return _RawVectors(words, rows[: len(words)])


def _iterate_blocks(member: ArchiveMember, layout: VectorFileLayout) -> Iterator[bytes]:
    """Yield the bytes after the header in an ASCII-compatible encoding. Text gets a final newline as its own block."""
    read_block = partial(member.stream.read, PEEK_BYTES)
    if layout.wide_encoding:
        read_block = partial(codecs.EncodedFile(member.stream, "utf-8", layout.wide_encoding).read, PEEK_BYTES)
    yield read_block()[layout.data_offset :]
    yield from iter(read_block, b"")
    if not layout.is_binary:
        yield b"\n"


def _allocate_rows(row_count: int, row_limit: int | None, dim: int) -> np.ndarray:
    if row_limit is not None:
        row_count = min(row_count, row_limit)
    advice = Message("Take only the file's first words, which are the commonest.")
    check_memory(row_count * (allocate_padded_rows(1, dim).nbytes + _BYTES_PER_WORD), advice)
    return allocate_padded_rows(row_count, dim)  # Rows that are never written take no physical memory.
