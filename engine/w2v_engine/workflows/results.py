"""What the results of all workflows share."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, overload

from w2v_engine.messages import Message

_REPR_ITEM_COUNT = 10


class SequenceResult[Item](Sequence[Item]):
    """The base of a result whose command prints a list. It can be indexed and iterated like `items`."""

    @property
    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def __len__(self) -> int:
        return len(self.items)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | Sequence[Item]:
        return self.items[index]

    def __repr__(self) -> str:
        previews = [self.format_item(item) for item in self.items[:_REPR_ITEM_COUNT]]
        if len(self) > _REPR_ITEM_COUNT:
            previews.append(f"and {len(self) - _REPR_ITEM_COUNT:,} more")
        return f"<{type(self).__name__}: {', '.join(previews) or 'empty'}>"

    def format_item(self, item: Item) -> str:
        return repr(item)


def ignore_notice(notice: Message) -> None:
    """The default `notify` callback of workflows that report while they run."""


def convert_to_json_rows(rows: Iterable[Iterable[Any]]) -> list[list[Any]]:
    """Return tuples as the lists that they become in JSON."""
    return [list(row) for row in rows]


def replace_infinite(value: float | None) -> float | None:
    """Return None for infinity and NaN, which JSON cannot represent."""
    if value is None or not math.isfinite(value):
        return None
    return value
