"""Lets a widget know that it is being drawn for an export, and report that its size is too small for that."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Protocol, runtime_checkable


@dataclass
class ExportPass:
    has_truncation: bool = False


@runtime_checkable
class ExportAware(Protocol):
    def prepare_export(self, pixel_ratio: float) -> AbstractContextManager[None]:
        """Entered before the widget is resized for an export, and exited once it has its size again."""


_current_pass: ContextVar[ExportPass | None] = ContextVar("export_pass", default=None)


@contextmanager
def start_export_pass() -> Iterator[ExportPass]:
    export_pass = ExportPass()
    with _current_pass.set(export_pass):
        yield export_pass


def is_exporting() -> bool:
    return _current_pass.get() is not None


def report_truncation() -> None:
    """Call when a label is elided or omitted. An export then retries with smaller text."""
    export_pass = _current_pass.get()
    if export_pass is not None:
        export_pass.has_truncation = True
