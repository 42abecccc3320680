"""Converts the content of a table cell or JSON string to running text."""

import re

from w2v_engine.readers.markup import remove_markup
from w2v_engine.readers.token_lines import join_tokens

UNSPACED_CHARACTER = re.compile("[\u0e00-\u0eff\u2e80-\u9fff]")  # Thai, Lao, kana and Han
_MAX_MEAN_UNSPACED_LENGTH = 4
_MAX_SPACES_PER_TOKEN = 0.5
_STRING_LITERAL = r"""u?(?:'((?:[^'\\]|\\.)*+)'|"((?:[^"\\]|\\.)*+)")"""
_LIST_LITERAL = re.compile(rf"[\[(]\s*+(?:{_STRING_LITERAL}[,\s]*+)++[\])]")
_ESCAPE = re.compile(r"""\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))""")
_ESCAPED_CHARACTERS = {"n": "\n", "r": "\n", "t": " ", '"': '"', "'": "'", "/": "/", "\\": "\\"}
_PATH_OR_FORMULA = re.compile(r"\b[A-Z]:\\(?!n\b|n[A-Z\\])|\$\\|\\[a-mo-qsvwyzA-Z][a-z]")


def is_list_literal(cell: str) -> bool:
    """Return whether `cell` is a list of strings in Python's or JSON's notation."""
    return _LIST_LITERAL.fullmatch(cell) is not None


def is_token_list(items: list[str]) -> bool:
    """Return whether `items` are words, rather than sentences or numbers."""
    if not any(map(str.isalpha, items)):
        return False
    text = "".join(items)
    if text.count(" ") > _MAX_SPACES_PER_TOKEN * len(items):
        return False
    return text.isascii() or len(UNSPACED_CHARACTER.findall(text)) <= _MAX_MEAN_UNSPACED_LENGTH * len(items)


def convert_cell(cell: str, *, is_verbatim: bool) -> str:
    """Expand a list of tokens or sentences, decode backslash escapes and, unless `is_verbatim`, remove markup."""
    cell = cell.strip()
    if cell.startswith(("[", "(")) and is_list_literal(cell):
        items = [_decode_escapes(first or second) for first, second in re.findall(_STRING_LITERAL, cell)]
        if is_token_list(items):
            return join_tokens(" ".join(item.split()) for item in items)
        cell = "\n".join(items)
    if is_verbatim:
        return cell
    if "\\" in cell and not _PATH_OR_FORMULA.search(cell):
        cell = _decode_escapes(cell)
    return remove_markup(cell)


def _decode_escapes(text: str) -> str:
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(_decode_escape, text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")  # Combines surrogate pairs.


def _decode_escape(match: re.Match[str]) -> str:
    if digits := match[1] or match[2]:
        return chr(int(digits, 16))
    return _ESCAPED_CHARACTERS.get(match[3], match[0])
