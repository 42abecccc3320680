"""The text and the tables of HTML pages."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from w2v_engine.errors import UserError
from w2v_engine.readers.markup import BLOCK_TAGS

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser, LexborNode

MAX_HTML_MEGABYTES = 32
_MAX_OPEN_ELEMENTS = 10_000  # Parsing takes time quadratic in the nesting depth.
_HIDDEN_ELEMENTS = "head, script, style, noscript, template, svg, iframe, nav, select, button, rt, rp, [hidden]"
# Void elements, and those whose end tag is optional, do not nest.
_NESTING_TAG = re.compile(
    r"(?i)<(/?)(?!(?:area|br|col|dd|dt|hr|img|input|li|link|meta|option|p|source|td|th|tr|wbr)\b)"
    r"([a-z][^\s<>/]*+)[^<>]*+(?<!/)>"
)
# XHTML allows these, but an HTML parser takes the rest of the page as their content.
_EMPTY_RAW_TEXT_ELEMENT = re.compile(r"(?i)<(?:title|script|style|textarea|iframe)\b[^<>]*/>")
_LINE_BREAK_IN_CHINESE = re.compile(r"\n(?<=[\u3000-\u9fff\uff00-\uffef]\n)[ \t]*+(?=[\u3001-\u9fff\uff00-\uffef])")
_BLOCK_SEPARATOR = "\u2029"


def extract_html_text(source: str, name: str) -> str:
    """Return the visible text, with one line per block element."""
    body = _parse_html(source, name).body
    if body is None:
        return ""
    return _get_node_text(body) + "\n"


def extract_html_tables(source: str, name: str) -> list[Iterator[list[str]]]:
    """Return the rows of each table that contains no other table."""
    tables = _parse_html(source, name).css("table:not(:has(table))")
    return [_iterate_rows(table) for table in tables]


def unwrap_source_lines(text: str) -> str:
    """Remove the line breaks of a source file, which a browser shows as a space, or as nothing within Chinese."""
    return _LINE_BREAK_IN_CHINESE.sub("", text).replace("\n", " ")


def _parse_html(source: str, name: str) -> LexborHTMLParser:
    from selectolax.lexbor import LexborHTMLParser

    _check_nesting(source, name)
    tree = LexborHTMLParser(_EMPTY_RAW_TEXT_ELEMENT.sub("", source))
    for node in reversed(tree.css(_HIDDEN_ELEMENTS)):
        node.decompose(recursive=False)
    for node in tree.css("pre, pre *"):
        for child in list(node.iter(include_text=True)):
            if child.is_text_node:
                child.replace_with(child.text().replace("\n", _BLOCK_SEPARATOR))
    for node in tree.css(", ".join(BLOCK_TAGS - {"html", "head", "body"})):
        node.insert_before(_BLOCK_SEPARATOR)
        node.insert_after(_BLOCK_SEPARATOR)
    return tree


def _check_nesting(source: str, name: str) -> None:
    open_counts: Counter[str] = Counter()
    depth = 0
    for match in _NESTING_TAG.finditer(source):
        tag = match[2].lower()
        change = -min(open_counts[tag], 1) if match[1] else 1
        open_counts[tag] += change
        depth += change
        if depth > _MAX_OPEN_ELEMENTS:
            raise UserError(
                "{name} nests over {limit:,} HTML elements. Save it as text.", name=name, limit=_MAX_OPEN_ELEMENTS
            )


def _get_node_text(node: LexborNode) -> str:
    lines = unwrap_source_lines(node.text()).split(_BLOCK_SEPARATOR)
    return "\n".join(filter(None, map(str.strip, lines)))


def _iterate_rows(table: LexborNode) -> Iterator[list[str]]:
    for row in table.css("tr"):
        yield [_get_node_text(cell) for cell in row.iter() if cell.tag in ("td", "th")]
