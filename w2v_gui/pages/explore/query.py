"""The neighbours of a word or sum, or the similarities within a list, with their stability."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.presentation.neighbour_columns import NeighbourColumns, build_neighbour_columns
from w2v_engine.progress import Progress
from w2v_engine.queries.answers import Answer
from w2v_engine.queries.neighbours import Neighbour
from w2v_engine.queries.parser import UnknownWordError
from w2v_engine.workflows.stability import StabilityResult, measure_stability
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.controllers.stability import can_check_stability, count_splits
from w2v_gui.i18n.formatting import format_tooltip, translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.exploration import NEIGHBOUR_COUNT, QueryOutcome
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.heat_map import HeatMap
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.table import DataTable, TableColumn

_MIN_HEAT_MAP_WORDS = 3


@dataclass(frozen=True)
class QueryRequest:
    outcome: QueryOutcome
    split_count: int
    estimates_unknown: bool


# The stability of an answer, or the estimate that replaces an unknown word's error.
type QueryDetails = StabilityResult | NeighbourColumns | None


class QueryView(AsyncView[QueryRequest, QueryDetails]):
    """`ExplorationController` computes the answer. This view's own job adds the stability or an estimate."""

    def __init__(
        self,
        scheduler: JobScheduler,
        project: ProjectModel,
        selection: SelectionModel,
        dialogs: DialogService,
        state: ExploreState,
    ) -> None:
        super().__init__(scheduler, state.query_computation)
        self._selection = selection
        self._dialogs = dialogs
        self._exploration = state.exploration
        self._stability = state.stability_controller
        self._shown_outcome: QueryOutcome | None = None

        self.summary_label = PlainLabel(has_word_wrap=True)
        self.heat_map = HeatMap()
        self.table = DataTable(self.tr("Neighbours"))
        self.stability_button = create_button("", self._toggle_stability_check)
        stability_explanation = self.tr(
            "Split the text in two at random, train on each half, and see which neighbours both halves find. "
            "It takes about ten times as long as the run, and then serves every query."
        )
        self.stability_button.setToolTip(format_tooltip(stability_explanation))
        self.stability_label = PlainLabel(font_size=12, is_muted=True, has_word_wrap=True)
        self.estimate_button = create_button(self.tr("Estimate from its subwords"), selection.request_estimate)
        content = QWidget()
        footer = (self.stability_label, self.stability_button, self.estimate_button)
        create_column(self.summary_label, self.heat_map, self.table, *footer, parent=content)
        explanation = self.tr("A rare word's place is uncertain, so each neighbour comes with its number of uses.")
        self.set_content(self.tr("Answer"), explanation, content)

        self.table.row_activated.connect(self._select_word)
        self._stability.changed.connect(self._update_stability_button)
        self.observe(self._exploration.outcome_changed, project.results_changed)
        self.observe(self._stability.changed, selection.estimate_requested)

    def build_request(self) -> QueryRequest | Placeholder:
        outcome = self._exploration.outcome
        if outcome is None:
            return Placeholder(self.tr("Ask about a word."))
        estimates_unknown = self._selection.estimates_unknown and isinstance(outcome.error, UnknownWordError)
        return QueryRequest(outcome, count_splits(outcome.model), estimates_unknown)

    @staticmethod
    def compute(request: QueryRequest, progress: Progress) -> QueryDetails:
        outcome = request.outcome
        if request.estimates_unknown:
            return build_neighbour_columns([outcome.model], outcome.query_text, NEIGHBOUR_COUNT, estimates_unknown=True)
        if outcome.answer is None or not isinstance(outcome.model, Run) or request.split_count == 0:
            return None
        return measure_stability(outcome.model, outcome.query_text, NEIGHBOUR_COUNT)

    def present_pending(self, request: QueryRequest) -> None:
        if request.outcome is not self._shown_outcome:  # Otherwise each new split would make the column flicker.
            self.show_content()
            self.present(request, None)

    def present(self, request: QueryRequest, result: QueryDetails) -> None:
        outcome = request.outcome
        answer = outcome.answer
        stability = result if isinstance(result, StabilityResult) and result.neighbours else None
        self._shown_outcome = outcome
        self._draw_heat_map(answer)
        self._update_stability_button()
        self._explain_stability(stability)
        self.estimate_button.setVisible(isinstance(outcome.error, UnknownWordError) and not request.estimates_unknown)
        if answer is not None:
            self.summary_label.setText(self._summarize_answer(outcome.query_text, answer))
            self._list_neighbours(outcome.model, answer.neighbours, stability)
        elif isinstance(result, NeighbourColumns):
            self._present_estimate(outcome, result)
        elif isinstance(outcome.error, UnknownWordError):
            self._explain_failure(outcome.error.reason, outcome.error.near_matches)
        elif outcome.error is not None:
            self._explain_failure(outcome.error.message, [])

    def get_export_rows(self) -> list[Sequence[Any]]:
        if not self.heat_map.isVisible():
            return super().get_export_rows()
        return self.heat_map.get_rows()

    def _draw_heat_map(self, answer: Answer | None) -> None:
        self.picture_widget = None
        if answer is not None and answer.cosines is not None and len(answer.words) >= _MIN_HEAT_MAP_WORDS:
            self.heat_map.set_values(answer.words, answer.cosines)
            self.picture_widget = self.heat_map
        self.heat_map.setVisible(self.picture_widget is not None)

    def _summarize_answer(self, query_text: str, answer: Answer) -> str:
        if answer.odd_one:
            return self.tr("The odd one out is {0}. Below are the words nearest to them all.").format(answer.odd_one)
        if answer.cosines is not None:
            template = self.tr("{0} and {1} have cosine {2:.2f}. The tab In the text shows why. Nearest to both:")
            return template.format(*answer.words, answer.cosines[0, 1])
        if answer.arrows and answer.neighbours:
            return f"{query_text}  ≈  {answer.neighbours[0].word}"
        return self.tr("Nearest to {0}:").format(query_text)

    def _list_neighbours(self, model: Model, neighbours: list[Neighbour], stability: StabilityResult | None) -> None:
        columns = [TableColumn(self.tr("word")), TableColumn(self.tr("cosine"), ".2f")]
        rows: list[list[Any]] = [list(neighbour) for neighbour in neighbours]
        if isinstance(model, Run):
            columns.append(TableColumn(self.tr("uses"), ","))
            for row in rows:
                row.append(int(model.vocabulary.counts[model.vectors.ids[row[0]]]))
        if stability is not None:
            explanation = self.tr(
                "Near 100%, the text as a whole supports the neighbour. Near 0%, it may come from chance, "
                "from one passage or from spelling alone."
            )
            columns.append(TableColumn(self.tr("stability"), ".0%", explanation))
            fractions = stability.fractions
            for row in rows:
                row.append(fractions.get(row[0], 0.0))
        self.table.set_rows(rows, columns)

    def _explain_stability(self, stability: StabilityResult | None) -> None:
        self.stability_label.setVisible(stability is not None)
        if stability is not None:
            template = self.tr(
                "Stability: how often both halves of the text rank the word in the top {0} (splits: {1})."
            )
            self.stability_label.setText(template.format(stability.max_rank, stability.split_count))

    def _present_estimate(self, outcome: QueryOutcome, estimate: NeighbourColumns) -> None:
        failure = estimate.failures.get(outcome.model)
        if failure is not None:
            self._explain_failure(failure.reason, failure.near_matches)
            return
        template = self.tr("Estimate: {0} has no vector. These come from its subwords, not from its use in the text:")
        self.summary_label.setText(template.format(outcome.query_text))
        self._list_neighbours(outcome.model, estimate.rankings[outcome.model], None)

    def _explain_failure(self, reason: Message, near_matches: Sequence[str]) -> None:
        self.summary_label.setText(translate_message(reason))
        columns = [TableColumn(self.tr("Near matches:"))] if near_matches else []
        self.table.set_rows([(word,) for word in near_matches], columns)

    def _update_stability_button(self) -> None:
        if self._stability.is_running:
            template = self.tr("Checking stability: {0:.0%}. Stop")
            self.stability_button.setText(template.format(self._stability.fraction_done))
            self.stability_button.show()
            return
        has_answer = self._exploration.answer is not None
        self.stability_button.setText(self.tr("Check stability"))
        self.stability_button.setVisible(has_answer and can_check_stability(self._exploration.model))

    def _toggle_stability_check(self) -> None:
        outcome = self._exploration.outcome
        if self._stability.is_running:
            self._stability.stop_check()
        elif outcome is not None and isinstance(outcome.model, Run):
            start_check = partial(self._stability.start_check, outcome.model, outcome.query_text)
            self._dialogs.require_corpus(outcome.model.corpus_metadata, start_check)

    def _select_word(self, row: Sequence[Any]) -> None:
        self._selection.select(row[0])
