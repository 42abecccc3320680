"""The words that differ most between the groups, in meaning and in frequency."""

from dataclasses import dataclass, replace

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.presentation.groups import build_keywords_table, build_shifts_table, describe_shifts
from w2v_engine.presentation.method.analyses import AnalysisMethod, describe_keywords_method, describe_shifts_method
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_engine.workflows.grouping import Grouping
from w2v_engine.workflows.shifts import KeywordsResult, ShiftsResult, rank_keywords, rank_shifts
from w2v_gui.controllers.context import AppContext
from w2v_gui.models.analysis import ConcordanceTarget
from w2v_gui.pages.analyse.base_view import AnalysisSource, AnalysisView
from w2v_gui.pages.analyse.linked_table import LinkedTable
from w2v_gui.views.async_view import Placeholder

_DISPLAYED_SHIFT_COUNT = 200
_KEYWORD_COUNT = 20  # per group


@dataclass(frozen=True)
class ShiftsRequest:
    source: AnalysisSource


@dataclass(frozen=True)
class KeywordsRequest:
    corpus: Corpus
    grouping: Grouping


class ShiftsView(AnalysisView[ShiftsRequest, ShiftsResult]):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, ShiftsRequest)
        self.table = LinkedTable()
        explanation = self.tr(
            "How far a word's vectors differ between the groups, beyond the difference with shuffled documents. "
            "Click a word to select it and open its concordance."
        )
        self.set_content(self.tr("Semantic shift"), explanation, self.create_body(self.table))
        self.table.link_activated.connect(self._open_word)

    def build_request(self) -> ShiftsRequest | Placeholder:
        source = self.get_source()
        if isinstance(source, Placeholder):
            return source
        if source.grouping is None:
            return self.create_grouping_placeholder()
        return ShiftsRequest(source)

    @staticmethod
    def compute(request: ShiftsRequest, progress: Progress) -> ShiftsResult:
        source = request.source
        assert source.grouping is not None
        return rank_shifts(source.model, source.corpus, source.grouping, top=None, progress=progress)

    def describe_method(self, request: ShiftsRequest, result: ShiftsResult) -> AnalysisMethod:
        return describe_shifts_method(request.source.model, result.grouping)

    def draw_result(self, result: ShiftsResult) -> None:
        self.show_summary([describe_shifts(result), *result.notices])
        self.table.render_spec(build_shifts_table(replace(result, shifts=result.shifts[:_DISPLAYED_SHIFT_COUNT])))

    def get_export_table(self, result: ShiftsResult) -> TableSpec:
        """Export every tested word."""
        return build_shifts_table(result)

    def _open_word(self, row_index: int) -> None:
        assert self.result is not None
        word = self.result[row_index].word
        self.context.selection.select(word)
        self.analysis.open_concordance(ConcordanceTarget(word))


class KeywordsView(AnalysisView[KeywordsRequest, KeywordsResult]):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, KeywordsRequest)
        self.table = LinkedTable()
        explanation = self.tr(
            "The words that are more frequent in one group than in the others, by log-likelihood. "
            "Click a word to select it and open its concordance."
        )
        self.set_content(self.tr("Keyness"), explanation, self.create_body(self.table))
        self.table.link_activated.connect(self._open_word)

    def build_request(self) -> KeywordsRequest | Placeholder:
        source = self.get_source()
        if isinstance(source, Placeholder):
            return source
        if source.grouping is None:
            return self.create_grouping_placeholder()
        return KeywordsRequest(source.corpus, source.grouping)

    @staticmethod
    def compute(request: KeywordsRequest, progress: Progress) -> KeywordsResult:
        return rank_keywords(request.corpus, request.grouping, top=_KEYWORD_COUNT, progress=progress)

    def describe_method(self, request: KeywordsRequest, result: KeywordsResult) -> AnalysisMethod:
        assert self.analysis.model is not None
        return describe_keywords_method(self.analysis.model, result.grouping)

    def draw_result(self, result: KeywordsResult) -> None:
        self.show_summary(result.notices)
        self.table.render_spec(build_keywords_table(result))

    def _open_word(self, row_index: int) -> None:
        assert self.result is not None
        keyword = self.result[row_index]
        self.context.selection.select(keyword.word)
        self.analysis.open_concordance(ConcordanceTarget(keyword.word, keyword.group))
