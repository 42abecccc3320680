"""The text of XML files of any schema and size.

Corpora often have several roots or unescaped ampersands, so the parser is a tolerant one. It reads no DTD, and
therefore expands no custom entity and fetches nothing.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html.entities import html5
from html.parser import HTMLParser

from w2v_engine.errors import UserError
from w2v_engine.readers.html_documents import unwrap_source_lines
from w2v_engine.readers.markup import BLOCK_TAGS, INLINE_TAGS

_MAX_TAG_CHARACTERS = 16 << 20
_MAX_DEPTH = 1000
_TOKEN_TAGS = frozenset({"w", "c", "pc", "tok", "token", "word", "lb", "note"})  # as in TEI and annotated corpora
_HIDDEN_TAGS = frozenset({"teiheader", "script", "style", "rt", "rp"})
_PARAGRAPH_TAGS = frozenset({"p", "para", "s"})
_IDENTIFIER = re.compile(r"\s*+(?:[\d\W]++|(?=[!-~]*\d)[!-~]++)\s*+")  # a number, a date or an id
_CUSTOM_ENTITY = re.compile(r"&[A-Za-z_][\w.-]{0,40};")
_CDATA_PREFIX = "CDATA["


def extract_xml_text(pieces: Iterable[str], name: str) -> Iterator[str]:
    """Yield the text, with one line per element that is not part of running text."""
    parser = _TextParser()
    for piece in pieces:
        parser.feed(piece)
        if len(parser.rawdata) > _MAX_TAG_CHARACTERS:
            raise UserError(
                "{name} has a tag or comment of over {limit:,} characters. Check that it is closed.",
                name=name,
                limit=_MAX_TAG_CHARACTERS,
            )
        yield parser.pop_text()
    parser.close()
    parser.flush_data(is_whole_element=False)
    yield parser.pop_text() + "\n"


@dataclass
class _Element:
    tag: str
    is_hidden: bool = False
    is_in_paragraph: bool = False
    has_text: bool = False  # whether it has had text of its own, which makes its children inline
    has_children: bool = False


class _TextParser(HTMLParser):
    # No element has raw text in XML.
    CDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]
    RCDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__()
        self._stack = [_Element("")]
        self._open_tag_counts: Counter[str] = Counter()
        self._data: list[str] = []  # since the last tag
        self._output: list[str] = []
        self._separator = ""  # to write before the next text

    def pop_text(self) -> str:
        text = "".join(self._output)
        self._output.clear()
        return text

    def handle_data(self, data: str) -> None:
        self._data.append(_CUSTOM_ENTITY.sub(_remove_custom_entity, data))

    def unknown_decl(self, data: str) -> None:
        if data.startswith(_CDATA_PREFIX):
            self._data.append(data.removeprefix(_CDATA_PREFIX))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.flush_data(is_whole_element=False)
        tag = tag.rpartition(":")[2]
        parent = self._stack[-1]
        parent.has_children = True
        is_inline = parent.has_text or tag in _TOKEN_TAGS or (tag in INLINE_TAGS and parent.is_in_paragraph)
        if tag in BLOCK_TAGS or not is_inline:
            self._separator = "\n"
        elif tag in _TOKEN_TAGS:
            self._separator = self._separator or " "
        if len(self._stack) < _MAX_DEPTH:
            self._open_tag_counts[tag] += 1
            is_hidden = parent.is_hidden or tag in _HIDDEN_TAGS
            self._stack.append(_Element(tag, is_hidden, parent.is_in_paragraph or tag in _PARAGRAPH_TAGS))

    def handle_endtag(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        is_field = self._separator == "\n" and tag not in _TOKEN_TAGS and tag not in INLINE_TAGS
        self.flush_data(is_whole_element=is_field and not self._stack[-1].has_children)
        open_count = self._open_tag_counts[tag]
        while open_count > 0 and self._open_tag_counts[tag] == open_count:  # also closes its unclosed descendants
            self._open_tag_counts[self._stack.pop().tag] -= 1
        if tag in BLOCK_TAGS:
            self._separator = "\n"

    def flush_data(self, *, is_whole_element: bool) -> None:
        text = "".join(self._data)
        self._data.clear()
        element = self._stack[-1]
        if not text or element.is_hidden or (is_whole_element and _IDENTIFIER.fullmatch(text)):
            return
        if text.isspace():
            self._separator = self._separator or " "
            return
        if element.is_in_paragraph:
            text = unwrap_source_lines(text)
        element.has_text = True
        self._output += (self._separator, text)
        self._separator = ""


def _remove_custom_entity(match: re.Match[str]) -> str:
    """An HTML entity that was escaped twice is left for `remove_markup` to decode."""
    return match[0] if match[0][1:] in html5 else " "
