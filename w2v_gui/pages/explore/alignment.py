"""The alignment's controls, its precision, and the selected word's neighbours in the other model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QToolButton, QWidget

from w2v_engine.models import Model, Run
from w2v_engine.presentation.projection import describe_alignment_precision
from w2v_engine.progress import Progress
from w2v_engine.projection.anchors import AnchorSource, WordPair
from w2v_engine.workflows.alignment import read_alignment_pairs
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.alignment import AlignedModels
from w2v_gui.models.selection import SelectionModel
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import FormLayout, create_column, create_row
from w2v_gui.widgets.table import DataTable, TableColumn

if TYPE_CHECKING:
    from w2v_engine.projection.alignment import CrossNeighbours

_CROSS_NEIGHBOUR_COUNT = 15


def format_model_title(model: Model) -> str:
    """Include a run's corpus name, which is what usually distinguishes two aligned runs."""
    if isinstance(model, Run):
        return f"{model.corpus_metadata.name}, {model.name}"
    return model.name


@dataclass(frozen=True)
class AlignedWordRequest:
    aligned: AlignedModels
    word: str


class AlignmentView(AsyncView[AlignedWordRequest, "CrossNeighbours"]):
    def __init__(
        self, scheduler: JobScheduler, selection: SelectionModel, dialogs: DialogService, state: ExploreState
    ) -> None:
        super().__init__(scheduler, state.cross_neighbour_computation)
        self._selection = selection
        self._dialogs = dialogs
        self._alignment = state.alignment
        self._create_widgets()

        self.other_combo_box.value_selected.connect(state.alignment_controller.select_other_model)
        self.anchor_combo_box.value_selected.connect(self._alignment.set_anchor_source)
        self.table.row_activated.connect(self._select_word)
        self._alignment.options_changed.connect(self._update_controls)
        self._alignment.result_changed.connect(self._update_controls)
        self.observe(self._alignment.result_changed, selection.changed)
        self._update_controls()
        self.show_content()

    def build_request(self) -> AlignedWordRequest | Placeholder:
        if self._alignment.result is None:
            return Placeholder("")
        return AlignedWordRequest(self._alignment.result, self._selection.word)

    @staticmethod
    def compute(request: AlignedWordRequest, progress: Progress) -> CrossNeighbours:
        return request.aligned.fit.alignment.find_cross_neighbours(request.word, _CROSS_NEIGHBOUR_COUNT)

    def present(self, request: AlignedWordRequest, result: CrossNeighbours) -> None:
        searched_model = request.aligned.models[1 - result.query_side]
        title = self.tr("Nearest to {0} in {1}").format(request.word, format_model_title(searched_model))
        self.table.set_rows(result.neighbours, [TableColumn(title), TableColumn(self.tr("cosine"), ".2f")])

    def present_placeholder(self, placeholder: Placeholder) -> None:
        """Keep the controls visible. `result_label` says why the table is empty."""
        self.table.set_rows([], [])

    def _create_widgets(self) -> None:
        self.other_combo_box = ChoiceComboBox(self.tr("The other run"))
        self.anchor_combo_box = ChoiceComboBox(self.tr("What to align on"))
        self.add_button = create_icon_button(
            "plus", self.tr("Add a text, vectors or saved runs"), self._dialogs.add_input
        )
        self.load_pairs_button = create_icon_button(
            "folder-open-outline", self.tr("Load pairs of words"), self._load_pairs
        )
        self.result_label = PlainLabel(has_word_wrap=True)
        self.table = DataTable(self.tr("Nearest across"))
        form = FormLayout(40)
        _add_form_row(form, self.tr("With"), self.other_combo_box, self.add_button)
        _add_form_row(form, self.tr("On"), self.anchor_combo_box, self.load_pairs_button)
        content = QWidget()
        create_column(form, self.result_label, self.table, parent=content)
        explanation = self.tr(
            "The first space is turned, without stretching, so that paired words come as near as they can."
        )
        self.set_content(self.tr("Align two runs"), explanation, content)

    def _update_controls(self) -> None:
        alignment = self._alignment
        self.other_combo_box.set_options({model: format_model_title(model) for model in alignment.candidates})
        self.other_combo_box.set_value(alignment.other_model)
        anchor_labels = {
            AnchorSource.SHARED: self.tr("the words that both know"),
            AnchorSource.ZH_EN: self.tr("Chinese-English pairs (model-labelled)"),
        }
        if alignment.custom_pairs or alignment.anchor_source == AnchorSource.CUSTOM:
            anchor_labels[AnchorSource.CUSTOM] = self.tr("your {0:,} pairs").format(len(alignment.custom_pairs))
        self.anchor_combo_box.set_options(anchor_labels)
        self.anchor_combo_box.set_value(alignment.anchor_source)
        self.result_label.setText(self._describe_result())

    def _describe_result(self) -> str:
        alignment = self._alignment
        if alignment.other_model is None:
            return self.tr("Add a second text or its vectors with +, perhaps in another language.")
        if alignment.error_message is not None:
            return translate_message(alignment.error_message)
        if alignment.result is None:
            return self.tr("Aligning…")
        return translate_message(describe_alignment_precision(alignment.result.fit.precision))

    def _load_pairs(self) -> None:
        alignment = self._alignment  # The callback may outlive this view.

        def use_pairs(pairs_by_file: Sequence[Sequence[WordPair] | None]) -> None:
            alignment.use_custom_pairs(pair for pairs in pairs_by_file for pair in pairs or ())

        self._dialogs.load_files(self.tr("Load pairs of words"), read_alignment_pairs, use_pairs)

    def _select_word(self, row: Sequence[str]) -> None:
        self._selection.select(row[0])


def _add_form_row(form: FormLayout, label_text: str, combo_box: ChoiceComboBox, button: QToolButton) -> None:
    field = QWidget()
    layout = create_row(combo_box, button, spacing=2, parent=field)
    layout.setStretch(0, 1)
    form.add_field(label_text, field, combo_box.accessibleName())
