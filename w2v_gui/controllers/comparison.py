"""Starts comparisons, and measures the visible models in the time that training leaves."""

from functools import partial
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

from w2v_engine.comparison.options import Sweep, parse_sweep
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.workflows.comparison import (
    compare_models,
    have_same_examples,
    measure_run,
    needs_final_score,
    plan_comparison,
)
from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.live_scoring import LiveScoringController
from w2v_gui.controllers.replicates import ReplicateController
from w2v_gui.controllers.time_budget import TimeBudget
from w2v_gui.controllers.training import TrainingPlan
from w2v_gui.models.comparison import CompareSection, ComparisonModel, get_measurement_revision
from w2v_gui.models.navigation import PageName

# During training, the idle time between two comparisons is this multiple of the last one's duration.
_FULL_SPEED_IDLE_FACTOR = 120
_WATCH_MODE_IDLE_FACTOR = 2


class ComparisonController(QObject):
    """Final scores, replicates and comparisons start only while the Compare page is the current page."""

    state_changed = Signal()  # `is_up_to_date` may have changed

    def __init__(self, context: AppContext, comparison: ComparisonModel) -> None:
        super().__init__()
        self._context = context
        self._project = context.project
        self._training = context.training
        self._comparison = comparison
        self.replicates = ReplicateController(context.scheduler, context.project, context.settings)
        self._live_scoring = LiveScoringController(context.scheduler, context.project, context.training)
        self._scoring_runner = context.scheduler.create_runner()
        self._comparison_runner = context.scheduler.create_runner()
        self._budget = TimeBudget()
        self._failed_runs: WeakSet[Run] = WeakSet()
        self._rescored_runs: WeakSet[Run] = WeakSet()
        self._submitted_revision: object = None

        self._update_timer = QTimer(self, singleShot=True)
        self._update_timer.timeout.connect(self._start_due_jobs)
        context.project.visibility_changed.connect(self._discard_result)
        context.project.model_renamed.connect(self._discard_result)  # Its findings hold the names.
        context.training.state_changed.connect(self._suspend_replicates_for_training)
        for signal in (
            context.navigation.page_changed,
            context.project.visibility_changed,
            context.project.model_renamed,
            context.project.corpus_changed,
            context.project.revision_changed,
            context.project.results_changed,
            context.training.state_changed,
            comparison.evaluation_sets_changed,
            self.replicates.state_changed,
            self._live_scoring.busy_changed,
            self._scoring_runner.busy_changed,
            self._comparison_runner.busy_changed,
        ):
            signal.connect(self._schedule_update)
        self._schedule_update()

    @property
    def is_up_to_date(self) -> bool:
        """Whether the result describes the visible models as they are, and nothing is left to measure."""
        if not self._training.is_idle or self._scoring_runner.is_busy or self._comparison_runner.is_busy:
            return False
        if self._live_scoring.has_work or self.replicates.has_work or self._find_unscored_run() is not None:
            return False
        return self._submitted_revision == self._get_revision()

    def train_pair(self) -> None:
        """Train HS and NS together, and then their replicates."""
        metadata = self._project.corpus_metadata
        if metadata is not None:
            self._context.dialogs.require_corpus(metadata, self._start_pair)

    def train_sweep(self) -> None:
        """Train a run for each sweep value, one after another at full speed. Invalid values post an error."""
        metadata = self._project.corpus_metadata
        if metadata is None:
            return
        try:
            sweep = parse_sweep(self._comparison.sweep_parameter_name, self._comparison.sweep_text)
        except UserError as error:
            self._context.notifications.report_error(error)
            return
        self._comparison.set_section(CompareSection.QUALITY)
        self._context.dialogs.require_corpus(metadata, partial(self._start_sweep, sweep))

    def _start_pair(self) -> None:
        self._start_runs(self.replicates.wrap_plan(plan_comparison), is_sequential=False)

    def _start_sweep(self, sweep: Sweep) -> None:
        settings = self._context.settings
        settings.set_watch_mode(False)
        self._start_runs(partial(plan_comparison, sweep=sweep, objectives=settings.objectives), is_sequential=True)

    def _start_runs(self, plan: TrainingPlan, *, is_sequential: bool) -> None:
        self._budget = TimeBudget()
        self._training.start_runs(self._live_scoring.wrap_plan(plan), is_sequential)

    def _schedule_update(self) -> None:
        """Several signals within one event cause one update."""
        if self._context.navigation.page == PageName.COMPARE:
            self._update_timer.start(0)
        else:
            self._update_timer.stop()

    def _start_due_jobs(self) -> None:
        if self._training.is_idle and not self._live_scoring.has_work and not self._scoring_runner.is_busy:
            run = self._find_unscored_run()
            if run is None:
                self.replicates.start_job()
            else:
                self._start_final_scoring(run)
        self._start_comparison_if_due()
        self.state_changed.emit()

    def _suspend_replicates_for_training(self) -> None:
        if self._training.is_running or self._training.is_preparing:
            self.replicates.suspend_job()

    def _find_unscored_run(self) -> Run | None:
        runs = self._project.visible_runs
        for run in runs:
            if run in self._failed_runs or self._project.get_corpus(run) is None:
                continue
            if needs_final_score(run):
                return run
            if run not in self._rescored_runs and not have_same_examples(runs):
                return run  # Saved scores may predate a change of the tokenizer.
        return None

    def _start_final_scoring(self, run: Run) -> None:
        corpus = self._project.get_corpus(run)
        assert corpus is not None
        self._rescored_runs.add(run)
        self._scoring_runner.submit(
            lambda progress: measure_run(run, corpus, progress=progress),
            lambda _: self._project.notify_results_changed(),
            partial(self._handle_scoring_error, run),
        )

    def _handle_scoring_error(self, run: Run, error: Exception) -> None:
        self._failed_runs.add(run)
        self.replicates.discard_request(run)
        self._context.notifications.report_error(error)

    def _start_comparison_if_due(self) -> None:
        revision = self._get_revision()
        if revision == self._submitted_revision or self._comparison_runner.is_busy:
            return
        delay_ms = self._budget.get_delay_ms(self._get_idle_factor())
        if delay_ms > 0:
            self._update_timer.start(delay_ms)
            return
        self._submitted_revision = revision
        models = self._project.visible_models
        evaluation_sets = self._comparison.evaluation_sets
        job_function = self._budget.wrap_job(lambda progress: compare_models(models, evaluation_sets, None, progress))
        self._comparison_runner.submit(job_function, self._comparison.set_result)

    def _get_idle_factor(self) -> int:
        if self._training.is_full_speed:
            return _FULL_SPEED_IDLE_FACTOR
        if self._training.is_running:
            return _WATCH_MODE_IDLE_FACTOR
        return 0

    def _get_revision(self) -> object:
        """The visible models are no part of it: changing them resets `_submitted_revision`."""
        return get_measurement_revision(self._project.visible_runs), self._comparison.evaluation_sets

    def _discard_result(self) -> None:
        self._comparison_runner.cancel()
        self._submitted_revision = None
        self._comparison.set_result(None)
