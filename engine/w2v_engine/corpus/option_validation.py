"""Validates the values of reading options, and converts list options to hashable tuples."""

import codecs
import re
import reprlib
from collections.abc import Iterable, Mapping, Set
from numbers import Integral, Real
from typing import TypeGuard

from w2v_engine.errors import UserError
from w2v_engine.messages import Message

_MAX_FREQUENCY = 10**12
_EQUALS_SIGN = re.compile("[=＝]")
_EXPECTED_COLUMNS = Message("a column name or number, or a list of them")
_EXPECTED_CONDITIONS = Message("FIELD=VALUE, such as year=1990")
_EXPECTED_WORDS = Message("a list of words")
_EXPECTED_ALIASES = Message("a mapping from alias to word, or a list of (alias, word) pairs")
_EXPECTED_DICTIONARY = Message("a mapping from word to frequency, or a list of words or (word, frequency) pairs")


def create_option_error(name: str, expected: Message, value: object) -> UserError:
    return UserError("{name} must be {expected}, not {value}.", name=name, expected=expected, value=reprlib.repr(value))


def normalize_column(name: str, value: object) -> str | tuple[str, ...] | None:
    """A list of one column becomes that column, and an empty list becomes None."""
    if value is None:
        return None
    entries = [value] if isinstance(value, str | int) else _list_entries(name, _EXPECTED_COLUMNS, value)
    for entry in entries:
        if not isinstance(entry, str) and type(entry) is not int:
            raise create_option_error(name, _EXPECTED_COLUMNS, entry)
    columns = tuple(map(str, entries))
    if len(columns) > 1:
        return columns
    return columns[0] if columns else None


def normalize_conditions(name: str, value: object) -> tuple[tuple[str, str], ...]:
    """Return (field, value) pairs. A field with a list of values gives one pair for each."""
    conditions = []
    for entry in [value] if isinstance(value, str) else _list_entries(name, _EXPECTED_CONDITIONS, value):
        match entry:
            case str() if len(parts := _EQUALS_SIGN.split(entry, maxsplit=1)) == 2 and parts[0].strip():
                conditions.append((parts[0].strip(), parts[1].strip()))
            case [str(field), str() | Real() as field_value]:
                conditions.append((field, str(field_value).strip()))
            case [str(field), Iterable() as field_values] if texts := [str(item).strip() for item in field_values]:
                conditions += [(field, text) for text in texts]
            case _:
                raise create_option_error(name, _EXPECTED_CONDITIONS, entry)
    return tuple(conditions)


def normalize_encoding(name: str, value: object) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str):
        raise create_option_error(name, Message("the name of a text encoding"), value)
    try:
        "".encode(codecs.lookup(value).name)  # Also rejects codecs that are not text encodings, such as base64.
    except LookupError, ValueError:
        raise UserError('"{name}" is not a text encoding. Try utf-8, gb18030 or big5.', name=value) from None
    return value


def normalize_words(name: str, value: object) -> tuple[str, ...]:
    words = []
    for entry in _list_entries(name, _EXPECTED_WORDS, value):
        if not isinstance(entry, str):
            raise create_option_error(name, _EXPECTED_WORDS, entry)
        words.append(str(entry))
    return tuple(words)


def normalize_aliases(name: str, value: object) -> tuple[tuple[str, str], ...]:
    pairs = []
    for entry in _list_entries(name, _EXPECTED_ALIASES, value):
        match entry:
            case [str(alias), str(word)] if alias.strip() and word.strip():
                pairs.append((str(alias), str(word)))
            case _:
                raise create_option_error(name, _EXPECTED_ALIASES, entry)
    return tuple(pairs)


def normalize_dictionary(name: str, value: object) -> tuple[tuple[str, int | None], ...]:
    pairs: list[tuple[str, int | None]] = []
    for entry in _list_entries(name, _EXPECTED_DICTIONARY, value):
        match entry:
            case str(word) if len(word.split()) == 1:
                pairs.append((word.strip(), None))
            case [str(word), None]:
                pairs.append((str(word), None))
            case [str(word), frequency] if _is_frequency(frequency):
                pairs.append((str(word), int(frequency)))
            case _:
                raise create_option_error(name, _EXPECTED_DICTIONARY, entry)
    return tuple(pairs)


def _is_frequency(value: object) -> TypeGuard[Integral]:
    return isinstance(value, Integral) and not isinstance(value, bool) and 0 <= int(value) < _MAX_FREQUENCY


def _list_entries(name: str, expected: Message, value: object) -> list[object]:
    """A mapping yields its items. A set is sorted, because its iteration order differs between processes."""
    if isinstance(value, Mapping):
        return list(value.items())
    if isinstance(value, Set):
        return sorted(value, key=repr)
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise create_option_error(name, expected, value)
    return list(value)
