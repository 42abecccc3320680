"""Validates the texts, token lists and fields that a Python caller passes in. pandas is supported, never imported."""

import math
import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from typing import Any, Protocol

import numpy as np

from w2v_engine.corpus.option_validation import create_option_error
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.progress import Progress

_PROGRESS_INTERVAL_ITEMS = 256
_PANDAS_MISSING_TYPES = ("NAType", "NaTType")


class FieldSource(Protocol):
    """A mapping from field name to values, or a DataFrame."""

    def items(self) -> Iterable[tuple[Any, Any]]: ...


def iterate_texts(texts: Iterable[object], progress: Progress) -> Iterator[str]:
    """Yield each item as a string. A missing value yields an empty string."""
    for index, text in _enumerate_items("texts", Message("a list of strings, one per document"), texts, progress):
        if isinstance(text, str):
            yield text
        elif _is_missing(text):
            yield ""
        elif _is_ordered_collection(text):
            raise UserError(
                "texts[{index}] is {value}, not a string. For lists of tokens, use from_tokens.",
                index=index,
                value=reprlib.repr(text),
            )
        else:
            raise create_option_error(f"texts[{index}]", Message("a string"), text)


def iterate_token_lists(token_lists: Iterable[Any], progress: Progress) -> Iterator[list[Any]]:
    """Yield each item as a list, whose tokens are not validated. A missing value yields an empty list."""
    for index, tokens in _enumerate_items("token_lists", Message("a list of token lists"), token_lists, progress):
        if type(tokens) is list:
            yield tokens
        elif _is_ordered_collection(tokens):
            yield list(tokens)
        elif _is_missing(tokens):
            yield []
        elif isinstance(tokens, str):
            raise UserError(
                "token_lists[{index}] is the string {value}, not a list of tokens. For strings, use from_texts.",
                index=index,
                value=reprlib.repr(tokens),
            )
        else:
            raise create_option_error(f"token_lists[{index}]", Message("a list of tokens"), tokens)


def collect_fields(fields: FieldSource | None, documents: object) -> dict[str, tuple[object, ...]]:
    """Return the values of each field, with None for a missing one. Lengths are checked if `documents` has one."""
    if fields is None:
        return {}
    if not isinstance(fields, Mapping) and not _is_data_frame(fields):
        raise create_option_error("fields", Message("a mapping from name to values, or a DataFrame"), fields)
    values_by_name = {}
    for key, values in fields.items():
        name = str(key)
        if name in values_by_name:
            raise UserError('Two fields are named "{name}". Rename one of them.', name=name)
        if not _is_ordered_collection(values):
            raise create_option_error(f"fields[{name!r}]", Message("a list with one value per document"), values)
        values_by_name[name] = tuple(None if _is_missing(value) else value for value in values)
    if isinstance(documents, Sized) and _is_ordered_collection(documents):
        check_field_lengths(values_by_name, len(documents))
    return values_by_name


def check_field_lengths(fields: Mapping[str, Sized], document_count: int) -> None:
    for name, values in fields.items():
        if len(values) != document_count:
            raise UserError(
                'Field "{name}" has {value_count:,} values for {document_count:,} documents. Give one per document.',
                name=name,
                value_count=len(values),
                document_count=document_count,
            )


def _enumerate_items(
    name: str, expected: Message, items: Iterable[Any], progress: Progress
) -> Iterator[tuple[int, Any]]:
    """Validate the container `items`, and report progress. The fraction stays 0 if its length is unknown."""
    if isinstance(items, str | os.PathLike):
        raise UserError(
            "{name} must be {expected}, not a single string or path. Put one document in a list, or open a file "
            "with read.",
            name=name,
            expected=expected,
        )
    if _is_data_frame(items):
        raise UserError('{name} is a whole DataFrame. Pass one of its columns, such as table["text"].', name=name)
    if not _is_ordered_collection(items):
        raise create_option_error(name, expected, items)
    item_count = len(items) if isinstance(items, Sized) else math.inf
    for index, item in enumerate(items):
        if index % _PROGRESS_INTERVAL_ITEMS == 0:
            progress(index / item_count)
        yield index, item


def _is_ordered_collection(value: object) -> bool:
    """Iterating a string, a mapping or a DataFrame yields characters or keys, and a set has no stable order."""
    if isinstance(value, str | bytes | Mapping | Set) or _is_data_frame(value):
        return False
    return isinstance(value, Iterable)


def _is_data_frame(value: object) -> bool:
    return hasattr(type(value), "columns")


def _is_missing(value: object) -> bool:
    if isinstance(value, float | np.floating):
        return math.isnan(value)
    return value is None or type(value).__name__ in _PANDAS_MISSING_TYPES
