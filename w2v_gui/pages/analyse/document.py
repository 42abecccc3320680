"""The text of one document, a page at a time."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.progress import Progress
from w2v_engine.workflows.document_pages import DocumentPage, read_document_page
from w2v_engine.workflows.search import describe_document
from w2v_gui.controllers.context import AppContext
from w2v_gui.models.analysis import DocumentTarget
from w2v_gui.pages.analyse.base_view import AnalysisView
from w2v_gui.renderers.passage import format_passage
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import Placeholder
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.labels import PlainLabel

_FOCUS_ANCHOR = "focus"


@dataclass(frozen=True)
class DocumentRequest:
    corpus: Corpus
    target: DocumentTarget


class LabelledPage(NamedTuple):
    label: str
    page: DocumentPage


class _PageBrowser(QTextBrowser):
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Another width wraps the lines differently, which moves the focus sentence out of view."""
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scrollToAnchor(_FOCUS_ANCHOR)


class DocumentView(AnalysisView[DocumentRequest, LabelledPage]):
    is_exportable = False

    def __init__(self, context: AppContext) -> None:
        super().__init__(context, DocumentRequest)
        self.text_browser = _PageBrowser()
        self.text_browser.setAccessibleName(self.tr("Document"))
        self.previous_button = create_icon_button(
            "chevron-left", self.tr("Previous page"), partial(self._turn_page, -1)
        )
        self.next_button = create_icon_button("chevron-right", self.tr("Next page"), partial(self._turn_page, 1))
        self.page_label = PlainLabel(font_size=12, is_muted=True)
        self.similar_button = create_icon_button("file-search-outline", self.tr("Find similar"), self._find_similar)
        self.close_button = create_icon_button("close", self.tr("Close the document"), self.analysis.close_document)
        self._page_controls = (self.previous_button, self.page_label, self.next_button)
        explanation = self.tr("The document as it was read, a sentence to a line.")
        tools = (*self._page_controls, self.similar_button, self.close_button)
        self.set_content(self.tr("Document"), explanation, self.text_browser, *tools)
        self.observe(self.analysis.targets_changed)

    def build_request(self) -> DocumentRequest | Placeholder:
        corpus = self.analysis.corpus
        target = self.analysis.document_target
        if corpus is None or target is None:
            return Placeholder("")
        return DocumentRequest(corpus, target)

    @staticmethod
    def compute(request: DocumentRequest, progress: Progress) -> LabelledPage:
        target = request.target
        page = read_document_page(request.corpus, target.focus_sentence, target.marked_words)
        return LabelledPage(describe_document(request.corpus, target.document), page)

    def draw_result(self, result: LabelledPage) -> None:
        page = result.page
        page_count = len(page.page_starts)
        self.set_title(result.label)
        self.page_label.setText(f"{page.page_index + 1}/{page_count}")
        self.previous_button.setEnabled(page.page_index > 0)
        self.next_button.setEnabled(page.page_index + 1 < page_count)
        for control in self._page_controls:
            control.setVisible(page_count > 1)
        self.text_browser.setHtml(_format_page(page))
        self.text_browser.scrollToAnchor(_FOCUS_ANCHOR)

    def _turn_page(self, step: int) -> None:
        target = self.analysis.document_target
        if target is None or self.result is None or not self.is_up_to_date:
            return
        page = self.result.page
        self.analysis.open_document(replace(target, focus_sentence=page.page_starts[page.page_index + step]))

    def _find_similar(self) -> None:
        target = self.analysis.document_target
        assert target is not None
        self.controller.search_similar_documents(target.document)


def _format_page(page: DocumentPage) -> str:
    paragraphs = []
    for sentence, passage in zip(page.sentences, page.passages, strict=True):
        style = "margin:0 0 4px 0"
        anchor = ""
        if sentence == page.focus_sentence:
            style += f"; background:{get_theme().subtle_fill}"
            anchor = f'<a name="{_FOCUS_ANCHOR}"></a>'
        paragraphs.append(f'<p style="{style}">{anchor}{format_passage(passage)}</p>')
    return "".join(paragraphs)
