"""Each model's score and coverage on each evaluation set, and the mistakes behind one score."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QStackedWidget

from w2v_engine.comparison.comparison import Comparison
from w2v_engine.evaluation.datasets import EvaluationSet
from w2v_engine.presentation.comparison_tables import build_mistakes_table, build_quality_table
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_engine.workflows.evaluation import load_evaluation_sets
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.comparison import ComparisonModel, ScoreKey
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_button, create_icon_button


@dataclass(frozen=True)
class QualityRequest:
    comparison: Comparison
    selected_score: ScoreKey | None


class QualityView(AsyncView[QualityRequest, TableSpec]):
    def __init__(self, scheduler: JobScheduler, dialogs: DialogService, comparison: ComparisonModel) -> None:
        super().__init__(scheduler)
        self._dialogs = dialogs
        self._comparison = comparison
        self.score_table = TableRenderer()
        self.mistake_table = TableRenderer()
        self._table_stack = QStackedWidget()
        self._table_stack.addWidget(self.score_table)
        self._table_stack.addWidget(self.mistake_table)
        self.back_button = create_icon_button("arrow-left", self.tr("Back to the scores"), self._deselect_score)
        self.load_button = create_button(self.tr("Load a set…"), self._load_sets)
        explanation = self.tr(
            "Similarity is Spearman's rho, and the other scores are shares of right answers. Coverage is the share of "
            "a set whose words are all known. The built-in sets are model-labelled."
        )
        self.set_content(self.tr("Vector quality"), explanation, self._table_stack, self.back_button, self.load_button)
        self.back_button.hide()
        self.score_table.row_activated.connect(self._select_score)
        self.observe(comparison.result_changed, comparison.options_changed)

    def build_request(self) -> QualityRequest | Placeholder:
        result = self._comparison.result
        if result is None or not result.models:
            return Placeholder(self.tr("The scores of the ticked runs will be here."))
        if not result.comparison.scores:
            return Placeholder(self.tr("The built-in sets do not cover these words. Load a set of your own."))
        return QualityRequest(result.comparison, self._comparison.selected_score)

    @staticmethod
    def compute(request: QualityRequest, progress: Progress) -> TableSpec:
        comparison = request.comparison
        key = request.selected_score
        if key is not None:
            own_score = comparison.scores[key.evaluation_set][key.model][0]
            return build_mistakes_table(own_score)
        spec = build_quality_table(comparison)
        # A last, undisplayed cell identifies each row after sorting.
        keys = [ScoreKey(evaluation_set, model) for evaluation_set in comparison.scores for model in comparison.models]
        return spec._replace(rows=[(*row, row_key) for row, row_key in zip(spec.rows, keys, strict=True)])

    def present(self, request: QualityRequest, result: TableSpec) -> None:
        key = request.selected_score
        if key is None:
            table = self.score_table
            hint = self.tr("Click a row for its wrong answers")
        else:
            table = self.mistake_table
            set_name = translate_message(key.evaluation_set.name)
            hint = self.tr("{0}, {1}: {2:,} wrong").format(key.model.name, set_name, len(result.rows))
        table.render_spec(result)
        self._table_stack.setCurrentWidget(table)
        self.back_button.setVisible(key is not None)
        self.set_hint(hint)

    def present_placeholder(self, placeholder: Placeholder) -> None:
        super().present_placeholder(placeholder)
        self.back_button.hide()
        self.score_table.set_rows([])  # The rows reference the models.

    def _select_score(self, row: Sequence[Any]) -> None:
        self._comparison.select_score(row[-1])

    def _deselect_score(self) -> None:
        self._comparison.select_score(None)

    def _load_sets(self) -> None:
        self._dialogs.load_files(self.tr("Load a test set"), _load_evaluation_set, self._comparison.add_evaluation_sets)


def _load_evaluation_set(path: Path) -> EvaluationSet:
    return load_evaluation_sets([path])[0]
