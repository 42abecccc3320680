"""Detects text that was hard-wrapped at a fixed width, often in mid-word, and joins its lines."""

import re
import statistics
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from w2v_engine.readers.hyphenation import LINE_END_HYPHEN

_MIN_SAMPLE_LINES = 8
_WIDTH_QUANTILE = 0.95
_TYPESET_WIDTH_QUANTILE = 0.7  # PDFium merges some lines, and a title may span two columns.
_MIN_WIDTH = 40
_MIN_TYPESET_WIDTH = 24  # a newspaper column
_MAX_WIDTH = 200
_FULL_LINE_FRACTION = 0.8  # A line is full from this fraction of the width.
_MIN_TERMINATED_SHORT_FRACTION = 0.6
_MIN_EXACT_WIDTH_FRACTION = 0.9
_MAX_CHARACTERS_PER_SPACE = 12  # in text with spaces between words
_TERMINATOR_SEARCH_LENGTH = 8
_SENTENCE_TERMINATOR = re.compile(r"[。！？…：；.!?:;][”’」』）\"')\]]*\s*$|[”」』]\s*$")
_TRAILING_HYPHEN = re.compile(r"\w[-‐]$")
_SOFT_HYPHEN = "\u00ad"
_INDENT_PLACEHOLDER = "\0"  # Counts toward a line's width, and is removed from the output.


class LineWrapping(NamedTuple):
    width: int
    indent: int  # of a continuation line
    has_word_spaces: bool
    ignores_word_boundaries: bool  # whether lines were broken at exactly `width`, regardless of spaces
    is_typeset: bool  # whether characters differ in width, so that a full line may have few


def detect_wrapping(sample: str, *, is_typeset: bool = False) -> LineWrapping | None:
    """`is_typeset` means that the lines are known to be wrapped, as in a PDF, so only their layout is measured."""
    min_line_count = 2 if is_typeset else _MIN_SAMPLE_LINES
    lines = [line for line in sample.split("\n") if line.strip()]
    if len(lines) < min_line_count:
        return None
    line_widths = [_measure_width(line.rstrip()) for line in lines]
    quantile = _TYPESET_WIDTH_QUANTILE if is_typeset else _WIDTH_QUANTILE
    width = sorted(line_widths)[int(quantile * (len(lines) - 1))]
    min_width = _MIN_TYPESET_WIDTH if is_typeset else _MIN_WIDTH
    if not min_width <= width <= _MAX_WIDTH:
        return None
    is_full = [line_width >= _FULL_LINE_FRACTION * width for line_width in line_widths]
    full_lines = [line for index, line in enumerate(lines) if is_full[index]]
    short_lines = [line for index, line in enumerate(lines) if not is_full[index]]
    if not is_typeset and not _is_wrapped_prose(full_lines, short_lines):
        return None
    continuation_indents = [_measure_indent(line) for index, line in enumerate(lines[1:]) if is_full[index]]
    space_count = sum(line.strip().count(" ") for line in full_lines)
    exact_line_count = sum(_measure_width(line) == width for line in full_lines)
    has_exact_width = exact_line_count > _MIN_EXACT_WIDTH_FRACTION * len(full_lines)
    has_leading_space = any(line[0] == " " and line[1] != " " for line in full_lines)
    return LineWrapping(
        width=width,
        indent=statistics.median_high(continuation_indents or [0]),
        has_word_spaces=_MAX_CHARACTERS_PER_SPACE * space_count > sum(len(line) for line in full_lines),
        ignores_word_boundaries=has_exact_width and has_leading_space,
        is_typeset=is_typeset,
    )


def join_wrapped_lines(blocks: Iterable[str], wrapping: LineWrapping) -> Iterator[str]:
    """A hyphen at which lines are joined becomes LINE_END_HYPHEN, for `resolve_hyphens`."""
    previous_line = ""  # held back until the next line shows whether its line break is kept
    for block in blocks:
        pieces = []
        for line in block.splitlines(keepends=True):
            if not previous_line.endswith("\n") or not _is_continuation(previous_line, line, wrapping):
                pieces.append(previous_line)
            elif wrapping.ignores_word_boundaries:
                pieces.append(previous_line[:-1])
            else:
                stripped_line = previous_line.rstrip()
                is_word_break = wrapping.has_word_spaces or _is_ascii_word_break(previous_line, line)
                if stripped_line.endswith((_SOFT_HYPHEN, LINE_END_HYPHEN)):
                    stripped_line = stripped_line.removesuffix(_SOFT_HYPHEN)
                    is_word_break = False
                elif _TRAILING_HYPHEN.search(stripped_line[-2:]):
                    stripped_line = stripped_line[:-1] + LINE_END_HYPHEN
                    is_word_break = False
                elif is_word_break:
                    stripped_line += " "
                pieces.append(stripped_line)
                if not is_word_break:
                    line = _INDENT_PLACEHOLDER * _measure_indent(line) + line.lstrip()
            previous_line = line
        yield "".join(pieces).replace(_INDENT_PLACEHOLDER, "")
    yield previous_line.replace(_INDENT_PLACEHOLDER, "")


def _is_wrapped_prose(full_lines: list[str], short_lines: list[str]) -> bool:
    """In wrapped text most lines are full and end in mid-sentence, while the short ones end a paragraph."""
    if len(full_lines) < len(short_lines) or 2 * _count_terminated_lines(full_lines) > len(full_lines):
        return False
    if not short_lines:  # Fixed-length records are not prose.
        return any(". " in line or "。" in line for line in full_lines)
    return _count_terminated_lines(short_lines) >= _MIN_TERMINATED_SHORT_FRACTION * len(short_lines)


def _count_terminated_lines(lines: list[str]) -> int:
    return sum(bool(_SENTENCE_TERMINATOR.search(line[-_TERMINATOR_SEARCH_LENGTH:])) for line in lines)


def _is_continuation(line: str, next_line: str, wrapping: LineWrapping) -> bool:
    """Return whether `next_line` continues the paragraph of `line`, which ends with a newline."""
    next_words = next_line.split(maxsplit=1)
    if not next_words:
        return False
    if wrapping.ignores_word_boundaries:
        return _measure_width(line[:-1]) == wrapping.width
    if line.isspace() or _measure_indent(next_line) > wrapping.indent:
        return False
    if wrapping.is_typeset and next_line[0].islower():
        return True
    width = _measure_width(line.rstrip())
    if width >= _FULL_LINE_FRACTION * wrapping.width:
        return True
    # A line is also short if the next word did not fit on it.
    return wrapping.has_word_spaces and width + 1 + _measure_width(next_words[0]) > wrapping.width


def _is_ascii_word_break(line: str, next_line: str) -> bool:
    """Return whether the line break follows a space between two ASCII words, within Chinese text."""
    return line.endswith(" \n") and line.rstrip()[-1].isascii() and next_line.lstrip()[0].isascii()


def _measure_width(line: str) -> int:
    """Return the approximate display width, in which a Chinese character counts as 2."""
    return (len(line) + len(line.encode(errors="replace"))) // 2


def _measure_indent(line: str) -> int:
    return len(line) - len(line.lstrip())
