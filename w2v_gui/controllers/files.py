"""Opens texts, vector files and project files in the background, with progress and cancellation."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.samples import SAMPLES, Sample
from w2v_engine.messages import Text
from w2v_engine.progress import Progress
from w2v_engine.projection.live_map import select_content_words
from w2v_engine.readers.encoding import EncodingError
from w2v_engine.workflows.corpora import CorpusNotFoundError, load_corpus, locate_corpus
from w2v_engine.workflows.projects import (
    InputInfo,
    InputKind,
    Project,
    get_import_notices,
    inspect_inputs,
    open_project,
)
from w2v_gui.controllers.diagnostics import get_training_sample, post_diagnostics
from w2v_gui.controllers.saving import FileSignature, read_file_signature
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.job import ErrorHandler, JobFunction
from w2v_gui.jobs.runners import JobQueue
from w2v_gui.models.preferences import add_recent_file

if TYPE_CHECKING:
    from w2v_gui.controllers.context import AppContext

MAX_WORD_COUNT_WITHOUT_PROMPT = 200_000  # For a larger vector file, the user is asked how many words to import.
_MAX_CORPUS_NOTICE_COUNT = 3
_INITIAL_WORD_SEARCH_COUNT = 2000  # of the most frequent words of a model
_INITIAL_WORD_CANDIDATE_COUNT = 50


class FileController(QObject):
    """A new read replaces the running one. Writes belong to `SaveController`; the status here covers both."""

    busy_changed = Signal()
    progress_changed = Signal()
    encoding_needed = Signal(str, object)  # the reason, and retry(encoding)
    word_limit_needed = Signal(str, int, object)  # the file name, its word count, and proceed(max_word_count or None)

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self._read_runner = context.scheduler.create_runner()
        self._write_queue = context.scheduler.write_queue
        for queue in (self._read_runner, self._write_queue):
            queue.busy_changed.connect(self.busy_changed)
            queue.progress_changed.connect(self.progress_changed)

    @property
    def is_reading(self) -> bool:
        return self._read_runner.is_busy

    @property
    def is_busy(self) -> bool:
        return self.is_reading or self._write_queue.is_busy

    @property
    def description(self) -> str:
        """Describes the job that `cancel` applies to."""
        return self._get_current_queue().description

    @property
    def fraction_done(self) -> float:
        return self._get_current_queue().fraction_done

    def cancel(self) -> None:
        if self.is_reading:
            self._read_runner.cancel()
        else:
            self._write_queue.cancel_running_write()

    def submit_read[ResultT](
        self,
        description: str,
        read: JobFunction[ResultT],
        on_success: Callable[[ResultT], object],
        on_error: ErrorHandler | None = None,
    ) -> None:
        self._context.notifications.clear()
        self._read_runner.submit(read, on_success, on_error, description)

    def open_inputs(self, *inputs: str, add_to_project: bool = False) -> None:
        """Open a project file, a vector file or texts. Texts that start a new project are trained at once."""
        path = Path(inputs[0]).absolute()
        options = self._context.reading.get_reusable_options() if add_to_project else ReadingOptions()

        def open_by_kind(info: InputInfo) -> None:
            open_models = partial(self._open_models, path, info.kind, add_to_project)
            if info.is_text or (info.kind is InputKind.VECTORS and len(inputs) > 1):
                self._open_corpus(inputs, options, add_to_project)
            elif info.word_count and info.word_count > MAX_WORD_COUNT_WITHOUT_PROMPT:
                self.word_limit_needed.emit(path.name, info.word_count, open_models)
            else:
                open_models(None)

        self.submit_read(self._describe_opening(path), lambda _: inspect_inputs([path]), open_by_kind)

    def open_recovery_copy(self, path: Path) -> None:
        """Open the copy that a killed process left. It counts as modified."""

        def show_project(project: Project) -> None:
            self._show_project(project, None, add_to_project=False)
            self._context.recovery.adopt_copy(path)

        self.submit_read(self.tr("Bringing back your work"), partial(_load_project, path, None), show_project)

    def locate_corpus(
        self,
        metadata: CorpusMetadata,
        inputs: Sequence[str] | None,
        on_success: Callable[[], object] | None,
        on_missing: Callable[[], object],
    ) -> None:
        """Read the corpus of saved runs from `inputs`. Without them, try its likely locations, then `on_missing`."""
        project = self._context.project

        def handle_corpus(corpus: Corpus) -> None:
            project.add_located_corpus(corpus)
            if on_success:
                on_success()

        def handle_error(error: Exception) -> None:
            if not isinstance(error, CorpusNotFoundError):
                self._context.notifications.report_error(error)
            if not inputs and not metadata.is_in_memory:
                on_missing()

        description = self.tr("Reading {0}").format(metadata.name)
        read = partial(locate_corpus, metadata, project.path, inputs)
        self.submit_read(description, read, handle_corpus, handle_error)

    def _get_current_queue(self) -> JobQueue:
        return self._read_runner if self.is_reading else self._write_queue

    def _describe_opening(self, path: Path) -> str:
        return self.tr("Opening {0}").format(path.name)

    def _open_corpus(self, inputs: tuple[str, ...], options: ReadingOptions, add_to_project: bool) -> None:
        sample = SAMPLES.get(inputs[0])

        def read_corpus(progress: Progress) -> tuple[Corpus, str]:
            corpus = load_corpus(inputs, options, progress)
            return corpus, _choose_initial_word(corpus.vocabulary.words, sample)

        def handle_corpus(result: tuple[Corpus, str]) -> None:
            corpus, initial_word = result
            if len(corpus.first_rows) > 1 and options.column is None:
                self._context.dialogs.ask_text_columns(corpus, partial(apply_columns, corpus, initial_word))
            else:
                accept_corpus(corpus, initial_word)

        def apply_columns(corpus: Corpus, initial_word: str, columns: tuple[str, ...]) -> None:
            if set(columns) == set(corpus.text_columns):
                accept_corpus(corpus, initial_word)
            else:
                self._open_corpus(inputs, replace(options, column=columns), add_to_project)

        def accept_corpus(corpus: Corpus, initial_word: str) -> None:
            if sample is None and len(inputs) == 1:
                add_recent_file(corpus.metadata.inputs[0])
            self._show_corpus(corpus, initial_word, is_sample=sample is not None, add_to_project=add_to_project)

        def retry(encoding: str) -> None:
            self._open_corpus(inputs, replace(options, encoding=encoding), add_to_project)

        def handle_error(error: Exception) -> None:
            self._context.notifications.report_error(error)
            if isinstance(error, EncodingError):
                self.encoding_needed.emit(translate_message(error.message), retry)

        self.submit_read(self._describe_opening(Path(inputs[0])), read_corpus, handle_corpus, handle_error)

    def _show_corpus(self, corpus: Corpus, initial_word: str, *, is_sample: bool, add_to_project: bool) -> None:
        context = self._context
        context.settings.set_watch_mode(is_sample)
        if add_to_project:
            context.project.set_corpus(corpus)
        else:
            context.project.replace(corpus=corpus)
        if not add_to_project or context.selection.word not in corpus.vocabulary.ids:
            context.selection.reset(initial_word)
        notices: list[Text] = list(corpus.notices[:_MAX_CORPUS_NOTICE_COUNT])
        if len(corpus.notices) > len(notices):
            notices.append(self.tr("The Corpus page lists all {0:,} notices.").format(len(corpus.notices)))
        if add_to_project:
            template = self.tr("{0} is now the current corpus. Check it on the Corpus page, or press Train.")
            notices.insert(0, template.format(corpus.metadata.name))
        context.notifications.post(*notices)
        if not add_to_project:
            context.training.start_runs(marks_saved=is_sample)

    def _open_models(self, path: Path, kind: InputKind, add_to_project: bool, max_word_count: int | None) -> None:
        def read_project(progress: Progress) -> tuple[FileSignature | None, Project]:
            signature = read_file_signature(path)  # First, so that a change during loading is detected later.
            return signature, _load_project(path, max_word_count, progress)

        def handle_project(result: tuple[FileSignature | None, Project]) -> None:
            signature, project = result
            add_recent_file(str(path))
            self._show_project(project, path, add_to_project)
            if not add_to_project:
                project_path = path if kind is InputKind.PROJECT else None
                self._context.saving.record_signature(path, signature)
                self._context.project.mark_saved(project_path, self._context.project.create_snapshot())

        self.submit_read(self._describe_opening(path), read_project, handle_project)

    def _show_project(self, project: Project, path: Path | None, add_to_project: bool) -> None:
        context = self._context
        if add_to_project:
            context.word_lists.add_lists(project.word_lists)
            context.project.add_models(project.models)
        else:
            context.project.replace(project.models, project.word_lists)
        if project.models and not add_to_project:
            last_model = project.models[-1]
            frequent_words = last_model.vectors.words[:_INITIAL_WORD_SEARCH_COUNT]
            context.selection.reset(_choose_initial_word(frequent_words, get_training_sample(last_model)))
        if project.view_state and not add_to_project:
            context.view_state.restore_state(project.view_state)
        context.notifications.post(*get_import_notices(Project(project.models[-1:])))
        for model in project.models:
            post_diagnostics(model, context.notifications)
        context.corpus_locator.schedule_lookups(project.models, path)


def _choose_initial_word(words: Sequence[str], sample: Sample | None) -> str:
    """`words` are in descending order of frequency."""
    if sample:
        return sample.showcase_words[0]
    candidates = select_content_words(words, _INITIAL_WORD_CANDIDATE_COUNT)
    for word in candidates:
        if len(word) > 1 and word.isalpha():
            return word
    return candidates[0]


def _load_project(path: Path, max_word_count: int | None, progress: Progress) -> Project:
    project = open_project(path, max_word_count, progress)
    for model in project.models:
        model.query_parser.build_index()
    return project
