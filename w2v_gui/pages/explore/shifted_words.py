"""The words whose vectors differ most between two aligned models."""

from collections.abc import Sequence
from typing import Any

from w2v_engine.presentation.projection import build_shifted_words_table
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.alignment import AlignedModels
from w2v_gui.models.selection import SelectionModel
from w2v_gui.pages.explore.alignment import format_model_title
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.panel import RowLoader

_DISPLAYED_WORD_COUNT = 200


class ShiftedWordsView(AsyncView[AlignedModels, TableSpec]):
    def __init__(self, scheduler: JobScheduler, selection: SelectionModel, state: ExploreState) -> None:
        super().__init__(scheduler, state.shifted_word_computation)
        self._selection = selection
        self._alignment = state.alignment
        self._placeholder = Placeholder(self.tr("This needs two runs that are aligned on the words that both know."))
        title = self.tr("Words whose meaning shifted most")
        self.table = TableRenderer()
        self.table.setAccessibleName(title)
        self.table.row_activated.connect(self._select_word)
        explanation = self.tr("Words common in both runs whose two vectors agree least, with their neighbours in each.")
        self.set_content(title, explanation, self.table)
        self.observe(self._alignment.result_changed)

    def build_request(self) -> AlignedModels | Placeholder:
        return self._alignment.result or self._placeholder

    @staticmethod
    def compute(request: AlignedModels, progress: Progress) -> TableSpec:
        return _build_table(request, _DISPLAYED_WORD_COUNT)

    def present_pending(self, request: AlignedModels) -> None:
        self.present_placeholder(self._placeholder)

    def present(self, request: AlignedModels, result: TableSpec) -> None:
        if self.table.render_spec(result):
            self.set_hint(self.tr("Top {0:,}. An export holds every common word.").format(len(result.rows)))
        else:
            self.present_placeholder(self._placeholder)

    def create_row_loader(self) -> RowLoader | None:
        aligned = self._alignment.result
        if aligned is None:
            return None
        header_rows = self.table.prepend_header([])
        word_count = len(aligned.models[1].vectors)
        return lambda _: [*header_rows, *_build_table(aligned, word_count).rows]

    def _select_word(self, row: Sequence[Any]) -> None:
        self._selection.select(row[0])


def _build_table(aligned: AlignedModels, max_count: int) -> TableSpec:
    model, other_model = aligned.models
    shifted_words = aligned.fit.alignment.find_shifted_words(max_count)
    return build_shifted_words_table(shifted_words, format_model_title(model), format_model_title(other_model))
