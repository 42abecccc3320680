"""The nearest neighbours of the selected word in each visible model, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from w2v_engine.models import Model
from w2v_engine.presentation.neighbour_columns import NeighbourColumns, QueryFailure, build_neighbour_columns
from w2v_engine.progress import Progress
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import STRETCH, clear_layout, create_column, create_horizontal_scroll_area, create_row
from w2v_gui.widgets.rank_list import RankList

_NEIGHBOUR_COUNT = 10
_REFRESH_SECONDS = 0.5
_MIN_HEIGHT = 180  # pixels for the heading and _NEIGHBOUR_COUNT rows
_MIN_COLUMN_WIDTH = 135  # pixels; narrower columns elide most words
_MIN_BUTTON_WIDTH = 30


@dataclass(frozen=True)
class NeighboursRequest:
    word: str
    models: tuple[Model, ...]
    estimates_unknown: bool


class NeighboursView(AsyncView[NeighboursRequest, NeighbourColumns]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, selection: SelectionModel) -> None:
        super().__init__(scheduler)
        self._project = project
        self._selection = selection
        self._shown_request: NeighboursRequest | None = None
        self._has_failures = False
        self.rank_lists: dict[Model, RankList] = {}

        self._column_layout = create_row(spacing=14)
        scroll_area = create_horizontal_scroll_area(self._column_layout)
        scroll_area.setMinimumHeight(_MIN_HEIGHT)
        explanation = self.tr(
            "The words whose vectors point most nearly the same way, with the cosine of the angle. "
            "Check stability, on the Explore page, says how far each can be trusted."
        )
        self.set_content(self.tr("Neighbours"), explanation, scroll_area)
        self.picture_widget = scroll_area.widget()
        self.observe(
            project.visibility_changed, project.revision_changed, selection.changed, selection.estimate_requested
        )

    def build_request(self) -> NeighboursRequest | Placeholder:
        if not self._selection.word or not self._project.visible_models:
            return Placeholder(self.tr("Train or tick a run, then find a word or click one."))
        models = tuple(self._project.visible_models)
        return NeighboursRequest(self._selection.word, models, self._selection.estimates_unknown)

    def get_revision(self) -> object:
        return [model.revision for model in self._project.visible_models]

    def get_refresh_seconds(self) -> float:
        return _REFRESH_SECONDS

    @staticmethod
    def compute(request: NeighboursRequest, progress: Progress) -> NeighbourColumns:
        return build_neighbour_columns(request.models, request.word, _NEIGHBOUR_COUNT, request.estimates_unknown)

    def present(self, request: NeighboursRequest, result: NeighbourColumns) -> None:
        title = self.tr("Neighbours of {0}")
        if result.is_estimate:
            title = self.tr("Neighbours of {0} (estimated from subwords)")
        self.set_title(title.format(request.word))
        is_continuation = request == self._shown_request
        self._shown_request = request
        # Reusing the lists keeps the keyboard focus when the user activates a neighbour.
        are_lists_reusable = not self._has_failures and not result.failures and tuple(self.rank_lists) == request.models
        has_other_failures = set(self.rank_lists) != set(result.rankings)  # Training can make an estimate possible.
        if has_other_failures or not (is_continuation or are_lists_reusable):
            self._create_columns(request.models, result)
        shared_count = len(result.shared_words)
        self.set_hint(self.tr("Dots mark the {0} in every list").format(shared_count) if shared_count else "")
        for model, ranking in result.rankings.items():
            rank_list = self.rank_lists[model]
            rank_list.set_ranking(ranking, marked_names=result.shared_words, is_continuation=is_continuation)

    def present_placeholder(self, placeholder: Placeholder) -> None:
        super().present_placeholder(placeholder)
        self.set_title(self.tr("Neighbours"))
        self._shown_request = None
        self._remove_columns()

    def get_export_rows(self) -> list[Sequence[Any]]:
        rows: list[Sequence[Any]] = []
        for model, rank_list in self.rank_lists.items():
            rows += [(model.name, entry.name, entry.value) for entry in rank_list.entries]
        if not rows:
            return []
        return [(self.tr("run"), self.tr("word"), self.tr("cosine")), *rows]

    def _remove_columns(self) -> None:
        clear_layout(self._column_layout)
        self.rank_lists = {}

    def _create_columns(self, models: Sequence[Model], result: NeighbourColumns) -> None:
        self._remove_columns()
        self._has_failures = bool(result.failures)
        if not result.rankings:
            failure = result.failures[models[-1]]
            self._column_layout.addWidget(self._create_failure_widget(failure, has_near_matches=True))
            return
        for model in models:
            self._column_layout.addWidget(self._create_model_column(model, result.failures.get(model)), stretch=1)

    def _create_model_column(self, model: Model, failure: QueryFailure | None) -> QWidget:
        color = get_theme().get_role_color(model.model_type)
        name_label = ElidedLabel(model.name, font_size=12, is_bold=True)
        name_label.setStyleSheet(f"color: {color.name()}")
        heading = create_row(name_label, STRETCH, PlainLabel(self.tr("cosine"), font_size=11, is_muted=True))
        column = QWidget()
        layout = create_column(heading, spacing=1, parent=column)
        if failure is not None:
            layout.addWidget(self._create_failure_widget(failure, has_near_matches=False))
            return column
        rank_list = RankList(_NEIGHBOUR_COUNT, color)
        rank_list.setAccessibleName(model.name)
        rank_list.setMinimumWidth(_MIN_COLUMN_WIDTH)
        rank_list.entry_activated.connect(self._selection.select)
        self.rank_lists[model] = rank_list
        layout.addWidget(rank_list)
        return column

    def _create_failure_widget(self, failure: QueryFailure, *, has_near_matches: bool) -> QWidget:
        widget = QWidget()
        reason_label = PlainLabel(translate_message(failure.reason), has_word_wrap=True)
        layout = create_column(reason_label, margins=(0, 8, 0, 0), spacing=8, parent=widget)
        if has_near_matches and failure.near_matches:
            buttons = [self._create_word_button(word) for word in failure.near_matches]
            layout.addWidget(PlainLabel(self.tr("Near matches:"), is_muted=True))
            layout.addLayout(create_row(*buttons, STRETCH))
        if failure.is_unknown_word and not self._selection.estimates_unknown:
            estimate_button = create_button(self.tr("Estimate from its subwords"), self._selection.request_estimate)
            layout.addLayout(create_row(estimate_button, STRETCH))
        layout.addStretch()
        return widget

    def _create_word_button(self, word: str) -> QWidget:
        text = word.replace("&", "&&")  # A single & marks a mnemonic.
        button = create_button(text, partial(self._selection.select, word))
        button.setMinimumWidth(_MIN_BUTTON_WIDTH)
        return button
