import pytest

from support.qt import use_language
from w2v_engine.messages import Message
from w2v_gui.i18n.formatting import format_count, format_duration, format_tooltip, translate_message
from w2v_gui.i18n.language import Language


def test_nested_messages_are_translated_and_other_arguments_are_not(qapp):
    message = Message("{reason}: {path}", reason=Message("Permission denied"), path="Is a directory")
    with use_language(Language.CHINESE):
        text = translate_message(message)
    assert "Permission denied" not in text
    assert "Is a directory" in text
    assert translate_message(message) == "Permission denied: Is a directory"


@pytest.mark.parametrize(("count", "expected"), [(99_999, "99,999"), (250_000, "0.25M"), (17_000_000, "17.0M")])
def test_large_counts_are_abbreviated(count, expected):
    assert format_count(count) == expected


@pytest.mark.parametrize(("seconds", "expected"), [(0.1, "1 s"), (89, "89 s"), (600, "10 min")])
def test_duration_uses_seconds_or_minutes(seconds, expected):
    assert format_duration(seconds) == expected


def test_tooltip_escapes_markup_and_keeps_line_breaks():
    assert format_tooltip("<b>\nx") == "<qt>&lt;b&gt;<br>x</qt>"
