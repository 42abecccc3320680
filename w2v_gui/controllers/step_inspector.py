"""Prepares the simulators and the sentence of the step inspector in a job."""

from functools import partial

from PySide6.QtCore import QObject

from w2v_engine.lessons.step_examples import prepare_run_example, prepare_tiny_example, select_comparable_runs
from w2v_engine.models import Run
from w2v_engine.word2vec.settings import Architecture
from w2v_gui.i18n.language import get_language
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.lessons import LessonModel, LessonSection
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.models.step_inspector import StepInspectorModel

_SKIPGRAM_LESSON_NAME = "skipgram"


class StepInspectorController(QObject):
    """Starts no job until a lesson that uses the inspector is opened."""

    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, selection: SelectionModel, lessons: LessonModel
    ) -> None:
        super().__init__()
        self.model = StepInspectorModel()
        self._project = project
        self._selection = selection
        self._lessons = lessons
        self._runner = scheduler.create_runner()
        self._example_index = 0
        self._is_started = False
        project.models_changed.connect(self._follow_models)
        lessons.changed.connect(self._follow_lesson)

    def select_run(self, run: Run | None) -> None:
        """Start again from a new copy of `run`, or from a new tiny model if `run` is None."""
        self._restart(run, self.model.tiny_architecture)

    def select_tiny_model(self, architecture: Architecture) -> None:
        self._restart(None, architecture)

    def reset_weights(self) -> None:
        self.select_run(self.model.run)

    def load_next_example(self) -> None:
        self.load_sentence("")

    def load_sentence(self, text: str) -> None:
        """A blank `text` loads the next example."""
        run = self.model.run
        if run is None:
            prepare_example = partial(
                prepare_tiny_example,
                self.model.simulators,
                text,
                example_index=self._example_index,
                language=get_language(),
                architecture=self.model.tiny_architecture,
            )
        else:
            prepare_example = partial(
                prepare_run_example,
                self.model.simulators,
                text,
                example_index=self._example_index,
                runs=select_comparable_runs(run, self._project.models),
                corpus=self._project.get_corpus(run),
                selected_word=self._selection.word,
            )
        if not text.strip():
            self._example_index += 1
        self._runner.submit(lambda _: prepare_example(), self.model.set_example)

    def train_epoch(self) -> None:
        self.model.train_epoch(get_language())

    def _restart(self, run: Run | None, tiny_architecture: Architecture) -> None:
        self._is_started = True
        self._example_index = 0
        self.model.reset(run, tiny_architecture)
        self.load_next_example()

    def _follow_models(self) -> None:
        if self.model.run is not None and self.model.run not in self._project.models:
            self.select_run(None)

    def _follow_lesson(self) -> None:
        if self._lessons.section != LessonSection.STEP_INSPECTOR:
            return
        is_skipgram = self._lessons.current.name == _SKIPGRAM_LESSON_NAME
        architecture = Architecture.SKIPGRAM if is_skipgram else Architecture.CBOW
        if not self._is_started or architecture != self.model.tiny_architecture:
            self.select_tiny_model(architecture)
