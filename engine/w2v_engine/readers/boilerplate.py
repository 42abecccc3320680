"""Removes the parts of a document that are not its text: Markdown syntax, and Project Gutenberg's header and footer."""

import re
from collections.abc import Iterable, Iterator

_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n(?=(?:#.*\n|\n)*+[\w\"' -]+:)(?s:.*?)\n(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n(?s:.*?)\n\+\+\+)[ \t]*(?:\n|\Z)"
)
_LINK_TARGET = re.compile(r"""\]\([^()\s]*+(?<=[^(])(?: "[^"\n]*+")?\)""")
_FENCE_LANGUAGE = re.compile(r"(?m)^```\w+$")
_GUTENBERG_MARKER = re.compile(r"(?i)\*\*\* ?(START|END) OF (?:THE|THIS) PROJECT GUTENBERG[^*]{0,300}\*\*\*")


def remove_front_matter(text: str) -> str:
    """Remove a YAML or TOML block from the start of `text`."""
    return _FRONT_MATTER.sub("", text)


def remove_markdown_syntax(text: str) -> str:
    """Remove link targets and the language names of code fences. Other syntax is punctuation."""
    return _FENCE_LANGUAGE.sub("", _LINK_TARGET.sub(_remove_link_target, text))


def is_gutenberg_book(sample: str) -> bool:
    return "***" in sample and any(marker.upper() == "START" for marker in _GUTENBERG_MARKER.findall(sample))


def remove_gutenberg_boilerplate(blocks: Iterable[str]) -> Iterator[str]:
    """Yield the text between each START marker and the next END marker. A file may hold several books."""
    is_in_book = False
    for block in blocks:
        start = 0
        for marker in _GUTENBERG_MARKER.finditer(block):
            if is_in_book:
                yield block[start : marker.start()]
            is_in_book = marker[1].upper() == "START"
            start = marker.end()
        if is_in_book:
            yield block[start:]


def _remove_link_target(match: re.Match[str]) -> str:
    """Parentheses after a bracket hold a link only if they have a path or a fragment."""
    return "]" if re.search(r"[./#]", match[0]) else match[0]
