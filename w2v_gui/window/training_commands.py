"""The commands that start, resume, rename and remove runs, with their prompts."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox

from w2v_engine.models import Model, Run
from w2v_gui.controllers.context import AppContext
from w2v_gui.window.dialog_service import WindowDialogService

_MIN_RATE = 1e-6
_MAX_EPOCH_COUNT = 1000


class TrainingCommands(QObject):
    def __init__(self, context: AppContext, dialogs: WindowDialogService) -> None:
        super().__init__(dialogs)
        self._context = context
        self._launcher = dialogs.launcher

    def start_training(self) -> None:
        context = self._context
        metadata = context.project.corpus_metadata
        if metadata is None or context.training.is_busy:
            return
        context.notifications.clear()
        if context.reading.has_changed_options:
            context.reading.apply_and_train()
        else:
            context.dialogs.require_corpus(metadata, context.training.start_runs)

    def resume_run(self, run: Run) -> None:
        """Ask a diverged run for a lower learning rate, and a finished one for the number of extra epochs."""
        settings = run.settings
        suggested_rate = self._context.training.get_suggested_rate(run)
        if suggested_rate is not None:
            text = self.tr("{0} diverged at learning rate {1:g}. Resume it at:").format(run.name, settings.rate)
            limits = (_MIN_RATE, settings.rate)
            self._launcher.ask_decimal(text, suggested_rate, limits, lambda rate: self._train_run(run, rate=rate))
        elif run.history.is_finished:
            text = self.tr("{0} has had {1} epochs. How many more?").format(run.name, settings.epochs)
            max_extra_epochs = max(_MAX_EPOCH_COUNT - settings.epochs, 1)
            self._launcher.ask_integer(text, settings.epochs, max_extra_epochs, partial(self._train_run, run))
        else:
            self._train_run(run)

    def rename_model(self, model: Model) -> None:
        self._context.dialogs.ask_name(model.name, partial(self._context.project.rename_model, model))

    def remove_model(self, model: Model) -> None:
        text = self.tr("Remove the run {0}? This cannot be undone.").format(model.name)
        remove = partial(self._context.project.remove_model, model)
        self._launcher.ask_question(text, {QMessageBox.StandardButton.Yes: remove})

    def _train_run(self, run: Run, extra_epochs: int = 0, rate: float | None = None) -> None:
        resume = partial(self._context.training.resume_run, run, extra_epochs, rate)
        self._context.dialogs.require_corpus(run.corpus_metadata, resume)
