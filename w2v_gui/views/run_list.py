"""The project's models, each of which can be shown, hidden, renamed, resumed or removed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from w2v_engine.models import Model, Run
from w2v_engine.parameters import get_parameter, get_parameters
from w2v_engine.word2vec.settings import Settings
from w2v_gui.controllers.training import TrainingController
from w2v_gui.i18n.formatting import format_count, format_tooltip, format_value
from w2v_gui.models.project import ProjectModel
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.buttons import create_icon_button, set_button_icon
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row

_MAX_NAME_WIDTH = 125  # pixels


class ModelRow(QWidget):
    resume_requested = Signal(object)
    rename_requested = Signal(object)
    remove_requested = Signal(object)

    def __init__(self, model: Model, project: ProjectModel, training: TrainingController) -> None:
        super().__init__()
        self._model = model
        self._project = project
        self._training = training
        self.check_box = QCheckBox()
        color = get_theme().get_role_color(model.model_type)
        self.check_box.setStyleSheet(f"QCheckBox {{ color: {color.name()}; font-weight: bold }}")
        self.check_box.clicked.connect(self._set_model_visible)
        self.summary_label = ElidedLabel(font_size=12)
        self.state_label = ElidedLabel(font_size=12, is_muted=True)
        self.resume_button = create_icon_button("play", "", self._request_resume)
        self.rename_button = create_icon_button("pencil-outline", self.tr("Rename this run"), self._request_renaming)
        self.remove_button = create_icon_button("close", self.tr("Remove this run"), self._request_removal)
        buttons = (self.resume_button, self.rename_button, self.remove_button)
        name_row = create_row(self.check_box, STRETCH, *buttons, spacing=0)
        details = create_column(self.summary_label, self.state_label, margins=(20, 0, 0, 0), spacing=0)
        create_column(name_row, details, spacing=0, parent=self)

    def update_labels(self) -> None:
        model = self._model
        name = self.fontMetrics().elidedText(model.name, Qt.TextElideMode.ElideMiddle, _MAX_NAME_WIDTH)
        self.check_box.setText(name.replace("&", "&&"))  # A single & marks a mnemonic.
        self.check_box.setChecked(model in self._project.visible_models)
        self.summary_label.setText(self._summarize_model())
        self.resume_button.setVisible(isinstance(model, Run) and not self._training.is_training(model))
        if not isinstance(model, Run):
            self.state_label.setText(self.tr("Vectors only: {0:,} words").format(len(model.vectors)))
            return
        self.setToolTip(format_tooltip(_format_settings(model)))
        self.state_label.setText(self._describe_state(model))
        if model.history.is_finished:
            set_button_icon(self.resume_button, "playlist-plus", self.tr("Train this run for more epochs"))
        else:
            set_button_icon(self.resume_button, "play", self.tr("Go on training this run"))

    def _summarize_model(self) -> str:
        model = self._model
        dimensions = self.tr("dim {0}").format(model.vectors.dim)
        if not isinstance(model, Run):
            return dimensions
        preset = get_parameter(Settings, "preset").get_choice_label(model.settings.preset)
        architecture = get_parameter(Settings, "architecture").get_choice_label(model.settings.architecture)
        corpus_label = self._project.get_corpus_label(model.corpus_metadata)
        return f"{corpus_label} · {format_value(preset)}, {format_value(architecture)}, {dimensions}"

    def _describe_state(self, run: Run) -> str:
        history = run.history
        if self._training.is_training(run):
            return self.tr("Paused") if self._training.is_paused else self.tr("Training")
        if run in self._training.queued_runs:
            return self.tr("Waiting for its turn")
        if history.is_finished:
            speed = format_count(history.words_per_second)
            return self.tr("Done: {0:.1f} s of work, {1} words/s").format(history.sum_column("seconds"), speed)
        return self.tr("Stopped at epoch {0:.1f} of {1}").format(history.epochs_done, run.settings.epochs)

    def _set_model_visible(self, is_visible: bool) -> None:
        self._project.set_visible(self._model, is_visible)

    def _request_resume(self) -> None:
        self.resume_requested.emit(self._model)

    def _request_renaming(self) -> None:
        self.rename_requested.emit(self._model)

    def _request_removal(self) -> None:
        self.remove_requested.emit(self._model)


class RunListView(QFrame):
    resume_requested = Signal(object)  # the Run
    rename_requested = Signal(object)  # the Model
    remove_requested = Signal(object)  # the Model

    def __init__(self, project: ProjectModel, training: TrainingController) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PANEL)
        self._project = project
        self._training = training
        self.rows: dict[Model, ModelRow] = {}
        heading = PlainLabel(self.tr("Runs"), is_bold=True)
        self._empty_label = PlainLabel(self.tr("None yet. Press Train."), font_size=12, is_muted=True)
        self._layout = create_column(heading, self._empty_label, margins=(12, 8, 8, 10), spacing=4, parent=self)
        for signal in (
            project.models_changed,
            project.model_renamed,
            project.visibility_changed,
            project.corpus_changed,
            project.results_changed,
            training.state_changed,
        ):
            signal.connect(self._update_rows)
        self._update_rows()

    def _update_rows(self) -> None:
        for model in list(self.rows):
            if model not in self._project.models:
                row = self.rows.pop(model)
                row.hide()
                row.deleteLater()
        for model in self._project.models:
            if model not in self.rows:
                self._add_row(model)
            self.rows[model].update_labels()
        self._empty_label.setVisible(not self.rows)

    def _add_row(self, model: Model) -> None:
        row = ModelRow(model, self._project, self._training)
        row.resume_requested.connect(self.resume_requested)
        row.rename_requested.connect(self.rename_requested)
        row.remove_requested.connect(self.remove_requested)
        self.rows[model] = row
        self._layout.addWidget(row)


def _format_settings(run: Run) -> str:
    lines = [run.name, run.corpus_metadata.name]
    for parameter in get_parameters(Settings):
        lines.append(f"{parameter.name}: {getattr(run.settings, parameter.name)}")
    return "\n".join(lines)
