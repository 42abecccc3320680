"""The documents of a corpus: their sentence ranges and their fields."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.errors import UserError

MISSING_CODE = -1
VALUE_TERMINATOR = "\0"
_MAX_LISTED_FIELDS = 30
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


class EncodedField(NamedTuple):
    labels: list[str]  # the distinct values, sorted; numerically if all are numbers
    codes: np.ndarray  # int32, shape (document_count,): indices into `labels`, or MISSING_CODE
    numbers: np.ndarray | None  # float64: the value of each label, if all are numbers


class PackedFields(Mapping[str, tuple[object, ...]]):
    """Fields as UTF-8 with VALUE_TERMINATOR after each value. A field is decoded when it is first accessed."""

    def __init__(self, packed_values: Mapping[str, np.ndarray]) -> None:
        self._packed_values = packed_values
        self._values: dict[str, tuple[object, ...]] = {}

    def __getitem__(self, name: str) -> tuple[object, ...]:
        if name not in self._values:
            values = self._packed_values[name].tobytes().decode(errors="replace").split(VALUE_TERMINATOR)[:-1]
            shared_values = {value: value.strip() or None for value in set(values)}
            self._values[name] = tuple(map(shared_values.__getitem__, values))
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        return name in self._packed_values

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed_values)

    def __len__(self) -> int:
        return len(self._packed_values)


@dataclass(frozen=True, eq=False)
class DocumentTable:
    """The documents of a corpus, in input order, including empty ones. It is never saved with a model."""

    sentence_offsets: np.ndarray  # int64, shape (document_count + 1,)
    text_offsets: np.ndarray  # int64, shape (document_count + 1,): byte offsets in `Corpus.text`
    fields: Mapping[str, tuple[object, ...]]  # by name, one value per document; None if missing
    _encoded_fields: dict[str, EncodedField] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.sentence_offsets) - 1

    def __repr__(self) -> str:
        return f"<DocumentTable: {len(self):,} documents, fields {list(self.fields)}>"

    def get_sentence_range(self, document_index: int) -> range:
        return range(self.sentence_offsets[document_index], self.sentence_offsets[document_index + 1])

    def find_documents(self, sentence_indices: np.ndarray) -> np.ndarray:
        """Return the index of the document that contains each sentence."""
        return np.searchsorted(self.sentence_offsets, sentence_indices, side="right") - 1

    def encode_field(self, name: str) -> EncodedField:
        if name not in self.fields:
            raise create_unknown_field_error(name, self.fields)
        if name not in self._encoded_fields:
            self._encoded_fields[name] = _encode_values(self.fields[name])
        return self._encoded_fields[name]


def create_unknown_field_error(name: str, field_names: Iterable[str]) -> UserError:
    names = abbreviate_list(list(field_names), _MAX_LISTED_FIELDS)
    if not names:
        return UserError(
            'There is no field "{name}". Fields come from the other columns of a table, or from the names of several '
            "files.",
            name=name,
        )
    return UserError('There is no field "{name}". The fields are: {names}.', name=name, names=names)


def parse_number(text: str) -> float:
    """Return NaN unless `text` is a plain decimal number."""
    if _NUMBER.fullmatch(text):
        return float(text)
    return math.nan


def sort_labels(labels: Iterable[str]) -> tuple[list[str], np.ndarray | None]:
    """Return the sorted labels, and their values if all are numbers."""
    sorted_labels = sorted(labels)
    if not sorted_labels or not all(map(_NUMBER.fullmatch, sorted_labels)):
        return sorted_labels, None
    sorted_labels.sort(key=float)
    return sorted_labels, np.array(sorted_labels, np.float64)


def _encode_values(values: tuple[object, ...]) -> EncodedField:
    texts = [None if value is None else str(value) for value in values]
    labels, numbers = sort_labels({text for text in texts if text is not None})
    codes_by_label: dict[str | None, int] = {label: code for code, label in enumerate(labels)}
    codes_by_label[None] = MISSING_CODE
    return EncodedField(labels, np.fromiter(map(codes_by_label.__getitem__, texts), np.int32, len(texts)), numbers)
