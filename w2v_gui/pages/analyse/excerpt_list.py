"""A list of documents, each with its score and a passage in which the contributing words are marked."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from w2v_engine.workflows.search import DocumentExcerpt
from w2v_gui.renderers.passage import format_passage
from w2v_gui.style.theme import get_theme

_LISTED_CONTRIBUTION_COUNT = 6


class ExcerptList(QTextBrowser):
    excerpt_activated = Signal(int)  # the index in `excerpts`

    def __init__(self, accessible_name: str) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._emit_index)

    def set_excerpts(self, excerpts: Sequence[DocumentExcerpt]) -> None:
        self.setHtml("".join(_format_excerpt(index, excerpt) for index, excerpt in enumerate(excerpts)))

    def _emit_index(self, url: QUrl) -> None:
        self.excerpt_activated.emit(int(url.path()))


def _format_excerpt(index: int, excerpt: DocumentExcerpt) -> str:
    theme = get_theme()
    words = ", ".join(word for word, _ in excerpt.contributions[:_LISTED_CONTRIBUTION_COUNT])
    return (
        f'<p style="margin:0"><a href="excerpt:{index}" style="color:{theme.accent}; text-decoration:none">'
        f"<b>{excerpt.score:.2f}</b>&nbsp; {html.escape(excerpt.label)}</a>"
        f'&nbsp; <span style="color:{theme.muted_text}">{html.escape(words)}</span></p>'
        f'<p style="margin:0 0 9px 0">{format_passage(excerpt.passage)}</p>'
    )
