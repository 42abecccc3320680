"""The ranks of a word's final neighbours over the course of training."""

from dataclasses import dataclass

from w2v_engine.models import Model
from w2v_engine.presentation.replay import build_rank_chart
from w2v_engine.presentation.specs import ChartSpec
from w2v_engine.progress import Progress
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.renderers.chart import ChartRenderer
from w2v_gui.views.async_view import AsyncView, Placeholder


@dataclass(frozen=True)
class RankHistoryRequest:
    model: Model
    revision: int
    word: str


class RankHistoryView(AsyncView[RankHistoryRequest, ChartSpec]):
    def __init__(self, scheduler: JobScheduler, state: ExploreState) -> None:
        super().__init__(scheduler, state.rank_computation)
        self._exploration = state.exploration
        self.chart = ChartRenderer()
        self.picture_widget = self.chart
        explanation = self.tr(
            "Where the five words that end up nearest stood, among the recorded words, along the way."
        )
        self.set_content(self.tr("How its neighbours arrived"), explanation, self.chart)
        self.observe(self._exploration.revision_changed, self._exploration.outcome_changed)

    def build_request(self) -> RankHistoryRequest | Placeholder:
        outcome = self._exploration.outcome
        if outcome is None or outcome.answer is None:
            return Placeholder(self.tr("Ask about a word."))
        return RankHistoryRequest(outcome.model, self._exploration.revision, outcome.answer.words[0])

    @staticmethod
    def compute(request: RankHistoryRequest, progress: Progress) -> ChartSpec:
        return build_rank_chart(request.model, request.word)

    def present(self, request: RankHistoryRequest, result: ChartSpec) -> None:
        self.set_hint(request.word)
        if not self.chart.render_spec(result):
            self.show_placeholder("–")
