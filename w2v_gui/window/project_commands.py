"""The commands that open, save and close the project, with their prompts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject
from PySide6.QtWidgets import QFileDialog, QMessageBox

from w2v_engine.corpus.samples import SAMPLES
from w2v_engine.models import Model
from w2v_engine.readers.encoding import ENCODINGS
from w2v_engine.workflows.exports import export_vectors
from w2v_engine.workflows.method import describe_method, export_method
from w2v_engine.workflows.projects import PROJECT_SUFFIX
from w2v_engine.workflows.recovery import find_orphaned_recovery_files
from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.shared_view_state import SharedViewState
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.i18n.language import Language, get_language
from w2v_gui.models.navigation import PageName
from w2v_gui.window.dialog_service import WindowDialogService

type _Callback = Callable[[], object]
_Button = QMessageBox.StandardButton


class ProjectCommands(QObject):
    def __init__(self, context: AppContext, dialogs: WindowDialogService) -> None:
        super().__init__(dialogs)
        self._context = context
        self._dialogs = dialogs
        self._launcher = dialogs.launcher
        context.files.encoding_needed.connect(self._ask_encoding)
        context.files.word_limit_needed.connect(self._ask_word_limit)
        context.saving.overwrite_confirmation_needed.connect(self._confirm_overwrite)

    def browse_files(self) -> None:
        self._launcher.ask_open_paths(self.tr("Open"), lambda paths: self.open_inputs(*paths))

    def browse_directory(self) -> None:
        title = self.tr("Open a folder")
        self._launcher.ask_open_paths(title, lambda paths: self.open_inputs(*paths), QFileDialog.FileMode.Directory)

    def open_inputs(self, *inputs: str) -> None:
        self.confirm_close(partial(self._context.files.open_inputs, *inputs))

    def open_lessons(self) -> None:
        self._context.navigation.set_page(PageName.LEARN)
        if self._context.project.is_open:
            return
        sample_name = "sample:news" if get_language() == Language.CHINESE else "sample:speeches"
        if not SAMPLES[sample_name].is_installed:
            sample_name = "sample:tutorial"
        self.open_inputs(sample_name)

    def close_project(self) -> None:
        self.confirm_close(self._context.project.replace)

    def confirm_close(self, on_confirmed: _Callback) -> None:
        """Call `on_confirmed` once all queued writes have succeeded, and any changes are saved or discarded."""
        self._context.scheduler.write_queue.call_when_idle(partial(self._confirm_discard, on_confirmed))

    def save_project(self, on_saved: _Callback | None = None) -> None:
        path = self._context.project.path
        if path:
            self._context.saving.save_project(path, on_saved, overwrite=False)
        else:
            self.save_project_as(on_saved)

    def save_project_as(self, on_saved: _Callback | None = None) -> None:
        self._dialogs.ask_output_path(
            self.tr("Save"),
            self._context.project.default_file_stem,
            {self.tr("Word2Vec Explorer file (*.w2v)"): PROJECT_SUFFIX},
            lambda path: self._context.saving.save_project(path, on_saved),
        )

    def export_vectors(self, model: Model) -> None:
        file_types = {
            self.tr("word2vec binary (*.bin)"): ".bin",
            self.tr("word2vec text (*.txt)"): ".txt",
            self.tr("word2vec text (*.vec)"): ".vec",
            self.tr("Embedding Projector (*.tsv)"): ".tsv",
        }
        self._dialogs.export_file(
            model.name, file_types, lambda path, sources, progress: export_vectors(path, model, sources, progress)
        )

    def export_method(self) -> None:
        """Describe the visible runs, or all if none is visible, and their analyses."""
        runs = self._context.project.visible_runs or self._context.project.runs
        analyses = self._context.get_page_state(SharedViewState).analysis_log.list_methods()
        self._dialogs.export_file(
            self.tr("method"),
            {self.tr("Web page (*.html)"): ".html", self.tr("Markdown (*.md)"): ".md"},
            lambda path, sources, _: export_method(path, describe_method(runs, analyses), sources, translate_message),
        )

    def offer_recovery(self) -> None:
        """Offer the newest recovery copy that a killed process left, and the next if that one is discarded."""
        orphan_paths = find_orphaned_recovery_files()
        if not orphan_paths:
            return
        path = orphan_paths[0]
        modified_time = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime))
        time_text = QLocale().toString(modified_time, QLocale.FormatType.ShortFormat)
        text = self.tr("The app was ended before your work was saved. Open it as it was at {0}?").format(time_text)

        def open_copy() -> None:
            self.confirm_close(partial(self._context.files.open_recovery_copy, path))

        def discard_copy() -> None:
            path.unlink(missing_ok=True)
            self.offer_recovery()

        self._launcher.ask_question(text, {_Button.Open: open_copy, _Button.Discard: discard_copy})

    def _confirm_discard(self, on_confirmed: _Callback) -> None:
        if not self._context.project.is_modified:
            on_confirmed()
            return
        text = self.tr("Save your work first? Otherwise it will be lost.")
        save_first = partial(self.save_project, on_confirmed)
        self._launcher.ask_question(text, {_Button.Save: save_first, _Button.Discard: on_confirmed})

    def _confirm_overwrite(self, path: Path, on_saved: _Callback | None) -> None:
        template = self.tr(
            "Another program has changed {0} since it was opened or saved here. Overwrite those changes? "
            "Choose No to save under another name."
        )
        callbacks: dict[QMessageBox.StandardButton, _Callback] = {
            _Button.No: partial(self.save_project_as, on_saved),
            _Button.Yes: partial(self._context.saving.save_project, path, on_saved),
        }
        self._launcher.ask_question(template.format(path.name), callbacks)

    def _ask_encoding(self, reason: str, retry: Callable[[str], object]) -> None:
        self._launcher.ask_choice(reason, ENCODINGS, retry)

    def _ask_word_limit(self, file_name: str, word_count: int, proceed: Callable[[int | None], object]) -> None:
        def apply_limit(max_word_count: int) -> None:
            # `word_count` is an estimate, so accepting it means no limit.
            proceed(max_word_count if max_word_count < word_count else None)

        template = self.tr("{0} holds about {1:,} words, the commonest first. How many do you want?")
        self._launcher.ask_integer(template.format(file_name, word_count), word_count, word_count, apply_limit)
