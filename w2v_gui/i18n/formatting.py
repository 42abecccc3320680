"""Formats engine messages, numbers and tooltips in the interface language."""

import html

from PySide6.QtCore import QCoreApplication

from w2v_engine.messages import Message
from w2v_engine.presentation.specs import format_cell

_MIN_ABBREVIATED_COUNT = 100_000
_MIN_SECONDS_SHOWN_AS_MINUTES = 90


def translate_message(message: Message) -> str:
    """Translate the template of `message`, and of each argument that is itself a `Message`."""
    arguments = {
        name: translate_message(value) if isinstance(value, Message) else value
        for name, value in message.arguments.items()
    }
    return QCoreApplication.translate("engine", message.template).format(**arguments)


def format_value(value: object, number_format: str = "") -> str:
    """Format a `Message`, a string, a number or None for display."""
    return format_cell(value, number_format, translate_message)


def format_count(count: float) -> str:
    """Abbreviate a large `count` in millions: "12,345", "0.25M", "17.0M"."""
    if count < _MIN_ABBREVIATED_COUNT:
        return f"{count:,.0f}"
    millions = count / 1e6
    if millions < 1:
        return f"{millions:.2f}M"
    return f"{millions:.1f}M"


def format_duration(seconds: float) -> str:
    if seconds < _MIN_SECONDS_SHOWN_AS_MINUTES:
        return QCoreApplication.translate("formatting", "{0} s").format(max(round(seconds), 1))
    return QCoreApplication.translate("formatting", "{0} min").format(round(seconds / 60))


def format_tooltip(text: str) -> str:
    """Escape `text` as rich text: Qt parses tooltips as HTML, and word-wraps only those that are."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>"
