"""Detects vector formats from the first bytes of a file."""

import codecs
import re
import statistics
from typing import NamedTuple

import numpy as np

from w2v_engine.readers.archives import PEEK_BYTES, ArchiveMember

_HEADER = re.compile(rb"[ \t]*(\d{1,18})[ \t]+(\d{1,18})[ \t\r]*\n")
_NUMBER = re.compile(rb"(?i)[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|[-+]?(nan|inf)")
_PRECISE_NUMBER = re.compile(rb"\.\d{3}|\d[eE]-\d")
_SAMPLE_ROW_COUNT = 20
_MIN_HEADERLESS_DIM = 3
_MAX_WORD_FIELDS = 4  # A word may contain spaces.
_FLOAT32_BYTES = 4
_WORD_ALLOWANCE_BYTES = 100
_MAX_COMPONENT = 1e4  # Text bytes that are read as float32 values far exceed this.
_BINARY_WORD = re.compile(rb"[\r\n]*[^ \n\0]{1,1000} ")
_METADATA_NAME = re.compile(r"(?i)(.*[._])?metadata\.tsv(\.\w+)?")
_MAX_MEDIAN_LABEL_BYTES = 12


class VectorFileLayout(NamedTuple):
    is_binary: bool
    dim: int
    header_word_count: int | None  # None if the file has no header
    estimated_word_count: int  # the header's count, or an estimate from the file size
    data_offset: int  # of the first row, in bytes
    wide_encoding: str | None  # the file's encoding, if even its digits are not ASCII bytes


def detect_layout(head: bytes, size: int) -> VectorFileLayout | None:
    """Return the layout that a file of `size` bytes has if it holds vectors. Permissive, to accept damaged files."""
    is_complete = len(head) < PEEK_BYTES
    head, wide_encoding = _recode_utf16(head)
    if wide_encoding:
        size //= 2
    offset = len(codecs.BOM_UTF8) if head.startswith(codecs.BOM_UTF8) else 0
    header = _HEADER.match(head, offset)
    if header:
        offset = header.end()
    lines = _get_sample_lines(head[offset:], is_complete)
    dims = [_count_trailing_numbers(line) for line in lines]
    if header:
        word_count = int(header[1])
        dim = int(header[2])
        has_text_rows = bool(dims) and dims[0] >= min(dim, 2)
        first_row = head[offset : offset + _FLOAT32_BYTES * dim + _WORD_ALLOWANCE_BYTES]
        if not has_text_rows and _is_text(first_row) and len(lines) > 1:
            return None  # Running text can start with two numbers too.
        return VectorFileLayout(not has_text_rows, dim, word_count, word_count, offset, wide_encoding)
    if not _are_headerless_rows(lines, dims):
        return None
    estimated_word_count = size * len(lines) // sum(len(line) + 1 for line in lines)
    return VectorFileLayout(False, min(dims[:3]), None, estimated_word_count, offset, wide_encoding)


def _are_headerless_rows(lines: list[bytes], dims: list[int]) -> bool:
    if not dims or min(dims) < 2 or len(set(dims)) > 2:
        return False
    return all(len(line.split()) - dim <= _MAX_WORD_FIELDS for line, dim in zip(lines, dims, strict=True))


def _count_trailing_numbers(line: bytes) -> int:
    """The first field is the word, and is never counted."""
    fields = line.split()[1:]
    for count, field in enumerate(reversed(fields)):
        if not _NUMBER.fullmatch(field):
            return count
    return len(fields)


def _is_text(sample: bytes) -> bool:
    try:
        return "".join(codecs.getincrementaldecoder("utf-8")().decode(sample).split()).isprintable()
    except UnicodeDecodeError:
        return False


def is_vector_file(member: ArchiveMember) -> bool:
    """Return whether `member` holds vectors or Embedding Projector labels. Strict, because a match is not read."""
    head = member.stream.peek(PEEK_BYTES)
    is_complete = len(head) < PEEK_BYTES
    if _METADATA_NAME.fullmatch(member.name):
        return _is_projector_metadata(_get_sample_lines(head, is_complete))
    # Every vector format ends its first line with a digit. Most text files stop at this check.
    first_line = head[: head.find(b"\n") + 1]
    if not first_line.rstrip(b" \t\r\n\0")[-1:].isdigit():
        return False
    layout = detect_layout(head, len(head))
    data, _ = _recode_utf16(head)
    if layout is not None and layout.is_binary:
        return _has_binary_rows(data, layout)
    data_offset = layout.data_offset if layout else 0
    lines = _get_sample_lines(data[data_offset:], is_complete)
    if member.suffix == ".tsv" and _is_projector_matrix(lines):
        return True
    if layout is None or not lines or any(_count_trailing_numbers(line) < layout.dim for line in lines):
        return False
    if layout.header_word_count is None:
        components = [field for line in lines for field in line.split()[-layout.dim :]]
        return layout.dim >= _MIN_HEADERLESS_DIM and _are_vector_components(components)
    field_count = statistics.median_low(len(line.split()) for line in lines)
    return (
        field_count == layout.dim + 1 and len(lines) <= layout.header_word_count and any(b"." in line for line in lines)
    )


def _recode_utf16(head: bytes) -> tuple[bytes, str | None]:
    """Return `head` in an ASCII-compatible encoding, and its original encoding if that differs."""
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return head.decode("utf-16", "ignore").encode(), "utf-16"
    return head, None


def _get_sample_lines(data: bytes, is_complete: bool) -> list[bytes]:
    """Return the first non-blank lines. The last line of incomplete `data` may be truncated, and is omitted."""
    lines = data.split(b"\n", _SAMPLE_ROW_COUNT)
    if not is_complete:
        lines.pop()
    return [line for line in lines[:_SAMPLE_ROW_COUNT] if line.strip()]


def _are_vector_components(fields: list[bytes]) -> bool:
    """Unlike counts, prices and scores, components have both signs and mostly three or more decimals."""
    precise_count = sum(bool(_PRECISE_NUMBER.search(field)) for field in fields)
    return 2 * precise_count > len(fields) and any(field.startswith(b"-") for field in fields)


def _has_binary_rows(data: bytes, layout: VectorFileLayout) -> bool:
    """Return whether each of the first rows is a word followed by `layout.dim` plausible float32 values."""
    row_bytes = _FLOAT32_BYTES * layout.dim
    row_count = min(layout.estimated_word_count, _SAMPLE_ROW_COUNT)
    if row_count == 0 or row_bytes == 0:
        return False
    offset = layout.data_offset
    for _ in range(row_count):
        word = _BINARY_WORD.match(data, offset)
        if word is None or word.end() + row_bytes > len(data):
            return False
        row = np.frombuffer(data, "<f4", layout.dim, word.end())
        with np.errstate(invalid="ignore"):
            if not np.all(np.abs(row) < _MAX_COMPONENT):
                return False
        offset = word.end() + row_bytes
    return True


def _is_projector_matrix(lines: list[bytes]) -> bool:
    fields = [field for line in lines for field in line.strip().split(b"\t")]
    return all(_NUMBER.fullmatch(field) for field in fields) and _are_vector_components(fields)


def _is_projector_metadata(lines: list[bytes]) -> bool:
    """Return whether `lines` are a `word`, `count` table, or a single column of word-length labels."""
    if not lines:
        return False
    if lines[0].split() == [b"word", b"count"]:
        return True
    if any(b"\t" in line for line in lines):
        return False
    return statistics.median(len(line.strip()) for line in lines) <= _MAX_MEDIAN_LABEL_BYTES
