"""A one-line progress bar on standard error, for terminals and notebooks."""

import sys
import time
from functools import partial
from typing import Any, Self

from w2v_engine.progress import Progress, ignore_progress

_DELAY_SECONDS = 0.3  # Shorter operations show no bar, and do not pay for importing tqdm.
_BAR_FORMAT = "{desc} {percentage:3.0f}% |{bar:30}| {elapsed}<{remaining}"


def is_interactive() -> bool:
    """Return whether standard error is shown in a terminal or a Jupyter notebook."""
    return sys.stderr.isatty() or "ipykernel" in sys.modules


class ProgressBar:
    """A context manager that shows the stage that reported last, and erases the bar on exit."""

    def __init__(self, is_enabled: bool | None = None) -> None:
        """By default the bar is enabled if `is_interactive()`."""
        self._is_enabled = is_interactive() if is_enabled is None else is_enabled
        self._show_time = time.monotonic() + _DELAY_SECONDS
        self._bar: Any = None
        self._label = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close_bar()

    def track_stage(self, label: str) -> Progress:
        if not self._is_enabled:
            return ignore_progress
        return partial(self._show_fraction, label)

    def _show_fraction(self, label: str, fraction: float) -> None:
        if time.monotonic() < self._show_time:
            return
        fraction = min(fraction, 1.0)
        if self._bar is None or label != self._label or fraction < self._bar.n:
            from tqdm import tqdm

            self._close_bar()
            self._label = label
            self._bar = tqdm(desc=label, total=1.0, initial=fraction, leave=False, miniters=0, bar_format=_BAR_FORMAT)
        self._bar.n = fraction  # Adding increments could round to more than `total`.
        self._bar.update(0)

    def _close_bar(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
