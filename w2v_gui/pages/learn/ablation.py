"""The selected word's neighbours, and the seed stability, after each technique of the tuned preset."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from w2v_engine.errors import get_error_message
from w2v_engine.lessons.ablation import AblationStage, Technique
from w2v_engine.messages import Message
from w2v_engine.presentation.ablation import TECHNIQUE_TITLES, describe_stage
from w2v_engine.progress import Progress
from w2v_engine.queries.neighbours import Neighbour, find_neighbours
from w2v_engine.word2vec.settings import Objective
from w2v_gui.controllers.ablation import AblationController
from w2v_gui.i18n.formatting import format_value, translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.selection import SelectionModel
from w2v_gui.style.roles import StyleRole
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row
from w2v_gui.widgets.rank_list import RankList

_NEIGHBOUR_COUNT = 12

type Rankings = dict[Technique, list[Neighbour]]


@dataclass(frozen=True)
class AblationRequest:
    stages: tuple[AblationStage, ...]
    word: str


class TechniqueColumn(QWidget):
    def __init__(self, title: Message) -> None:
        super().__init__()
        self.title_label = ElidedLabel(translate_message(title), is_bold=True)
        self.detail_label = ElidedLabel(font_size=12, is_muted=True)
        self.stability_label = PlainLabel(font_size=22, is_bold=True)
        self.rank_list = RankList(_NEIGHBOUR_COUNT, get_theme().get_role_color(Objective.NS))
        self.rank_list.setAccessibleName(translate_message(title))
        heading = create_column(self.title_label, self.detail_label, spacing=0)
        caption_label = ElidedLabel(self.tr("seed stability"), font_size=12, is_muted=True)
        figure = create_column(self.stability_label, caption_label, spacing=0)
        create_column(heading, figure, self.rank_list, spacing=10, parent=self)

    def set_stage(self, stage: AblationStage | None) -> None:
        self.detail_label.setText(translate_message(describe_stage(stage)) if stage else "")
        self.stability_label.setText(format_value(stage.seed_stability if stage else None, ".0%"))


class AblationView(AsyncView[AblationRequest, Rankings]):
    def __init__(self, scheduler: JobScheduler, controller: AblationController, selection: SelectionModel) -> None:
        super().__init__(scheduler)
        self._controller = controller
        self._selection = selection
        self.train_button = create_button("", controller.toggle_training, StyleRole.PRIMARY)
        self.status_label = PlainLabel(has_word_wrap=True)
        self.columns = {technique: TechniqueColumn(TECHNIQUE_TITLES[technique]) for technique in Technique}
        self.picture_widget = QWidget()
        column_row = create_row(spacing=26, parent=self.picture_widget)
        for column in self.columns.values():
            column.rank_list.entry_activated.connect(selection.select)
            column_row.addWidget(column, stretch=1)
        status_row = create_row(self.train_button, self.status_label, spacing=10)
        status_row.setStretchFactor(self.status_label, 1)
        content = QWidget()
        layout = create_column(status_row, self.picture_widget, STRETCH, spacing=12, parent=content)
        layout.setStretchFactor(self.picture_widget, 10)
        explanation = self.tr(
            "Each column adds one technique to CBOW with NS. Seed stability is the fraction of a word's ten "
            "neighbours that a second seed finds too, averaged over the vocabulary."
        )
        self.set_content(self.tr("From classic to tuned"), explanation, content)
        controller.changed.connect(self._update_train_button)
        self._update_train_button()
        self.observe(controller.changed, selection.changed)

    def build_request(self) -> AblationRequest | Placeholder:
        if not self._controller.has_corpus:
            return Placeholder(self.tr("This needs a text. Open a sample or a file of your own."))
        return AblationRequest(self._controller.stages, self._selection.word)

    @staticmethod
    def compute(request: AblationRequest, progress: Progress) -> Rankings:
        rankings = {}
        for stage in request.stages:
            parser = stage.query_parser
            terms = parser.parse_terms(request.word)
            rankings[stage.technique] = find_neighbours(parser.vectors, terms, _NEIGHBOUR_COUNT)
        return rankings

    def present(self, request: AblationRequest, result: Rankings) -> None:
        stages = {stage.technique: stage for stage in request.stages}
        previous_words: set[str] | None = None
        for technique, column in self.columns.items():
            ranking = result.get(technique, [])
            words = {neighbour.word for neighbour in ranking}
            column.set_stage(stages.get(technique))
            column.rank_list.set_ranking(ranking, marked_names=() if previous_words is None else words - previous_words)
            previous_words = words
        if result:
            self.status_label.setText(self.tr("Neighbours of {0}.  • new in this column").format(request.word))
        else:
            self.status_label.setText(self.tr("This trains six models on the open text, each on one core."))

    def present_error(self, request: AblationRequest, error: Exception) -> None:
        self.show_content()
        self.present(request, {})
        self.status_label.setText(format_value(get_error_message(error)))

    def get_export_rows(self) -> list[Sequence[Any]]:
        rows: list[Sequence[Any]] = []
        for stage in self._controller.stages:
            title = translate_message(TECHNIQUE_TITLES[stage.technique])
            entries = self.columns[stage.technique].rank_list.entries
            rows += [(title, stage.seed_stability, entry.name, entry.value) for entry in entries]
        if not rows:
            return []
        return [(self.tr("stage"), self.tr("seed stability"), self.tr("word"), self.tr("cosine")), *rows]

    def _update_train_button(self) -> None:
        controller = self._controller
        if controller.is_training:
            self.train_button.setText(self.tr("Training: {0:.0%}. Stop").format(controller.fraction_done))
        else:
            self.train_button.setText(self.tr("Train the stages"))
        self.train_button.setVisible(controller.is_training or not controller.is_complete)
