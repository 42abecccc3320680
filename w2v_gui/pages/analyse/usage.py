"""How one word is used in each group: a chart over the groups, and tables."""

from dataclasses import dataclass
from enum import StrEnum, auto

from w2v_engine.presentation import groups as group_specs
from w2v_engine.presentation.method.analyses import AnalysisMethod, describe_usage_method
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_engine.workflows.groups import WordGroupsResult, compare_word_groups
from w2v_gui.controllers.context import AppContext
from w2v_gui.models.analysis import Choice, ConcordanceTarget, TextInput
from w2v_gui.pages.analyse.base_view import AnalysisSource, AnalysisView
from w2v_gui.pages.analyse.category_chart import CategoryChart
from w2v_gui.pages.analyse.controls import create_segmented_choice
from w2v_gui.pages.analyse.linked_table import LinkedTable
from w2v_gui.views.async_view import Placeholder

_LISTED_WORD_COUNT = 20


class UsageMeasure(StrEnum):
    NEIGHBOURS = auto()
    COLLOCATES = auto()
    SIMILARITY = auto()
    FREQUENCY = auto()


_CHART_BUILDERS = {
    UsageMeasure.SIMILARITY: group_specs.build_similarity_chart,
    UsageMeasure.FREQUENCY: group_specs.build_frequency_chart,
}
_TABLE_BUILDERS = {
    UsageMeasure.NEIGHBOURS: group_specs.build_neighbours_table,
    UsageMeasure.COLLOCATES: group_specs.build_collocates_table,
    UsageMeasure.SIMILARITY: group_specs.build_similarity_table,
    UsageMeasure.FREQUENCY: group_specs.build_usage_table,
}


@dataclass(frozen=True)
class UsageRequest:
    source: AnalysisSource
    word: str
    similar_words: tuple[str, ...]


class _UsageView(AnalysisView[UsageRequest, WordGroupsResult]):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, UsageRequest)
        self.observe(context.selection.changed)

    def build_request(self) -> UsageRequest | Placeholder:
        source = self.get_source()
        if isinstance(source, Placeholder):
            return source
        if source.grouping is None:
            return self.create_grouping_placeholder()
        word = self.context.selection.word
        if not word:
            return Placeholder(self.tr("Type a word above, and press Enter."))
        return UsageRequest(source, word, self.get_words(TextInput.SIMILAR_WORDS))

    @staticmethod
    def compute(request: UsageRequest, progress: Progress) -> WordGroupsResult:
        source = request.source
        assert source.grouping is not None
        return compare_word_groups(
            source.model,
            source.corpus,
            request.word,
            source.grouping,
            similar_to=request.similar_words,
            top=_LISTED_WORD_COUNT,
            progress=progress,
        )

    def describe_method(self, request: UsageRequest, result: WordGroupsResult) -> AnalysisMethod:
        return describe_usage_method(request.source.model, result.grouping, result.word, result.similar_to)

    def open_group(self, group_index: int, collocate: str | None = None) -> None:
        if self.result is not None:
            group = self.result.groups[group_index]
            self.analysis.open_concordance(ConcordanceTarget(self.result.word, group.name, collocate))


class UsageChartView(_UsageView):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.chart = CategoryChart()
        self.picture_widget = self.chart
        options = {UsageMeasure.SIMILARITY: self.tr("Similarity"), UsageMeasure.FREQUENCY: self.tr("Frequency")}
        self.measure_control = create_segmented_choice(self.analysis, Choice.USAGE_CHART, self.tr("Measure"), options)
        explanation = self.tr(
            "Each group's contexts give the word a vector of its own. Bars are 95% confidence intervals over "
            "documents. Click a group for its concordance."
        )
        self.set_content(self.tr("Over the groups"), explanation, self.create_body(self.chart), self.measure_control)
        self.measure_control.value_selected.connect(self.redraw_result)
        self.chart.category_clicked.connect(self.open_group)

    def draw_result(self, result: WordGroupsResult) -> None:
        self.set_hint(result.word)
        self.show_summary([group_specs.describe_group_difference(result), *result.notices])
        self.chart.render_spec(_CHART_BUILDERS[self.measure_control.value](result))

    def get_export_table(self, result: WordGroupsResult) -> TableSpec:
        return _TABLE_BUILDERS[self.measure_control.value](result)


class UsageTableView(_UsageView):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.table = LinkedTable()
        options = {
            UsageMeasure.NEIGHBOURS: self.tr("Neighbours"),
            UsageMeasure.COLLOCATES: self.tr("Collocates"),
            UsageMeasure.SIMILARITY: self.tr("Similarity"),
            UsageMeasure.FREQUENCY: self.tr("Frequency"),
        }
        self.measure_control = create_segmented_choice(self.analysis, Choice.USAGE_TABLE, self.tr("Measure"), options)
        explanation = self.tr(
            "Neighbours are used in similar contexts. Collocates occur next to the word, and are ranked by logDice. "
            "Click a cell for its concordance."
        )
        self.set_content(self.tr("In each group"), explanation, self.table, self.measure_control)
        self.measure_control.value_selected.connect(self.redraw_result)
        self.table.link_activated.connect(self._open_cell)

    def draw_result(self, result: WordGroupsResult) -> None:
        self.table.render_spec(_TABLE_BUILDERS[self.measure_control.value](result))

    def _open_cell(self, row_index: int, column_index: int) -> None:
        assert self.result is not None
        groups = self.result.groups
        measure = self.measure_control.value
        if measure in (UsageMeasure.SIMILARITY, UsageMeasure.FREQUENCY):
            self.open_group(row_index % len(groups))
            return
        group_index = column_index - len(self.table.columns) + len(groups)
        if group_index < 0:
            return
        collocates = groups[group_index].collocates
        if measure == UsageMeasure.COLLOCATES and row_index < len(collocates):
            self.open_group(group_index, collocates[row_index].word)
        else:
            self.open_group(group_index)
