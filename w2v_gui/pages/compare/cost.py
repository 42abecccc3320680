"""The training cost of each run, alone and against its quality."""

from dataclasses import dataclass

from w2v_engine.comparison.comparison import Comparison, get_incomparability_reason
from w2v_engine.evaluation.datasets import EvaluationSet
from w2v_engine.models import Run
from w2v_engine.presentation.comparison_charts import build_tradeoff_chart
from w2v_engine.presentation.comparison_tables import build_cost_table
from w2v_engine.presentation.specs import ChartSpec, TableSpec
from w2v_engine.progress import Progress
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.comparison import PERPLEXITY_MEASURE, ComparisonModel, QualityMeasure
from w2v_gui.models.project import ProjectModel
from w2v_gui.renderers.chart import ChartRenderer
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.choices import ChoiceComboBox

_COST_REFRESH_SECONDS = 0.5


@dataclass(frozen=True)
class TradeoffRequest:
    comparison: Comparison
    available_measures: tuple[QualityMeasure, ...]
    measure: QualityMeasure


@dataclass(frozen=True)
class CostRequest:
    runs: tuple[Run, ...]


class TradeoffView(AsyncView[TradeoffRequest, ChartSpec]):
    def __init__(self, scheduler: JobScheduler, comparison: ComparisonModel) -> None:
        super().__init__(scheduler)
        self._comparison = comparison
        self._empty_text = self.tr("Each trained run will be a point here.")
        self.chart = ChartRenderer()
        self.picture_widget = self.chart
        self.measure_combo_box = ChoiceComboBox(self.tr("The measure of quality"))
        self.measure_combo_box.setMinimumContentsLength(15)
        self.measure_combo_box.value_selected.connect(comparison.set_quality_measure)
        explanation = self.tr("What each run achieved, against the time that it took. Vary a setting to see the trade.")
        self.set_content(self.tr("Quality against cost"), explanation, self.chart, self.measure_combo_box)
        self.observe(comparison.result_changed, comparison.options_changed)

    def build_request(self) -> TradeoffRequest | Placeholder:
        result = self._comparison.result
        if result is None:
            return Placeholder(self._empty_text)
        measures: list[QualityMeasure] = list(result.comparison.scores)
        if get_incomparability_reason(result.models) is None:
            measures.append(PERPLEXITY_MEASURE)
        if not measures:
            return Placeholder(self._empty_text)
        measure = self._comparison.quality_measure
        if measure is None or measure not in measures:
            measure = measures[0]
        return TradeoffRequest(result.comparison, tuple(measures), measure)

    @staticmethod
    def compute(request: TradeoffRequest, progress: Progress) -> ChartSpec:
        evaluation_set = request.measure if isinstance(request.measure, EvaluationSet) else None
        return build_tradeoff_chart(request.comparison, evaluation_set)

    def present(self, request: TradeoffRequest, result: ChartSpec) -> None:
        labels = {measure: self._get_measure_label(measure) for measure in request.available_measures}
        self.measure_combo_box.set_options(labels)
        self.measure_combo_box.set_value(request.measure)
        if not self.chart.render_spec(result):
            self.show_placeholder(self._empty_text)

    def _get_measure_label(self, measure: QualityMeasure) -> str:
        if isinstance(measure, EvaluationSet):
            return translate_message(measure.name)
        return self.tr("perplexity")


class CostView(AsyncView[CostRequest, TableSpec]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel) -> None:
        super().__init__(scheduler)
        self._project = project
        self.table = TableRenderer()
        explanation = self.tr("HS touches a row for each step of a word's code; NS one for the word and each negative.")
        self.set_content(self.tr("Cost"), explanation, self.table)
        self.observe(project.visibility_changed, project.revision_changed)

    def build_request(self) -> CostRequest | Placeholder:
        if not self._project.visible_runs:
            return Placeholder(self.tr("The cost of trained runs will be here."))
        return CostRequest(self._project.visible_runs)

    def get_revision(self) -> object:
        return [run.revision for run in self._project.visible_runs]

    def get_refresh_seconds(self) -> float:
        return _COST_REFRESH_SECONDS

    @staticmethod
    def compute(request: CostRequest, progress: Progress) -> TableSpec:
        return build_cost_table(request.runs)

    def present(self, request: CostRequest, result: TableSpec) -> None:
        self.table.render_spec(result)
