"""Renders a `Passage` as rich text."""

import html

from w2v_engine.workflows.document_pages import Passage
from w2v_gui.style.theme import get_theme


def format_passage(passage: Passage) -> str:
    """Return HTML in which the spans are highlighted. A span that overlaps an earlier one is skipped."""
    pieces = []
    position = 0
    for start, stop in passage.spans:
        if start < position:
            continue
        keyword = html.escape(passage.text[start:stop])
        pieces.append(html.escape(passage.text[position:start]))
        pieces.append(f'<span style="background:{get_theme().highlight_fill}">{keyword}</span>')
        position = stop
    pieces.append(html.escape(passage.text[position:]))
    return "".join(pieces)
