"""Assigns documents to groups by a field: one group for each category, or for each range of numbers or dates."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from w2v_engine.corpus.documents import DocumentTable, EncodedField
from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.documents.scales import Scale, count_labels, detect_scale
from w2v_engine.errors import UserError
from w2v_engine.messages import Message

NO_GROUP = -1
MAX_CATEGORY_COUNT = 50
MAX_UNBINNED_VALUES = 12
_MAX_BREAK_COUNT = 300
_BREAK_SEPARATOR = re.compile(r"[\s,，、;；]+")

type Breaks = str | Sequence[object] | None


@dataclass(frozen=True, eq=False, repr=False)
class Grouping:
    field: str
    names: tuple[str, ...]
    codes: np.ndarray  # int32, by document: an index into `names`, or NO_GROUP
    is_ordered: bool = False  # whether the values are numbers or dates
    breaks: tuple[str, ...] = ()  # each starts a new range; empty if each value is a group
    notices: tuple[Message, ...] = ()

    def __len__(self) -> int:
        return len(self.names)

    def __repr__(self) -> str:
        return f"<Grouping by {self.field!r}: {', '.join(self.names)}>"

    @cached_property
    def document_counts(self) -> np.ndarray:
        return np.bincount(self.codes[self.codes != NO_GROUP], minlength=len(self))

    def get_code(self, name: str) -> int:
        if name not in self.names:
            names = abbreviate_list(list(self.names), MAX_CATEGORY_COUNT)
            raise UserError('There is no group "{name}". The groups are: {names}.', name=name, names=names)
        return self.names.index(name)

    def require_several_groups(self) -> None:
        if len(self) < 2:
            raise UserError(
                'All documents are in one group of "{field}". Choose another field, or other breaks.', field=self.field
            )


def create_single_group(documents: DocumentTable) -> Grouping:
    return Grouping("", ("",), np.zeros(len(documents), np.int32))


def split_by_group(codes: np.ndarray, group_count: int) -> list[np.ndarray]:
    """Return the ascending indices into `codes` of each group's members."""
    order = np.argsort(codes.astype(np.int16), kind="stable")  # NumPy sorts 16-bit keys in linear time.
    sizes = np.bincount(codes - NO_GROUP, minlength=group_count + 1)
    return np.split(order, np.cumsum(sizes)[:-1])[1:]


def build_grouping(documents: DocumentTable, field: str, breaks: Breaks = None) -> Grouping:
    encoded = documents.encode_field(field)
    if not encoded.labels:
        raise UserError('The field "{field}" is empty in every document. Choose another field.', field=field)
    label_counts = count_labels(encoded)
    scale = detect_scale(encoded)
    break_texts = _split_breaks(breaks)
    if scale is not None:
        grouping = _group_ranges(field, encoded, scale, break_texts or _choose_breaks(scale, label_counts))
    elif break_texts:
        raise UserError(
            'Breaks need numbers, or dates with the year first, and "{field}" has values such as "{value}".',
            field=field,
            value=encoded.labels[-1],
        )
    else:
        grouping = _group_categories(field, encoded, label_counts)
    ungrouped_count = int(np.count_nonzero(grouping.codes == NO_GROUP))
    if not ungrouped_count:
        return grouping
    notice = Message('Documents in no group of "{field}": {count:,}.', field=field, count=ungrouped_count)
    return replace(grouping, notices=(*grouping.notices, notice))


def _split_breaks(breaks: Breaks) -> list[str]:
    text = "" if breaks is None else " ".join(map(str, np.atleast_1d(np.array(breaks, object))))
    texts = [part for part in _BREAK_SEPARATOR.split(text) if part]
    if len(texts) > _MAX_BREAK_COUNT:
        raise UserError("Give at most {maximum} breaks.", maximum=_MAX_BREAK_COUNT)
    return texts


def _choose_breaks(scale: Scale, label_counts: np.ndarray) -> list[str]:
    is_valid = ~np.isnan(scale.keys)
    if len(np.unique(scale.keys[is_valid])) <= MAX_UNBINNED_VALUES:
        return []
    return scale.choose_breaks(scale.keys[is_valid], label_counts[is_valid])


def _group_categories(field: str, encoded: EncodedField, label_counts: np.ndarray) -> Grouping:
    kept_labels = np.sort(np.argsort(-label_counts, kind="stable")[:MAX_CATEGORY_COUNT])
    label_groups = np.full(len(encoded.labels), NO_GROUP)
    label_groups[kept_labels] = np.arange(len(kept_labels))
    notices = []
    if len(kept_labels) < len(encoded.labels):
        notices.append(
            Message(
                '"{field}" has {count:,} values. The {maximum} with the most documents are compared.',
                field=field,
                count=len(encoded.labels),
                maximum=MAX_CATEGORY_COUNT,
            )
        )
    names = tuple(encoded.labels[label] for label in kept_labels)
    return Grouping(field, names, _map_labels(encoded, label_groups), notices=tuple(notices))


def _group_ranges(field: str, encoded: EncodedField, scale: Scale, break_texts: list[str]) -> Grouping:
    """Without `break_texts`, each value is a group. A range without documents is omitted."""
    texts_by_key = {_parse_break(scale, text): text for text in break_texts}
    break_keys = sorted(texts_by_key)
    valid_labels = np.flatnonzero(~np.isnan(scale.keys))
    sorted_labels = valid_labels[np.argsort(scale.keys[valid_labels], kind="stable")]
    sorted_keys = scale.keys[sorted_labels]
    range_indices = np.searchsorted(break_keys or sorted_keys, sorted_keys, side="right")
    _, starts, groups = np.unique(range_indices, return_index=True, return_inverse=True)
    label_groups = np.full(len(encoded.labels), NO_GROUP)
    label_groups[sorted_labels] = groups
    names = []
    for keys in np.split(sorted_keys, starts[1:]):
        names.append(_name_range(scale.format_key(keys[0]), scale.format_key(keys[-1])))
    breaks = tuple(texts_by_key[key] for key in break_keys)
    return Grouping(field, tuple(names), _map_labels(encoded, label_groups), is_ordered=True, breaks=breaks)


def _parse_break(scale: Scale, text: str) -> float:
    key = scale.parse_key(text)
    if not math.isfinite(key):
        example = scale.format_key(np.nanmax(scale.keys))
        raise UserError('"{text}" is not a valid break. Give values such as {example}.', text=text, example=example)
    return key


def _name_range(first: str, last: str) -> str:
    if first == last:
        return first
    separator = " – " if "-" in first + last else "–"
    return first + separator + last


def _map_labels(encoded: EncodedField, label_groups: np.ndarray) -> np.ndarray:
    """The code of a missing value, -1, selects the appended NO_GROUP."""
    codes: np.ndarray = np.append(label_groups, NO_GROUP).astype(np.int32)[encoded.codes]
    return codes
