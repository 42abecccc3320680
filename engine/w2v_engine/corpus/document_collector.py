"""Collects the boundaries and fields of documents while their text is read."""

import re
from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np

from w2v_engine.corpus.document_filter import DocumentFilter
from w2v_engine.corpus.documents import VALUE_TERMINATOR
from w2v_engine.readers.table_reader import RecordBatch

_NEWLINE = ord("\n")
_YEAR = re.compile(r"(?<!\d)(1[5-9]\d\d|20\d\d)(?:(?:0[1-9]|1[0-2])(?:[0-3]\d)?)?(?!\d)")
_CHINESE_YEAR = re.compile("([一二][〇○零一二三四五六七八九]{3})年")
_CHINESE_DIGITS = str.maketrans("〇○零一二三四五六七八九", "000123456789")


def describe_file(path_parts: Sequence[str]) -> dict[str, str]:
    """Return the fields of a file. The year is the first in its name, or else in the nearest directory's."""
    fields = {"file": path_parts[-1], "directory": "/".join(path_parts[:-1]) or "."}
    for part in reversed(path_parts):
        if match := _YEAR.search(part) or _CHINESE_YEAR.search(part):
            return fields | {"year": match[1].translate(_CHINESE_DIGITS)}
    return fields


class DocumentCollector:
    """For each file, call `start_file`, `select_file`, then `add_block` for each block, then `finish_file`.

    A table calls `select_texts` before it yields the text of its records. They are located by their line counts,
    which cleaning preserves.
    """

    def __init__(self, conditions: Sequence[tuple[str, str]]) -> None:
        self._filter = DocumentFilter(conditions) if conditions else None
        self._document_count = 0
        self._packed_fields: dict[str, bytearray] = {}
        self._value_counts: dict[str, int] = {}
        self._document_ends = bytearray()  # int64 byte offsets
        self._byte_count = 0
        self.start_file({}, is_only_file=False, has_text_suffix=False)
        self._is_file_open = False

    def start_file(self, fields: Mapping[str, str], *, is_only_file: bool, has_text_suffix: bool) -> None:
        """Unless the file is a table, it is one document; or one per line, if it is plain text and the only file."""
        self._splits_lines = is_only_file and has_text_suffix
        self._file_fields = {} if self._splits_lines else fields
        self._shared_record_fields = {} if is_only_file else fields
        self._is_file_open = True
        self._is_table = False
        self._line_ends: list[np.ndarray] = []
        self._record_line_counts: list[np.ndarray] = []

    def select_texts(self, batch: RecordBatch) -> list[str]:
        """Register the records that meet the conditions, and return their texts."""
        self._is_table = True
        texts = batch.texts
        fields = dict(batch.fields)
        for name, value in self._shared_record_fields.items():
            fields.setdefault(name, [value] * len(texts))
        if self._filter is not None:
            mask = self._filter.match_documents(fields, len(texts)).tolist()
            texts = list(compress(texts, mask))
            fields = {name: list(compress(values, mask)) for name, values in fields.items()}
        self._record_line_counts.append(np.array([text.count("\n") for text in texts], np.int64))
        self._append_documents(fields, len(texts))
        return texts

    def select_file(self, *, has_failed: bool) -> bool:
        """Return whether to read the file. Call this after its first block, which shows whether it is a table."""
        if self._is_table:
            return True
        self._is_file_open = not has_failed
        if self._is_file_open and self._filter is not None:
            fields = {name: [value] for name, value in self._file_fields.items()}
            self._is_file_open = bool(self._filter.match_documents(fields, 1)[0])
        return self._is_file_open

    @property
    def counts_lines(self) -> bool:
        return self._is_table or self._splits_lines

    def add_block(self, encoded_text: bytes) -> None:
        if self.counts_lines:
            text = np.frombuffer(encoded_text, np.uint8)
            self._line_ends.append(np.flatnonzero(text == _NEWLINE) + (self._byte_count + 1))
        self._byte_count += len(encoded_text)

    def finish_file(self) -> None:
        """Has no effect if the file was rejected, or is already finished."""
        if not self._is_file_open:
            return
        self._is_file_open = False
        if self._is_table:
            # The text of the last records is absent if reading stopped early.
            line_ends = np.concatenate([*self._line_ends, [self._byte_count]])
            last_lines = np.cumsum(np.concatenate(self._record_line_counts)) - 1
            document_ends = line_ends[np.minimum(last_lines, len(line_ends) - 1)]
        elif self._splits_lines:
            document_ends = np.concatenate([np.zeros(0, np.int64), *self._line_ends])
            if self._byte_count not in document_ends[-1:]:
                document_ends = np.append(document_ends, self._byte_count)
            self._append_documents({}, len(document_ends))
        else:
            document_ends = np.array([self._byte_count])
            self._append_documents({name: [value] for name, value in self._file_fields.items()}, 1)
        self._document_ends += document_ends.astype(np.int64).tobytes()

    def check_conditions(self) -> None:
        if self._filter is not None:
            self._filter.check_conditions()

    def get_text_offsets(self) -> np.ndarray:
        return np.append(0, np.frombuffer(self._document_ends, np.int64))

    def get_packed_fields(self) -> dict[str, bytearray]:
        """Omit the columns that have neither a name nor a value, such as the margin of a sheet."""
        for name in self._packed_fields:
            self._pad_field(name)
        return {
            name: values
            for name, values in self._packed_fields.items()
            if len(values) > self._document_count or not name.isdecimal()
        }

    def _append_documents(self, fields: Mapping[str, Sequence[str]], document_count: int) -> None:
        if document_count == 0:
            return
        for name, values in fields.items():
            text = VALUE_TERMINATOR.join(values) + VALUE_TERMINATOR
            if text.count(VALUE_TERMINATOR) > document_count:
                text = "".join(value.replace(VALUE_TERMINATOR, " ") + VALUE_TERMINATOR for value in values)
            self._pad_field(name)
            self._packed_fields[name] += text.encode(errors="replace")
            self._value_counts[name] += document_count
        self._document_count += document_count

    def _pad_field(self, name: str) -> None:
        """Give the field an empty value for each earlier document that lacks it."""
        missing_count = self._document_count - self._value_counts.get(name, 0)
        self._packed_fields.setdefault(name, bytearray()).extend(VALUE_TERMINATOR.encode() * missing_count)
        self._value_counts[name] = self._document_count
