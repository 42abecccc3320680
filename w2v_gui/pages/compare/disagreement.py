"""Where two models disagree: their shared neighbours by frequency, and the words that share the fewest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from w2v_engine.presentation.comparison_charts import build_overlap_chart
from w2v_engine.presentation.comparison_tables import build_disagreement_table
from w2v_engine.presentation.specs import ChartSpec, TableSpec
from w2v_engine.progress import Progress
from w2v_engine.workflows.comparison import ComparisonResult
from w2v_gui.jobs.computation import Computation
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.comparison import ComparisonModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.renderers.chart import ChartRenderer
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.views.async_view import AsyncView, Placeholder

if TYPE_CHECKING:
    from w2v_engine.comparison.disagreement import Disagreement


@dataclass(frozen=True)
class DisagreementRequest:
    result: ComparisonResult
    selected_word: str = ""  # only for the maps

    @property
    def disagreement(self) -> Disagreement:
        assert self.result.disagreement is not None
        return self.result.disagreement


class DisagreementView[ResultT](AsyncView[DisagreementRequest, ResultT]):
    """The base of the views that show the first and the last visible model."""

    def __init__(
        self,
        scheduler: JobScheduler,
        comparison: ComparisonModel,
        computation: Computation[DisagreementRequest, ResultT] | None = None,
    ) -> None:
        super().__init__(scheduler, computation)
        self._comparison = comparison
        self.observe(comparison.result_changed)

    def build_request(self) -> DisagreementRequest | Placeholder:
        result = self._comparison.result
        if result is None or result.disagreement is None:
            return Placeholder(self.tr("Tick two runs that have words in common."))
        return DisagreementRequest(result)

    def show_omissions(self, request: DisagreementRequest, other_omissions: Sequence[str] = ()) -> None:
        """Say in the hint which models, and what else, the view leaves out."""
        omissions = []
        model_count = len(request.result.models)
        if model_count > 2:
            first, last = request.disagreement.models
            template = self.tr("{0} and {1}: the first and last of {2} ticked runs")
            omissions.append(template.format(first.name, last.name, model_count))
        self.set_hint(" · ".join([*omissions, *other_omissions]))


class OverlapView(DisagreementView[ChartSpec]):
    def __init__(self, scheduler: JobScheduler, comparison: ComparisonModel) -> None:
        super().__init__(scheduler, comparison)
        self.chart = ChartRenderer()
        self.picture_widget = self.chart
        explanation = self.tr(
            "Two seeds of one setting disagree too. Only a gap below that level is a real difference."
        )
        self.set_content(self.tr("Neighbours in common"), explanation, self.chart)

    @staticmethod
    def compute(request: DisagreementRequest, progress: Progress) -> ChartSpec:
        return build_overlap_chart(request.disagreement)

    def present(self, request: DisagreementRequest, result: ChartSpec) -> None:
        self.show_omissions(request)
        self.chart.render_spec(result)


class DisagreementTableView(DisagreementView[TableSpec]):
    def __init__(self, scheduler: JobScheduler, selection: SelectionModel, comparison: ComparisonModel) -> None:
        super().__init__(scheduler, comparison)
        self._selection = selection
        self.table = TableRenderer()
        self.table.row_activated.connect(self._select_word)
        explanation = self.tr(
            "How many of its 10 nearest neighbours each word has in both runs, and the first of them."
        )
        self.set_content(self.tr("Words that differ most"), explanation, self.table)

    @staticmethod
    def compute(request: DisagreementRequest, progress: Progress) -> TableSpec:
        return build_disagreement_table(request.disagreement)

    def present(self, request: DisagreementRequest, result: TableSpec) -> None:
        probe_count = len(request.disagreement.probe_indices)
        word_count = len(request.disagreement.words)
        omissions = []
        if probe_count < word_count:
            omissions.append(self.tr("A sample of {0:,} of {1:,} words").format(probe_count, word_count))
        self.show_omissions(request, omissions)
        self.table.render_spec(result)

    def _select_word(self, row: Sequence[Any]) -> None:
        self._selection.select(row[0])
