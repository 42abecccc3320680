"""Divides text into blocks that are short enough to hold the GIL for only a few milliseconds."""

import io
import re
from collections.abc import Iterable, Iterator

BLOCK_CHARACTERS = 1 << 16
_THROUGH_LAST_SENTENCE = re.compile(r"(?s).*(?:[。！？]|[.!?] )")
_THROUGH_LAST_WORD = re.compile(r"(?s).*[\s，、]")


def iterate_lines(pieces: Iterable[str]) -> Iterator[str]:
    """Yield the lines of the concatenation of `pieces`, each whole and with its newline."""
    pending_pieces: list[str] = []
    for piece in pieces:
        lines, newline, remainder = piece.rpartition("\n")
        if newline:
            yield from io.StringIO("".join([*pending_pieces, lines, newline]))
            pending_pieces = []
        pending_pieces.append(remainder)
    if any(pending_pieces):
        yield "".join(pending_pieces)


def regroup_blocks(pieces: Iterable[str]) -> Iterator[str]:
    """Yield the concatenation of `pieces` in blocks of whole lines. Only a line longer than a block is divided."""
    pending_pieces: list[str] = []
    added_length = 0  # excludes the remainder of the previous block
    for piece in pieces:
        for start in range(0, len(piece), BLOCK_CHARACTERS):
            if added_length >= BLOCK_CHARACTERS:
                text = "".join(pending_pieces)
                block_end = _find_block_end(text)
                yield text[:block_end]
                pending_pieces = [text[block_end:]]
                added_length = 0
            pending_pieces.append(piece[start : start + BLOCK_CHARACTERS])
            added_length += len(pending_pieces[-1])
    if added_length > 0:
        yield "".join(pending_pieces)


def _find_block_end(text: str) -> int:
    """Return the index after the last line, or else the last sentence, or else the last word."""
    newline_index = text.rfind("\n")
    if newline_index >= 0:
        return newline_index + 1
    match = _THROUGH_LAST_SENTENCE.match(text) or _THROUGH_LAST_WORD.match(text)
    return match.end() if match else len(text)
