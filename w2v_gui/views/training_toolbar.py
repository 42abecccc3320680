"""Starts, pauses and stops training, and shows its progress."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from w2v_engine.parameters import get_parameter
from w2v_engine.word2vec.settings import Objective, Settings
from w2v_gui.controllers.training import TrainingController
from w2v_gui.controllers.training_status import TrainingStatus
from w2v_gui.i18n.formatting import format_count, format_duration, translate_message
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.settings import SettingsModel
from w2v_gui.style.icons import get_icon
from w2v_gui.style.roles import StyleRole
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.buttons import create_button, create_icon_button, set_button_icon
from w2v_gui.widgets.choices import SegmentedControl
from w2v_gui.widgets.labels import ElidedLabel
from w2v_gui.widgets.layouts import create_column, create_row

_STATUS_INTERVAL_MS = 250
_PROGRESS_STEPS = 1000


class TrainingToolbar(QWidget):
    train_requested = Signal()

    def __init__(self, project: ProjectModel, settings: SettingsModel, training: TrainingController) -> None:
        super().__init__()
        self._project = project
        self._settings = settings
        self._training = training

        self.objective_control = SegmentedControl(
            translate_message(get_parameter(Settings, "objective").help),
            {(Objective.HS,): "HS", (Objective.NS,): "NS", (Objective.HS, Objective.NS): self.tr("Both")},
        )
        self.objective_control.value_selected.connect(settings.set_objectives)
        self.train_button = create_button(self.tr("Train"), self.train_requested.emit, StyleRole.PRIMARY)
        self.train_button.setIcon(get_icon("play", get_theme().accent_text))
        self.pause_button = create_icon_button("pause", self.tr("Pause"), training.toggle_pause)
        self.stop_button = create_icon_button("stop", self.tr("Stop"), training.stop)
        self.speed_control = SegmentedControl(
            self.tr("Watch stretches a short run to about 15 seconds. It learns the same either way."),
            {True: self.tr("Watch"), False: self.tr("Full speed")},
        )
        self.speed_control.value_selected.connect(settings.set_watch_mode)
        self.status_label = ElidedLabel(font_size=12)
        self.progress_bar = QProgressBar()
        self.progress_bar.setRange(0, _PROGRESS_STEPS)
        self.progress_bar.setTextVisible(False)
        self.progress_bar.setAccessibleName(self.tr("Progress of training"))

        status_layout = create_column(self.status_label, self.progress_bar, spacing=1, margins=(8, 0, 8, 2))
        controls = (self.objective_control, self.train_button, self.pause_button, self.stop_button, self.speed_control)
        layout = create_row(*controls, status_layout, parent=self)
        layout.setStretchFactor(status_layout, 1)

        self._status_timer = QTimer(self, singleShot=True)
        self._status_timer.timeout.connect(self._update_status)
        project.revision_changed.connect(self._schedule_status_update)
        project.visibility_changed.connect(self._update_controls)
        settings.changed.connect(self._update_controls)
        settings.watch_mode_changed.connect(self._update_controls)
        training.state_changed.connect(self._update_controls)
        self._update_controls()

    def _update_controls(self) -> None:
        training = self._training
        self.objective_control.set_value(self._settings.objectives)
        self.speed_control.set_value(self._settings.is_watch_mode)
        self.train_button.setEnabled(not training.is_busy and self._project.corpus_metadata is not None)
        self.pause_button.setEnabled(bool(training.active_runs))
        self.stop_button.setEnabled(training.is_busy)
        if training.is_paused:
            set_button_icon(self.pause_button, "play", self.tr("Resume"))
        else:
            set_button_icon(self.pause_button, "pause", self.tr("Pause"))
        if training.is_running:
            self._status_timer.start(0)  # Measuring once per signal of one event would give an absurd speed.
        else:
            self._update_status()

    def _schedule_status_update(self) -> None:
        if not self._status_timer.isActive():
            self._status_timer.start(_STATUS_INTERVAL_MS)

    def _update_status(self) -> None:
        if self._training.active_runs:
            status = self._training.get_status()
            fraction_done = status.fraction_done
            text = self._describe_progress(status)
        elif self._training.is_preparing:
            fraction_done = 0.0
            text = self.tr("Getting ready")
        else:
            fraction_done = min((run.history.fraction_done for run in self._project.visible_runs), default=0.0)
            text = self._describe_idle_state(fraction_done)
        self.status_label.setText(text)
        self.progress_bar.setValue(round(_PROGRESS_STEPS * fraction_done))

    def _describe_progress(self, status: TrainingStatus) -> str:
        epoch_text = self.tr("Epoch {0} of {1}").format(status.epoch, status.epoch_count)
        if self._training.is_paused:
            return epoch_text + self.tr(", paused")
        if status.remaining_seconds is not None:
            speed = format_count(status.words_per_second)
            remaining_time = format_duration(status.remaining_seconds)
            return epoch_text + self.tr(", {0} words/s, {1} left").format(speed, remaining_time)
        if status.fraction_done == 0:
            return self.tr("Getting ready. The first time, this compiles the trainer.")
        return epoch_text

    def _describe_idle_state(self, fraction_done: float) -> str:
        if fraction_done == 1:
            return self.tr("Done. Change a setting and train again to compare.")
        if fraction_done > 0:
            return self.tr("Stopped")
        if self._project.corpus_metadata is None:
            return self.tr("Open a text to train on it")
        return self.tr("Ready to train")
