"""Trains the stages of the lesson on the tuned preset, and keeps them while their corpus is open."""

from PySide6.QtCore import QObject, Signal

from w2v_engine.lessons.ablation import AblationStage, Technique
from w2v_engine.workflows.ablation import train_ablation_stages
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.settings import SettingsModel


class AblationController(QObject):
    changed = Signal()  # any of the properties

    def __init__(self, scheduler: JobScheduler, project: ProjectModel, settings: SettingsModel) -> None:
        super().__init__()
        self._project = project
        self._settings = settings
        self._corpus = project.corpus
        self._stages: list[AblationStage] = []  # The worker appends to this.
        self._runner = scheduler.create_runner()
        self._runner.busy_changed.connect(self.changed)
        self._runner.progress_changed.connect(self.changed)
        project.corpus_changed.connect(self._follow_corpus)

    @property
    def has_corpus(self) -> bool:
        return self._corpus is not None

    @property
    def stages(self) -> tuple[AblationStage, ...]:
        return tuple(self._stages)

    @property
    def is_complete(self) -> bool:
        return len(self._stages) == len(Technique)

    @property
    def is_training(self) -> bool:
        return self._runner.is_busy

    @property
    def fraction_done(self) -> float:
        return self._runner.fraction_done

    def toggle_training(self) -> None:
        """Stop and keep the finished stages, or else train all stages anew."""
        corpus = self._corpus
        if self.is_training or corpus is None:
            self._runner.cancel()
            return
        self._stages = []
        on_stage = self._stages.append
        worker_count = self._settings.thread_count
        self._runner.submit(lambda progress: train_ablation_stages(corpus, on_stage, worker_count, progress))

    def _follow_corpus(self) -> None:
        if self._project.corpus is not self._corpus:
            self._corpus = self._project.corpus
            self._stages = []
            self._runner.cancel()
            self.changed.emit()
