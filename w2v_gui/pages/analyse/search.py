"""The documents that are most similar to a typed text or to a chosen document."""

from dataclasses import dataclass
from typing import NamedTuple

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.presentation.scores import build_excerpts_table
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_engine.workflows.search import SearchResult, describe_document, search_documents
from w2v_gui.controllers.context import AppContext
from w2v_gui.models.analysis import Choice, DocumentTarget, TextInput
from w2v_gui.pages.analyse.base_view import AnalysisView
from w2v_gui.pages.analyse.excerpt_list import ExcerptList
from w2v_gui.views.async_view import Placeholder

_LISTED_DOCUMENT_COUNT = 30


@dataclass(frozen=True)
class SearchRequest:
    model: Model
    revision: int
    corpus: Corpus
    query: str | int  # a text, or a document index


class SearchMatches(NamedTuple):
    query_label: str
    excerpts: SearchResult


class SearchView(AnalysisView[SearchRequest, SearchMatches]):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, SearchRequest)
        title = self.tr("Similar documents")
        self.excerpt_list = ExcerptList(title)
        explanation = self.tr("Ranked by the cosine between document vectors. Click a score for its document.")
        self.set_content(title, explanation, self.create_body(self.excerpt_list))
        self.excerpt_list.excerpt_activated.connect(self._open_document)

    def build_request(self) -> SearchRequest | Placeholder:
        source = self.get_source()
        if isinstance(source, Placeholder):
            return source
        query = self.analysis.get_text(TextInput.SEARCH_TEXT) or self.analysis.get_choice(Choice.SEARCH_DOCUMENT)
        if query is None:
            return Placeholder(self.tr("Type or paste a text, and press Enter. Or press Find similar in a document."))
        return SearchRequest(source.model, source.revision, source.corpus, query)

    @staticmethod
    def compute(request: SearchRequest, progress: Progress) -> SearchMatches:
        query = request.query
        excerpts = search_documents(request.model, request.corpus, query, _LISTED_DOCUMENT_COUNT, progress=progress)
        query_label = query if isinstance(query, str) else describe_document(request.corpus, query)
        return SearchMatches(query_label, excerpts)

    def draw_result(self, result: SearchMatches) -> None:
        self.set_hint(result.query_label)
        self.show_summary(result.excerpts.notices)
        self.excerpt_list.set_excerpts(list(result.excerpts))

    def get_export_table(self, result: SearchMatches) -> TableSpec:
        return build_excerpts_table(list(result.excerpts), Message("Documents"))

    def _open_document(self, index: int) -> None:
        assert self.result is not None
        excerpt = self.result.excerpts[index]
        words = tuple(word for word, _ in excerpt.contributions)
        self.analysis.open_document(DocumentTarget(excerpt.document, words, excerpt.sentence))
