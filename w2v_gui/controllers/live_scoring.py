"""Scores the perplexity curves of training runs, whichever page is shown."""

from collections import deque
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run
from w2v_engine.workflows.comparison import LivePerplexityScorer, start_live_scoring
from w2v_gui.controllers.time_budget import TimeBudget
from w2v_gui.controllers.training import TrainingController, TrainingPlan
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel

# At full speed the scorer idles for this multiple of its last job's duration, which costs training under 5%.
_FULL_SPEED_IDLE_FACTOR = 20


class _ScoredRun(NamedTuple):
    run: Run
    scorer: LivePerplexityScorer


class LiveScoringController(QObject):
    busy_changed = Signal()

    def __init__(self, scheduler: JobScheduler, project: ProjectModel, training: TrainingController) -> None:
        super().__init__()
        self._project = project
        self._training = training
        self._report_error = scheduler.default_on_error
        self._runner = scheduler.create_runner()
        self._budget = TimeBudget()
        self._scored_runs: deque[_ScoredRun] = deque()  # A worker appends to it, so iterate over a copy.
        self._update_timer = QTimer(self, singleShot=True)
        self._update_timer.timeout.connect(self._score_next_snapshot)
        self._runner.busy_changed.connect(self.busy_changed)
        for signal in (self.busy_changed, project.revision_changed, project.models_changed, training.state_changed):
            signal.connect(self._schedule_update)

    @property
    def has_work(self) -> bool:
        """Whether a snapshot is being scored or waiting."""
        return self._runner.is_busy or self._find_pending_run() is not None

    def wrap_plan(self, plan: TrainingPlan) -> TrainingPlan:
        """Return a plan whose runs record their perplexity curves, and restart the time budget."""
        self._budget = TimeBudget()
        scored_runs = self._scored_runs  # The plan runs on a worker, and must not reference this QObject.

        def create_scored_runs(corpus: Corpus, overrides: dict[str, Any]) -> list[Run]:
            runs = plan(corpus, overrides)
            scored_runs.extend([_ScoredRun(run, start_live_scoring(run, corpus)) for run in runs])
            return runs

        return create_scored_runs

    def _schedule_update(self) -> None:
        if self._scored_runs:
            self._update_timer.start(0)

    def _find_pending_run(self) -> _ScoredRun | None:
        return next((entry for entry in list(self._scored_runs) if entry.scorer.has_pending), None)

    def _score_next_snapshot(self) -> None:
        self._detach_removed_runs()
        entry = self._find_pending_run()
        if entry is None or self._runner.is_busy:
            return
        delay_ms = self._budget.get_delay_ms(_FULL_SPEED_IDLE_FACTOR if self._training.is_full_speed else 0)
        if delay_ms > 0:
            self._update_timer.start(delay_ms)
            return
        self._runner.submit(
            self._budget.wrap_job(lambda _: entry.scorer.score_next()),
            lambda _: self._project.notify_results_changed(),
            partial(self._handle_error, entry),
        )

    def _handle_error(self, entry: _ScoredRun, error: Exception) -> None:
        self._detach_run(entry)  # Otherwise the same snapshot would fail forever.
        self._report_error(error)

    def _detach_removed_runs(self) -> None:
        if self._training.is_preparing:  # The new runs are not in the project yet.
            return
        for entry in list(self._scored_runs):
            if entry.run not in self._project.models:
                self._detach_run(entry)

    def _detach_run(self, entry: _ScoredRun) -> None:
        if entry in self._scored_runs:
            self._scored_runs.remove(entry)
            entry.scorer.detach()
            self.busy_changed.emit()
