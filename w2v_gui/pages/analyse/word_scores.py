"""Scores words on an axis, with WEAT for two lists."""

from dataclasses import dataclass

from w2v_engine.presentation.method.analyses import AnalysisMethod, describe_word_scores_method
from w2v_engine.presentation.scores import build_word_scores_chart, build_word_scores_table, describe_weat
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_engine.workflows.scores import Axis, WordScoresResult, score_words
from w2v_gui.controllers.context import AppContext
from w2v_gui.models.analysis import ConcordanceTarget, TextInput
from w2v_gui.pages.analyse.base_view import AnalysisView, ModelRevision
from w2v_gui.pages.analyse.category_chart import CategoryChart
from w2v_gui.pages.analyse.linked_table import LinkedTable
from w2v_gui.views.async_view import Placeholder


@dataclass(frozen=True)
class WordScoresRequest:
    current: ModelRevision
    axis: Axis
    words: tuple[str, ...]
    other_words: tuple[str, ...]


class _WordScoresView(AnalysisView[WordScoresRequest, WordScoresResult]):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, WordScoresRequest)

    def build_request(self) -> WordScoresRequest | Placeholder:
        current = self.get_model_revision()
        if isinstance(current, Placeholder):
            return current
        axis = self.get_axis()
        if isinstance(axis, Placeholder):
            return axis
        words = self.get_words(TextInput.TARGET_WORDS)
        if not words:
            return Placeholder(self.tr("Type the words to score, and press Enter."))
        return WordScoresRequest(current, axis, words, self.get_words(TextInput.OTHER_TARGET_WORDS))

    @staticmethod
    def compute(request: WordScoresRequest, progress: Progress) -> WordScoresResult:
        return score_words(request.current.model, request.axis, request.words, request.other_words, progress=progress)

    def describe_method(self, request: WordScoresRequest, result: WordScoresResult) -> AnalysisMethod:
        return describe_word_scores_method(request.current.model, request.axis, request.words, request.other_words)

    def get_export_table(self, result: WordScoresResult) -> TableSpec:
        return build_word_scores_table(result)

    def open_word(self, index: int) -> None:
        assert self.result is not None
        self.analysis.open_concordance(ConcordanceTarget(self.result[index].word))


class WordScoresChartView(_WordScoresView):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.chart = CategoryChart()
        self.picture_widget = self.chart
        explanation = self.tr(
            "A word above zero is nearer to the positive pole. WEAT tests whether two lists differ on the axis."
        )
        self.set_content(self.tr("Words on the axis"), explanation, self.create_body(self.chart))
        self.chart.category_clicked.connect(self.open_word)

    def draw_result(self, result: WordScoresResult) -> None:
        self.show_summary([describe_weat(result), *result.notices])
        self.chart.render_spec(build_word_scores_chart(result))


class WordScoresTableView(_WordScoresView):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.table = LinkedTable()
        self.set_content(self.tr("Scores"), self.tr("Click a word for its concordance."), self.table)
        self.table.link_activated.connect(self.open_word)

    def draw_result(self, result: WordScoresResult) -> None:
        self.table.render_spec(build_word_scores_table(result))
