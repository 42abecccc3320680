"""Creates, starts, pauses and stops runs, and publishes their progress."""

from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.models import Model, Run
from w2v_engine.progress import Progress
from w2v_engine.training.trainer import DivergenceError
from w2v_engine.word2vec.settings import Objective
from w2v_engine.workflows.training import create_runs, set_learning_rate
from w2v_gui.controllers.diagnostics import post_diagnostics
from w2v_gui.controllers.trainer_pool import TrainerPool
from w2v_gui.controllers.training_status import StatusEstimator, TrainingStatus
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.notifications import NotificationModel
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.project_snapshot import create_snapshot
from w2v_gui.models.settings import SettingsModel

# Called on a worker as plan(corpus, overrides). Returns untrained runs.
type TrainingPlan = Callable[[Corpus, dict[str, Any]], list[Run]]


class TrainingController(QObject):
    state_changed = Signal()  # any of the properties
    run_finished = Signal(object)  # the Run whose threads have ended: it finished, failed or was stopped

    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, settings: SettingsModel, notifications: NotificationModel
    ) -> None:
        super().__init__()
        self._project = project
        self._settings = settings
        self._notifications = notifications
        self._pool = TrainerPool(settings)
        self._status_estimator = StatusEstimator()
        self._preparation_runner = scheduler.create_runner()
        self._suggested_rates: WeakKeyDictionary[Run, float] = WeakKeyDictionary()
        self._published_state = self._get_state()
        self._published_revisions = self._get_revisions()
        self._preparation_runner.busy_changed.connect(self._publish_state)
        settings.watch_mode_changed.connect(self._apply_watch_mode)
        project.replaced.connect(self.stop)
        project.models_changed.connect(self._stop_removed_runs)

    @property
    def active_runs(self) -> tuple[Run, ...]:
        """The runs that are training or paused."""
        return self._pool.active_runs

    @property
    def queued_runs(self) -> tuple[Run, ...]:
        """The runs of a sequential plan that have not started yet."""
        return self._pool.queued_runs

    @property
    def is_preparing(self) -> bool:
        """Whether a job is creating new runs."""
        return self._preparation_runner.is_busy

    @property
    def is_busy(self) -> bool:
        """Whether runs are being prepared, training or paused."""
        return self.is_preparing or bool(self.active_runs)

    @property
    def is_idle(self) -> bool:
        """Whether the controller is not busy and the threads of all stopped runs have ended."""
        return not (self.is_busy or self.queued_runs or self._pool.stopping_runs)

    @property
    def is_paused(self) -> bool:
        return self._pool.is_paused

    @property
    def is_running(self) -> bool:
        return bool(self.active_runs) and not self.is_paused

    @property
    def is_full_speed(self) -> bool:
        """Whether views should refresh rarely, to leave the cores to the trainers."""
        return self.is_running and not self._settings.is_watch_mode

    def is_training(self, model: Model | None) -> bool:
        """Return whether `model` is in `active_runs`."""
        return model in self.active_runs

    def get_status(self) -> TrainingStatus:
        """Measure the progress of `active_runs`, which must not be empty."""
        return self._status_estimator.estimate_status(self.active_runs, self._pool.token_count)

    def get_suggested_rate(self, run: Run) -> float | None:
        """Return a lower learning rate if `run` has diverged."""
        return self._suggested_rates.get(run)

    def start_runs(
        self, plan: TrainingPlan | None = None, is_sequential: bool = False, *, marks_saved: bool = False
    ) -> None:
        """Train the runs of `plan`, or one for each selected objective, on `project.corpus`. Earlier runs are hidden.

        With `marks_saved` the runs are no modification of the project: opening the sample again reproduces them.
        """
        corpus = self._project.corpus
        assert corpus is not None
        if plan is None:
            plan = partial(_create_default_runs, self._settings.objectives)

        def start_trainers(runs: list[Run]) -> None:
            self._pool.start_runs(runs, corpus, is_sequential)
            self._project.add_models(runs, hide_others=True)
            if marks_saved:
                self._project.mark_saved(None, create_snapshot(runs).ignore_revisions())
            self._publish_state()

        self._preparation_runner.submit(partial(_prepare_runs, plan, corpus, self._settings.overrides), start_trainers)

    def resume_run(self, run: Run, extra_epochs: int = 0, rate: float | None = None) -> None:
        """Train a stopped run to its end, or a finished one for `extra_epochs`. Its corpus must be loaded."""
        if run not in self._project.models or self.is_training(run):
            return
        corpus = self._project.get_corpus(run)
        assert corpus is not None
        if rate is not None:
            set_learning_rate(run, rate)
        if extra_epochs:
            run.add_epochs(extra_epochs)
        self._suggested_rates.pop(run, None)
        try:
            self._pool.add_run(run, corpus)
        except UserError as error:  # The saved run does not fit its corpus.
            self._notifications.report_error(error)
        self._project.set_visible(run, True)
        self._project.notify_results_changed()
        self._publish_state()

    def toggle_pause(self) -> None:
        if self.is_paused:
            self._pool.resume()
        else:
            self._pool.pause()
        self._publish_state()

    def stop(self) -> None:
        self._preparation_runner.cancel()
        self._pool.stop_all()
        self._publish_state()

    def shut_down(self) -> None:
        """Stop all runs, and block until their threads have ended."""
        self._pool.stop_all()
        self._pool.wait()

    def publish_revisions(self) -> None:
        """Emit signals for whatever the trainer threads have done since the last call."""
        ended_runs = self._pool.collect_ended_runs()
        revisions = self._get_revisions()
        if revisions != self._published_revisions:
            self._published_revisions = revisions
            self._project.notify_revision_changed()
        self._publish_state()
        for run, error in ended_runs:
            self._report_outcome(run, error)
            self.run_finished.emit(run)

    def _report_outcome(self, run: Run, error: Exception | None) -> None:
        if isinstance(error, DivergenceError):
            self._suggested_rates[run] = error.suggested_rate
        if isinstance(error, UserError):
            self._notifications.append(error.message, run.name)
        elif error:
            self._notifications.report_error(error)
        elif run in self._project.models:
            post_diagnostics(run, self._notifications)

    def _apply_watch_mode(self) -> None:
        self._pool.apply_watch_mode()
        self._publish_state()

    def _stop_removed_runs(self) -> None:
        for run in (*self.active_runs, *self.queued_runs):
            if run not in self._project.models:
                self._pool.stop_run(run)
        self._publish_state()

    def _get_revisions(self) -> list[int]:
        return [run.revision for run in self._project.runs]

    def _get_state(self) -> object:
        run_groups = (self.active_runs, self.queued_runs, self._pool.stopping_runs)
        return run_groups, self.is_preparing, self.is_paused, self.is_full_speed

    def _publish_state(self) -> None:
        state = self._get_state()
        if state != self._published_state:
            self._published_state = state
            self._status_estimator.reset()
            self.state_changed.emit()


def _create_default_runs(objectives: tuple[Objective, ...], corpus: Corpus, overrides: dict[str, Any]) -> list[Run]:
    return create_runs(corpus, objectives, overrides)


def _prepare_runs(plan: TrainingPlan, corpus: Corpus, overrides: dict[str, Any], progress: Progress) -> list[Run]:
    runs = plan(corpus, overrides)
    for run in runs:
        progress(0)
        run.record_replay()
        run.query_parser.build_index()
    return runs
