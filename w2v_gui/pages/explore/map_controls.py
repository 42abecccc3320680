"""The rows above and below the word map."""

from PySide6.QtWidgets import QWidget

from w2v_engine.presentation.projection import describe_layout_quality
from w2v_engine.projection.coloring import ColoringMode
from w2v_engine.projection.options import DEFAULT_TSNE_WORD_COUNT, MAX_PERPLEXITY, MIN_PERPLEXITY, ProjectionMethod
from w2v_gui.controllers.projection import ProjectionController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.models.projection import ProjectionModel
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.choices import ChoiceComboBox, SegmentedControl
from w2v_gui.widgets.inputs import NumberSpinBox, create_line_edit
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_row

_MIN_MAP_WORDS = 20
_MAX_MAP_WORDS = 10**7


class MapOptionsBar(QWidget):
    def __init__(self, projection: ProjectionModel) -> None:
        super().__init__()
        self._projection = projection
        explanation = self.tr(
            "t-SNE keeps near words near. PCA shows all words along the two directions in which they differ most."
        )
        method_labels = {
            ProjectionMethod.TSNE: "t-SNE",
            ProjectionMethod.PCA: "PCA",
            ProjectionMethod.AXES: self.tr("Word axes"),
        }
        self.method_control = SegmentedControl(explanation, method_labels)
        self._tsne_controls = self._create_tsne_controls()
        self.axes_edit = create_line_edit(self.tr("Two words for the ends of an axis, or four for two axes"))
        self.axes_edit.setText(projection.axes_draft)
        coloring_labels = {
            ColoringMode.CLUSTER: self.tr("by cluster"),
            ColoringMode.FREQUENCY: self.tr("by frequency"),
            ColoringMode.WORD_LIST: self.tr("by my lists"),
        }
        self.coloring_combo_box = ChoiceComboBox(self.tr("Colour"), coloring_labels)
        self.coloring_combo_box.setMinimumContentsLength(10)
        layout = create_row(
            self.method_control,
            self._tsne_controls,
            self.axes_edit,
            STRETCH,
            PlainLabel(self.tr("Colour"), is_muted=True),
            self.coloring_combo_box,
            spacing=8,
            parent=self,
        )
        layout.setStretchFactor(self.axes_edit, 9)

        self.method_control.value_selected.connect(projection.set_method)
        self.word_count_box.valueChanged.connect(projection.set_max_words)
        self.perplexity_box.valueChanged.connect(projection.set_perplexity)
        self.axes_edit.textChanged.connect(projection.set_axes_draft)
        self.axes_edit.editingFinished.connect(projection.apply_axes_draft)
        self.coloring_combo_box.value_selected.connect(projection.set_coloring_mode)
        projection.options_changed.connect(self._update_controls)
        projection.coloring_changed.connect(self._update_controls)
        self._update_controls()

    def _create_tsne_controls(self) -> QWidget:
        self.word_count_box = NumberSpinBox(_MIN_MAP_WORDS, _MAX_MAP_WORDS, 1000, self.tr("words"))
        self.word_count_box.setFixedWidth(84)
        self.perplexity_box = NumberSpinBox(MIN_PERPLEXITY, MAX_PERPLEXITY, 5, self.tr("perplexity"))
        self.perplexity_box.setFixedWidth(58)
        controls = QWidget()
        create_row(
            PlainLabel(self.tr("words"), is_muted=True),
            self.word_count_box,
            PlainLabel(self.tr("perplexity"), is_muted=True),
            self.perplexity_box,
            parent=controls,
        )
        return controls

    def _update_controls(self) -> None:
        options = self._projection.options
        self.method_control.set_value(options.method)
        self.word_count_box.set_value(options.max_words or DEFAULT_TSNE_WORD_COUNT)
        self.perplexity_box.set_value(options.perplexity)
        self.coloring_combo_box.set_value(self._projection.coloring_mode)
        self._tsne_controls.setVisible(options.method == ProjectionMethod.TSNE)
        self.axes_edit.setVisible(options.method == ProjectionMethod.AXES)


class MapStatusBar(QWidget):
    def __init__(self, projection: ProjectionModel, controller: ProjectionController) -> None:
        super().__init__()
        self._projection = projection
        self._runner = controller.runner
        self.status_label = ElidedLabel(font_size=12, is_muted=True)
        self.stop_button = create_button(self.tr("Stop"), controller.stop_layout)
        self.create_list_button = create_button(self.tr("Make a list of these"), controller.create_list_from_subset)
        self.show_all_button = create_button(self.tr("Show all words"), projection.clear_subset)
        self.show_lists_button = create_button(self.tr("Show only my lists"), controller.show_listed_words)
        buttons = (self.stop_button, self.create_list_button, self.show_all_button, self.show_lists_button)
        layout = create_row(self.status_label, *buttons, parent=self)
        layout.setStretch(0, 1)
        layout.addStrut(self.stop_button.sizeHint().height())  # The map keeps its height when the buttons hide.

        projection.layout_changed.connect(self._update_controls)
        projection.subset_changed.connect(self._update_controls)
        projection.options_changed.connect(self._update_controls)
        self._runner.busy_changed.connect(self._update_controls)
        self._runner.progress_changed.connect(self._update_controls)
        self._update_controls()

    def _update_controls(self) -> None:
        is_tsne = self._projection.options.method == ProjectionMethod.TSNE
        subset = self._projection.subset
        self.stop_button.setVisible(is_tsne and self._runner.is_busy)
        self.create_list_button.setVisible(subset is not None and not subset.follows_lists)
        self.show_all_button.setVisible(subset is not None)
        self.show_lists_button.setVisible(subset is None)
        self.status_label.setText(self._describe_status())

    def _describe_status(self) -> str:
        if self._runner.is_busy:
            return self.tr("Laying out the words: {0:.0%}").format(self._runner.fraction_done)
        if self._projection.error_message is not None:
            return translate_message(self._projection.error_message)
        if self._projection.layout is not None:
            return translate_message(describe_layout_quality(self._projection.layout))
        return ""
