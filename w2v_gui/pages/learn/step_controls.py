"""The controls of the step inspector: the model, the sentence, the word to predict and the stage."""

from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from w2v_engine.lessons.step_stages import StageKind
from w2v_engine.models import Run
from w2v_engine.presentation.step_explanation import STAGE_TITLES
from w2v_engine.word2vec.settings import Architecture
from w2v_gui.controllers.step_inspector import StepInspectorController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.models.project import ProjectModel
from w2v_gui.pages.learn.controls import create_bound_line_edit
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.buttons import create_button, create_icon_button
from w2v_gui.widgets.choices import ChoiceComboBox, SegmentedControl
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import create_column, create_row

_ARCHITECTURE_LABELS = {Architecture.CBOW: "CBOW", Architecture.SKIPGRAM: "Skip-gram"}
_MAX_WORD_LABEL_LENGTH = 10


class StepControls(QFrame):
    def __init__(self, controller: StepInspectorController, project: ProjectModel) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PANEL)
        self._controller = controller
        self._model = controller.model
        self._project = project
        rows = (self._create_example_row(), self._create_word_row(), self._create_stage_row())
        create_column(*rows, margins=(12, 8, 10, 8), parent=self)
        for signal in (self._model.changed, project.models_changed, project.results_changed):
            signal.connect(self._update_controls)
        self._update_controls()

    def _create_example_row(self) -> QBoxLayout:
        controller = self._controller
        self.model_combo_box = ChoiceComboBox(self.tr("The model to examine"))
        self.model_combo_box.setMinimumContentsLength(13)
        self.model_combo_box.value_selected.connect(controller.select_run)
        self.architecture_control = SegmentedControl(self.tr("Model"), _ARCHITECTURE_LABELS)
        self.architecture_control.value_selected.connect(controller.select_tiny_model)
        self.line_edit = create_bound_line_edit(self.tr("Type a sentence, and press Enter"), self._model.sentence_input)
        self.line_edit.returnPressed.connect(self._load_typed_sentence)
        self.next_example_button = create_icon_button(
            "shuffle-variant", self.tr("Take another sentence"), controller.load_next_example
        )
        self.reset_button = create_icon_button(
            "restore", self.tr("Start again from a fresh copy"), controller.reset_weights
        )
        row = create_row(
            self.model_combo_box, self.architecture_control, self.line_edit, self.next_example_button, self.reset_button
        )
        row.setStretchFactor(self.line_edit, 1)
        return row

    def _create_word_row(self) -> QBoxLayout:
        self.center_control = SegmentedControl(self.tr("The word to predict"))
        # A long sentence shrinks the buttons, and does not widen the window.
        self.center_control.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.center_control.setMinimumWidth(1)
        self.center_control.value_selected.connect(self._model.set_center_index)
        self.context_combo_box = ChoiceComboBox(self.tr("The context word that predicts"))
        self.context_combo_box.setMinimumContentsLength(9)
        self.context_combo_box.value_selected.connect(self._model.set_context_index)
        self.notice_label = ElidedLabel(font_size=12, is_muted=True)
        caption = PlainLabel(self.tr("Predict"), is_muted=True)
        row = create_row(caption, self.center_control, self.context_combo_box, self.notice_label)
        row.setStretchFactor(self.notice_label, 1)
        return row

    def _create_stage_row(self) -> QBoxLayout:
        model = self._model
        self.back_button = create_button(self.tr("Step back"), lambda: model.move_by_stages(-1))
        self.forward_button = create_button(self.tr("Step forward"), lambda: model.move_by_stages(1), StyleRole.PRIMARY)
        self.stage_label = ElidedLabel(is_bold=True)
        self.apply_button = create_button(self.tr("Apply update"), model.apply_step)
        self.epoch_button = create_button(self.tr("Train an epoch"), self._controller.train_epoch)
        row = create_row(
            self.back_button, self.forward_button, self.stage_label, self.apply_button, self.epoch_button, spacing=8
        )
        row.setStretchFactor(self.stage_label, 1)
        return row

    def _load_typed_sentence(self) -> None:
        self._controller.load_sentence(self._model.sentence_input.text)

    def _update_controls(self) -> None:
        self._update_example_row()
        self._update_word_row()
        self._update_stage_row()

    def _update_example_row(self) -> None:
        labels: dict[Run | None, str] = {None: self.tr("Tiny 2D model")}
        for run in self._project.runs:
            labels[run] = self.tr("A copy of {0}").format(run.name)
        self.model_combo_box.set_options(labels)
        self.model_combo_box.set_value(self._model.run)
        self.architecture_control.set_value(self._model.architecture)
        self.architecture_control.setEnabled(self._model.run is None)

    def _update_word_row(self) -> None:
        model = self._model
        self.center_control.set_options(
            {index: word[:_MAX_WORD_LABEL_LENGTH] for index, word in enumerate(model.sentence)}
        )
        self.context_combo_box.setVisible(model.architecture == Architecture.SKIPGRAM and bool(model.steps))
        if model.unknown_words:
            self.notice_label.setText(self.tr("Not in the vocabulary: {0}").format(", ".join(model.unknown_words)))
        else:
            self.notice_label.setText("")
        if not model.steps:
            return
        inspected = next(iter(model.steps.values()))  # All steps have the same context.
        context_words = [inspected.simulator.vocabulary.words[word_id] for word_id in inspected.step.context_ids]
        self.center_control.set_value(model.center_index)
        self.context_combo_box.set_options(
            {index: self.tr("from {0}").format(word) for index, word in enumerate(context_words)}
        )
        self.context_combo_box.set_value(model.context_index)

    def _update_stage_row(self) -> None:
        model = self._model
        has_steps = bool(model.steps)
        self.back_button.setEnabled(model.stage_index > 0)
        self.forward_button.setEnabled(model.stage_index < model.stage_count - 1)
        self.apply_button.setEnabled(has_steps)
        self.epoch_button.setEnabled(has_steps and model.run is None)
        self.stage_label.setText(self._describe_stage() if has_steps else "")

    def _describe_stage(self) -> str:
        model = self._model
        title = translate_message(STAGE_TITLES[model.stage.kind])
        if model.stage.kind == StageKind.DECISION:
            title += f" {model.stage.decision_index + 1}"
        description = self.tr("{0} of {1}: {2}").format(model.stage_index + 1, model.stage_count, title)
        if model.applied_step_count > 0:
            description += self.tr(" (steps taken: {0:,})").format(model.applied_step_count)
        return description
