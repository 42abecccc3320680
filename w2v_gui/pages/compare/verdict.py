"""The controls that start a comparison, and its result as sentences."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame

from w2v_engine.comparison.options import get_sweepable_parameters
from w2v_engine.workflows.comparison import export_report
from w2v_gui.controllers.comparison import ComparisonController
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.controllers.training import TrainingController
from w2v_gui.i18n.formatting import format_tooltip, translate_message
from w2v_gui.models.comparison import ComparisonModel
from w2v_gui.models.project import ProjectModel
from w2v_gui.style.icons import get_icon
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row, create_scroll_area

_VERDICT_HEIGHT = 98  # pixels for five lines


class VerdictView(QFrame):
    def __init__(
        self,
        project: ProjectModel,
        training: TrainingController,
        dialogs: DialogService,
        comparison: ComparisonModel,
        controller: ComparisonController,
    ) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PANEL)
        self._project = project
        self._training = training
        self._dialogs = dialogs
        self._comparison = comparison
        self._controller = controller

        control_row = self._create_controls()
        self.status_label = ElidedLabel(font_size=12, is_muted=True)
        heading_row = create_row(PlainLabel(self.tr("Verdict"), is_bold=True), self.status_label, spacing=8)
        heading_row.setStretchFactor(self.status_label, 1)
        self.verdict_label = PlainLabel(has_word_wrap=True)
        self.verdict_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        scroll_area = create_scroll_area(create_column(self.verdict_label, STRETCH))
        scroll_area.setFixedHeight(_VERDICT_HEIGHT)
        create_column(control_row, heading_row, scroll_area, margins=(12, 10, 12, 6), spacing=5, parent=self)

        self.parameter_combo_box.value_selected.connect(comparison.set_sweep_parameter)
        self.values_edit.textChanged.connect(comparison.set_sweep_text)
        self.values_edit.returnPressed.connect(self.sweep_button.click)
        comparison.sweep_changed.connect(self._update_sweep)
        comparison.result_changed.connect(self._update_verdict)
        project.visibility_changed.connect(self._update_verdict)
        training.state_changed.connect(self._update_status)
        controller.state_changed.connect(self._update_status)
        controller.replicates.state_changed.connect(self._update_status)
        controller.replicates.progress_changed.connect(self._update_status)
        self._update_sweep()
        self._update_verdict()

    def _create_controls(self) -> QBoxLayout:
        controller = self._controller
        self.train_pair_button = create_button(self.tr("Compare HS and NS"), controller.train_pair, StyleRole.PRIMARY)
        self.train_pair_button.setIcon(get_icon("play", get_theme().accent_text))
        self.train_pair_button.setToolTip(
            format_tooltip(self.tr("Train both on the same text, seed and held-out sentences."))
        )
        labels = {parameter.name: translate_message(parameter.label) for parameter in get_sweepable_parameters()}
        self.parameter_combo_box = ChoiceComboBox(self.tr("The setting to vary"), labels)
        self.parameter_combo_box.setSizeAdjustPolicy(ChoiceComboBox.SizeAdjustPolicy.AdjustToContents)
        self.values_edit = create_line_edit(self.tr("Values to try"))
        self.values_edit.setFixedWidth(150)
        self.sweep_button = create_button(self.tr("Run them"), controller.train_sweep)
        self.replicate_button = create_button("", self._toggle_replicates)
        self.replicate_button.setToolTip(
            format_tooltip(self.tr("Train each run again with two other seeds, to see how much is chance."))
        )
        self.report_button = create_button(self.tr("Report…"), self._export_report)
        return create_row(
            self.train_pair_button,
            PlainLabel(self.tr("or vary"), is_muted=True),
            self.parameter_combo_box,
            self.values_edit,
            self.sweep_button,
            STRETCH,
            self.replicate_button,
            self.report_button,
            spacing=8,
        )

    def _update_sweep(self) -> None:
        self.parameter_combo_box.set_value(self._comparison.sweep_parameter_name)
        if self.values_edit.text() != self._comparison.sweep_text:
            self.values_edit.setText(self._comparison.sweep_text)

    def _update_verdict(self) -> None:
        result = self._comparison.result
        if len(self._project.visible_models) < 2:
            text = self.tr("Press Compare HS and NS, or tick two or more runs in the list.")
        elif result is None:
            text = ""
        else:
            text = "\n".join("•  " + translate_message(sentence) for sentence in result.verdict)
        self.verdict_label.setText(text)
        self._update_status()

    def _update_status(self) -> None:
        replicates = self._controller.replicates
        is_training = self._training.is_busy
        can_train = self._project.corpus_metadata is not None and not is_training
        self.train_pair_button.setEnabled(can_train)
        self.sweep_button.setEnabled(can_train)
        if replicates.is_running:
            self.replicate_button.setText(self.tr("Stop measuring"))
        else:
            self.replicate_button.setText(self.tr("Measure the noise"))
        self.replicate_button.setEnabled(replicates.is_running or (replicates.has_eligible_runs and not is_training))
        result = self._comparison.result
        has_verdict = result is not None and result.findings is not None
        self.report_button.setEnabled(has_verdict and self._controller.is_up_to_date)
        self.status_label.setText(self._get_status_text())

    def _get_status_text(self) -> str:
        replicates = self._controller.replicates
        if replicates.is_running:
            template = self.tr("So far. Training with other seeds to measure the noise: {0:.0%}")
            return template.format(replicates.fraction_done)
        if self._training.is_busy:
            return self.tr("So far. Training goes on.")
        if self._controller.is_up_to_date:
            return ""
        return self.tr("Measuring…")

    def _toggle_replicates(self) -> None:
        replicates = self._controller.replicates
        if replicates.is_running:
            replicates.cancel_requests()
        else:
            replicates.request_visible_runs()

    def _export_report(self) -> None:
        result = self._comparison.result
        if result is None:
            return
        file_types = {self.tr("Web page (*.html)"): ".html", **self._dialogs.get_table_file_types()}
        self._dialogs.export_file(
            self.tr("comparison"),
            file_types,
            lambda path, sources, _: export_report(path, result, sources, translate_message),
        )
