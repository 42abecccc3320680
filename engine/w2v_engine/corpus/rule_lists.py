"""Parses and formats the text form of the list-valued reading options."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.messages import Message

_ITEM_SEPARATOR = re.compile(r"[\t，、；;]|, ?(?!\d)")
_ALIAS_OPERATOR = re.compile(r"=>|->|[=＝→：]")
# jieba never produces a word that contains a space, so such a line is invalid.
_DICTIONARY_ENTRY = re.compile(r"(?P<word>\S++)(?:\s++(?P<frequency>\d{1,12}))?(?:\s++[a-zA-Z]{1,4})?$")
_SPACE_BETWEEN_NAMES = re.compile(r"(?<=[\u3400-\u9fff]{2})\s++(?=[\u3400-\u9fff]{2})")
_MAX_REPORTED_LINES = 20


def _split_items(line: str) -> list[str]:
    return [item.strip() for item in _ITEM_SEPARATOR.split(line) if item.strip()]


def _parse_alias_line(line: str) -> list[tuple[str, str]] | None:
    """A single word opposite a list is the canonical one. Otherwise the last word on the line is."""
    sides = [_split_items(_SPACE_BETWEEN_NAMES.sub("\t", side)) for side in _ALIAS_OPERATOR.split(line)]
    if len(sides) == 2 and len(sides[0]) == 1 and len(sides[1]) > 1:
        sides.reverse()
    words = [word for side in sides for word in side]
    if len(words) == 1 and not line.isascii():
        words = line.split()
    if len(words) < 2 or _ALIAS_OPERATOR.search(words[-1]):
        return None
    return [(alias, words[-1]) for alias in words[:-1]]


def _parse_dictionary_line(line: str) -> list[tuple[str, int | None]] | None:
    match = _DICTIONARY_ENTRY.match(line)
    if match is None:
        return None
    frequency = int(match["frequency"]) if match["frequency"] else None
    return [(match["word"], frequency)]


def _parse_stop_word_line(line: str) -> list[str]:
    """Spaces separate Chinese stop words, but are part of an English one."""
    words = []
    for item in _split_items(line):
        if item.isascii():
            words.append(item)
        else:
            words += item.split()
    return words


# Each returns the entries of one line, or None if the line is invalid.
_LINE_PARSERS: dict[str, Callable[[str], list[Any] | None]] = {
    "keep": _split_items,
    "aliases": _parse_alias_line,
    "dictionary": _parse_dictionary_line,
    "stop_words": _parse_stop_word_line,
}
RULE_LIST_NAMES = tuple(_LINE_PARSERS)


def parse_rule_list(list_name: str, text: str) -> tuple[tuple[Any, ...], Message | None]:
    """Return the distinct entries for the option `list_name`, and a notice if any lines are invalid."""
    entries = []
    invalid_line_numbers = []
    for line_number, raw_line in enumerate(text.split("\n"), 1):
        line = raw_line.strip().lstrip("\ufeff")
        if not line:
            continue
        line_entries = _LINE_PARSERS[list_name](line)
        if line_entries is None:
            invalid_line_numbers.append(line_number)
        else:
            entries += line_entries
    return tuple(dict.fromkeys(entries)), _describe_invalid_lines(invalid_line_numbers)


def format_rule_list(list_name: str, entries: Iterable[Any]) -> str:
    if list_name == "aliases":
        return "\n".join(f"{alias} = {word}" for alias, word in entries)
    if list_name == "dictionary":
        return "\n".join(word if frequency is None else f"{word} {frequency}" for word, frequency in entries)
    return "\n".join(entries)


def _describe_invalid_lines(line_numbers: list[int]) -> Message | None:
    if not line_numbers:
        return None
    lines = abbreviate_list([str(line_number) for line_number in line_numbers], _MAX_REPORTED_LINES)
    return Message("These lines were not understood, and are left out: {lines}", lines=lines)
