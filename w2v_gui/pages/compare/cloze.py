"""Each run's most probable words for a blank in a context."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from w2v_engine.comparison.cloze import ClozePrediction
from w2v_engine.models import Run
from w2v_engine.progress import Progress
from w2v_engine.queries.cloze import ClozeContext
from w2v_engine.workflows.comparison import fill_cloze
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.comparison import ComparisonModel
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import STRETCH, clear_layout, create_column, create_horizontal_scroll_area, create_row
from w2v_gui.widgets.rank_list import RankList

_CANDIDATE_COUNT = 10
_REFRESH_SECONDS = 0.3


@dataclass(frozen=True)
class ClozeRequest:
    text: str
    runs: tuple[Run, ...]


class ClozeView(AsyncView[ClozeRequest, list[ClozePrediction]]):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, selection: SelectionModel, comparison: ComparisonModel
    ) -> None:
        super().__init__(scheduler)
        self._project = project
        self._selection = selection
        self._comparison = comparison
        self.rank_lists: dict[Run, RankList] = {}

        self.text_edit = create_line_edit(self.tr("Type some words, with __ for the blank"))
        self.context_label = ElidedLabel(font_size=12, is_muted=True)
        self._column_layout = create_row(spacing=24)
        scroll_area = create_horizontal_scroll_area(self._column_layout)
        content = QWidget()
        layout = create_column(self.text_edit, self.context_label, scroll_area, parent=content)
        layout.setStretchFactor(scroll_area, 1)
        explanation = self.tr(
            "Each run's probabilities add up to 1 over its vocabulary. Word2vec ignores the order of the context, "
            "and very common words count for less because training skips most of their uses."
        )
        self.set_content(self.tr("Fill in the blank"), explanation, content)
        self.picture_widget = scroll_area.widget()

        self.text_edit.textEdited.connect(comparison.edit_cloze_text)
        comparison.cloze_text_changed.connect(self._update_text)
        self.observe(comparison.cloze_text_changed, project.visibility_changed, project.revision_changed)
        self._update_text()

    def build_request(self) -> ClozeRequest | Placeholder:
        if not self._project.visible_runs:
            return Placeholder(self.tr("Train or tick a run. Imported vectors cannot predict."))
        return ClozeRequest(self._comparison.cloze_text, self._project.visible_runs)

    def get_revision(self) -> object:
        return [run.revision for run in self._project.visible_runs]

    def get_refresh_seconds(self) -> float:
        return _REFRESH_SECONDS

    @staticmethod
    def compute(request: ClozeRequest, progress: Progress) -> list[ClozePrediction]:
        return [fill_cloze(run, request.text, _CANDIDATE_COUNT) for run in request.runs]

    def present(self, request: ClozeRequest, result: list[ClozePrediction]) -> None:
        if request.runs != tuple(self.rank_lists):
            self._set_columns(request.runs)
        top_probabilities = [prediction.candidates[0].probability for prediction in result if prediction.candidates]
        max_probability = max(top_probabilities, default=1)
        for run, prediction in zip(request.runs, result, strict=True):
            self.rank_lists[run].set_ranking(prediction.candidates, max_value=max_probability)
        self.context_label.setText(self._describe_context(result[0].context))

    def present_placeholder(self, placeholder: Placeholder) -> None:
        super().present_placeholder(placeholder)
        self._set_columns(())

    def get_figure_notes(self) -> list[str]:
        return [self.text_edit.text(), self.context_label.text()]

    def get_export_rows(self) -> list[Sequence[Any]]:
        rows: list[Sequence[Any]] = [(self.tr("run"), self.tr("word"), self.tr("probability"))]
        for run, rank_list in self.rank_lists.items():
            rows.extend((run.name, entry.name, entry.value) for entry in rank_list.entries)
        return rows

    def _update_text(self) -> None:
        if self.text_edit.text() != self._comparison.cloze_text:
            self.text_edit.setText(self._comparison.cloze_text)

    def _set_columns(self, runs: Sequence[Run]) -> None:
        clear_layout(self._column_layout)
        self.rank_lists = {}
        for run in runs:
            color = get_theme().get_role_color(run.model_type)
            name_label = ElidedLabel(run.name, font_size=12, is_bold=True)
            name_label.setStyleSheet(f"color: {color.name()}")
            rank_list = RankList(_CANDIDATE_COUNT, color, ".1%")
            rank_list.setAccessibleName(run.name)
            rank_list.entry_activated.connect(self._selection.select)
            heading = create_row(name_label, STRETCH, PlainLabel(self.tr("probability"), font_size=11, is_muted=True))
            column = QWidget()
            create_column(heading, rank_list, spacing=1, parent=column)
            self._column_layout.addWidget(column, stretch=1)
            self.rank_lists[run] = rank_list

    def _describe_context(self, context: ClozeContext) -> str:
        if context.words:
            text = self.tr("Context: {0}").format(" ".join(context.words))
        else:
            text = self.tr("Type some words of the text.")
        if context.unknown_words:
            text += self.tr(". Not in the vocabulary: {0}").format(", ".join(context.unknown_words))
        return text
