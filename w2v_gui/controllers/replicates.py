"""Trains the compared runs again with other seeds, to measure how much of a difference is due to the seed."""

from collections.abc import Mapping
from functools import partial
from typing import Any
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

from w2v_engine.comparison.options import DEFAULT_SEED_COUNT
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run
from w2v_engine.progress import Progress, split_progress
from w2v_engine.workflows.comparison import measure_run, needs_replicates
from w2v_gui.controllers.training import TrainingPlan
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.settings import SettingsModel

_CANCELLED_JOB_CHECK_MS = 50


class ReplicateController(QObject):
    """Holds the requests. `ComparisonController` decides when they run."""

    state_changed = Signal()  # the requests, or `is_running`
    progress_changed = Signal()

    def __init__(self, scheduler: JobScheduler, project: ProjectModel, settings: SettingsModel) -> None:
        super().__init__()
        self._project = project
        self._settings = settings
        self._report_error = scheduler.default_on_error
        self._runner = scheduler.create_runner()
        self._requested_runs: WeakSet[Run] = WeakSet()
        self._replicate_counts = self._count_replicates()
        self._cancelled_job_timer = QTimer(self, singleShot=True, interval=_CANCELLED_JOB_CHECK_MS)
        self._cancelled_job_timer.timeout.connect(self._publish_replicates)
        self._runner.busy_changed.connect(self.state_changed)
        self._runner.progress_changed.connect(self.progress_changed)
        self.state_changed.connect(self._publish_replicates)
        self.progress_changed.connect(self._publish_replicates)
        project.visibility_changed.connect(self._suspend_if_hidden)

    @property
    def is_running(self) -> bool:
        return self._runner.is_busy

    @property
    def fraction_done(self) -> float:
        return self._runner.fraction_done

    @property
    def has_eligible_runs(self) -> bool:
        """Whether a visible, finished run with a loaded corpus lacks replicates."""
        return bool(self._get_eligible_corpora())

    @property
    def has_work(self) -> bool:
        return self.is_running or bool(self._get_requested_corpora())

    def wrap_plan(self, plan: TrainingPlan) -> TrainingPlan:
        """Return a plan that requests replicates of its runs."""
        requested_runs = self._requested_runs  # The plan runs on a worker, and must not reference this QObject.

        def create_requested_runs(corpus: Corpus, overrides: dict[str, Any]) -> list[Run]:
            runs = plan(corpus, overrides)
            requested_runs.update(runs)
            return runs

        return create_requested_runs

    def request_visible_runs(self) -> None:
        self._requested_runs.update(self._get_eligible_corpora())
        self.state_changed.emit()

    def discard_request(self, run: Run) -> None:
        self._requested_runs.discard(run)

    def cancel_requests(self) -> None:
        """The replicates that have finished are kept."""
        self._requested_runs.clear()
        self._runner.cancel()
        self.state_changed.emit()

    def start_job(self) -> None:
        """Do nothing if a job is running or no eligible run is requested."""
        corpus_by_run = self._get_requested_corpora()
        if corpus_by_run and not self.is_running:
            self._runner.submit(
                partial(_train_replicates, corpus_by_run, self._settings.thread_count),
                on_error=partial(self._handle_error, list(corpus_by_run)),
            )

    def suspend_job(self) -> None:
        """Cancel the job but keep the requests, so that `start_job` continues it."""
        self._runner.cancel()

    def _get_eligible_corpora(self) -> dict[Run, Corpus]:
        corpus_by_run = {}
        for run in self._project.visible_runs:
            corpus = self._project.get_corpus(run)
            if corpus is not None and needs_replicates(run):
                corpus_by_run[run] = corpus
        return corpus_by_run

    def _get_requested_corpora(self) -> dict[Run, Corpus]:
        return {run: corpus for run, corpus in self._get_eligible_corpora().items() if run in self._requested_runs}

    def _suspend_if_hidden(self) -> None:
        if not any(run in self._requested_runs for run in self._project.visible_runs):
            self.suspend_job()

    def _handle_error(self, runs: list[Run], error: Exception) -> None:
        self._requested_runs.difference_update(runs)
        self._report_error(error)

    def _count_replicates(self) -> list[int]:
        return [len(run.replicates) for run in self._project.runs]

    def _publish_replicates(self) -> None:
        if self._runner.has_thread and not self.is_running:
            self._cancelled_job_timer.start()  # A cancelled job can still store a replicate, and emits no signal.
        replicate_counts = self._count_replicates()
        if replicate_counts != self._replicate_counts:
            self._replicate_counts = replicate_counts
            self._project.notify_results_changed()


def _train_replicates(corpus_by_run: Mapping[Run, Corpus], thread_count: int | None, progress: Progress) -> None:
    for index, (run, corpus) in enumerate(corpus_by_run.items()):
        measure_run(run, corpus, DEFAULT_SEED_COUNT, thread_count, split_progress(progress, index, len(corpus_by_run)))
