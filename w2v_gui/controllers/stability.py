"""Trains a run's settings on halves of its text, to measure how stable its neighbours are."""

from PySide6.QtCore import QObject, Signal

from w2v_engine.comparison.options import DEFAULT_SPLIT_COUNT
from w2v_engine.models import Model, Run
from w2v_engine.workflows.stability import check_stability
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.exploration import NEIGHBOUR_COUNT
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.settings import SettingsModel


def count_splits(model: Model | None) -> int:
    return len(model.half_pairs) if isinstance(model, Run) else 0


def can_check_stability(model: Model | None) -> bool:
    return isinstance(model, Run) and model.history.is_finished and count_splits(model) < DEFAULT_SPLIT_COUNT


class StabilityController(QObject):
    changed = Signal()  # `is_running`, `fraction_done`, or the checked run's `half_pairs`

    def __init__(self, scheduler: JobScheduler, project: ProjectModel, settings: SettingsModel) -> None:
        super().__init__()
        self._project = project
        self._settings = settings
        self._runner = scheduler.create_runner()
        self._run: Run | None = None
        self._runner.busy_changed.connect(self._publish_progress)
        self._runner.progress_changed.connect(self._publish_progress)
        project.models_changed.connect(self._stop_if_obsolete)
        project.results_changed.connect(self._stop_if_obsolete)

    @property
    def is_running(self) -> bool:
        return self._runner.is_busy

    @property
    def fraction_done(self) -> float:
        return self._runner.fraction_done

    def start_check(self, run: Run, query_text: str) -> None:
        """Do nothing if the corpus of `run` is not loaded."""
        corpus = self._project.get_corpus(run)
        if corpus is None:
            return
        self._run = run
        thread_count = self._settings.thread_count
        self._runner.submit(
            lambda progress: check_stability(
                run, corpus, query_text, top=NEIGHBOUR_COUNT, thread_count=thread_count, progress=progress
            )
        )

    def stop_check(self) -> None:
        """The splits that have finished are kept."""
        self._runner.cancel()

    def _stop_if_obsolete(self) -> None:
        """Stop if the run was removed or has been given more epochs."""
        run = self._run
        if run is not None and (run not in self._project.models or not run.history.is_finished):
            self.stop_check()

    def _publish_progress(self) -> None:
        if not self.is_running:
            self._run = None
        self.changed.emit()
