"""Formats lists of names for notices."""

from collections.abc import Sequence


def abbreviate_list(items: Sequence[str], max_count: int) -> str:
    """Join the first `max_count` items with commas, followed by an ellipsis if there are more."""
    text = ", ".join(items[:max_count])
    if len(items) > max_count:
        return text + "…"
    return text
