"""Progress reporting and cancellation of long-running operations."""

from collections.abc import Callable

# Called frequently with the completed fraction, from 0 to 1. It cancels the operation by raising CancelledError.
type Progress = Callable[[float], None]


class CancelledError(Exception):
    """Raised by a Progress callback to abort the operation that called it."""


def ignore_progress(fraction: float) -> None:
    """The default Progress: it reports nothing and never cancels."""


def split_progress(progress: Progress, index: int, count: int) -> Progress:
    """Return the Progress for part `index` (from 0) of an operation that has `count` equal parts."""
    return lambda fraction: progress((index + fraction) / count)
