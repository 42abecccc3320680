"""Applies the `where` reading option to the fields of documents."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, islice

import numpy as np

from w2v_engine.corpus.documents import create_unknown_field_error, parse_number, sort_labels
from w2v_engine.corpus.input_validation import check_field_lengths
from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.errors import UserError

_RANGE_SEPARATOR = ".."
_MAX_REMEMBERED_VALUES = 1000
_MAX_LISTED_VALUES = 20


class DocumentFilter:
    """The values of one field are alternatives, and all fields must match. Case is ignored."""

    def __init__(self, conditions: Sequence[tuple[str, str]]) -> None:
        self._conditions = conditions
        self._field_names: dict[str, None] = {}  # an ordered set
        self._seen_values: dict[str, set[str]] = {}  # by the field's name in `conditions`
        self._matched_conditions: set[tuple[str, str]] = set()
        self._has_matches = False

    def match_documents(self, fields: Mapping[str, Sequence[str]], document_count: int) -> np.ndarray:
        """Return a boolean mask. A document that lacks a field has the empty value."""
        self._field_names |= dict.fromkeys(fields)
        fields_by_key = {name.casefold(): cells for name, cells in fields.items()}
        masks: dict[str, np.ndarray] = {}
        for name, expected in self._conditions:
            key = name.casefold()
            cells = fields.get(name, fields_by_key.get(key, [""] * document_count))
            values = set(cells)
            seen_values = self._seen_values.setdefault(name, set())
            seen_values.update(islice(values - seen_values, _MAX_REMEMBERED_VALUES - len(seen_values)))
            matching_values = {value for value in values if _is_match(value.strip(), expected)}
            if matching_values:
                self._matched_conditions.add((name, expected))
            mask = np.fromiter(map(matching_values.__contains__, cells), bool, document_count)
            masks[key] = mask | masks.get(key, False)
        is_selected: np.ndarray = np.logical_and.reduce(list(masks.values()))
        self._has_matches = self._has_matches or bool(is_selected.any())
        return is_selected

    def check_conditions(self) -> None:
        """Raise a UserError if a condition, or their combination, has matched no document."""
        for name, expected in self._conditions:
            if name.casefold() not in map(str.casefold, self._field_names):
                raise create_unknown_field_error(name, self._field_names)
            if (name, expected) not in self._matched_conditions:
                labels, _ = sort_labels({value.strip() for value in self._seen_values[name]} - {""})
                raise UserError(
                    'No document has the value "{value}" in field "{name}". Its values are: {values}',
                    name=name,
                    value=expected,
                    values=abbreviate_list(labels, _MAX_LISTED_VALUES),
                )
        if self._conditions and not self._has_matches:
            conditions = ", ".join(f"{name}={value}" for name, value in self._conditions)
            raise UserError("No document meets all of {conditions}. Remove a condition.", conditions=conditions)


def filter_texts(
    texts: Iterator[str], fields: dict[str, tuple[object, ...]], conditions: Sequence[tuple[str, str]]
) -> tuple[Iterator[str], dict[str, tuple[object, ...]]]:
    """Return the texts and the field values of the documents that meet `conditions`."""
    all_texts = list(texts)
    check_field_lengths(fields, len(all_texts))
    labels = {name: ["" if value is None else str(value) for value in values] for name, values in fields.items()}
    document_filter = DocumentFilter(conditions)
    mask = document_filter.match_documents(labels, len(all_texts)).tolist()
    document_filter.check_conditions()
    return compress(all_texts, mask), {name: tuple(compress(values, mask)) for name, values in fields.items()}


def _is_match(value: str, expected: str) -> bool:
    """`expected` is a value, or an inclusive range of numbers, such as 1990..2000, ..2000 or 1990.. ."""
    if value.casefold() == expected.casefold():
        return True
    lower, separator, upper = expected.partition(_RANGE_SEPARATOR)
    number = parse_number(value)
    if not separator:
        return number == parse_number(expected) and ("." in value or "." in expected)  # 5.0 is 5, but 007 is not 7.
    return (parse_number(lower) if lower else -np.inf) <= number <= (parse_number(upper) if upper else np.inf)
