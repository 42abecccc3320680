"""The window's implementation of `DialogService`."""

from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QWidget

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.dialog_service import ExportFunction, FileTypes
from w2v_gui.models.preferences import read_recent_files
from w2v_gui.widgets.dialogs import DialogLauncher, open_dialog
from w2v_gui.window.column_dialog import ColumnDialog


class WindowDialogService(QObject):
    def __init__(self, window: QWidget, context: AppContext) -> None:
        super().__init__(window)
        self._window = window
        self._context = context
        self.launcher = DialogLauncher(window, _get_recent_directory)

    def load_files[ResultT](
        self, title: str, read: Callable[[Path], ResultT], on_success: Callable[[list[ResultT]], object]
    ) -> None:
        def read_files(paths: list[str]) -> None:
            self._context.files.submit_read(title, lambda _: [read(Path(path)) for path in paths], on_success)

        self.launcher.ask_open_paths(title, read_files)

    def export_file(self, name: str, file_types: FileTypes, write: ExportFunction) -> None:
        title = self.tr("Export: {0}").format(name)
        stem = f"{self._context.project.default_file_stem} {name}"
        self.ask_output_path(title, stem, file_types, lambda path: self._context.saving.export_file(path, write))

    def get_table_file_types(self) -> FileTypes:
        return {self.tr("Excel workbook (*.xlsx)"): ".xlsx", self.tr("CSV table (*.csv)"): ".csv"}

    def ask_name(self, initial_name: str, on_accept: Callable[[str], object]) -> None:
        self.launcher.ask_text(self.tr("Name:"), initial_name, on_accept)

    def ask_text_columns(self, corpus: Corpus, on_accept: Callable[[tuple[str, ...]], object]) -> None:
        dialog = ColumnDialog(corpus, self._window)
        dialog.accepted.connect(lambda: on_accept(dialog.selected_columns))
        open_dialog(dialog)

    def add_input(self) -> None:
        title = self.tr("Add a text, vectors or saved runs")
        self.launcher.ask_open_paths(title, lambda paths: self._context.files.open_inputs(*paths, add_to_project=True))

    def require_corpus(self, metadata: CorpusMetadata, on_success: Callable[[], object] | None = None) -> None:
        def read_corpus(inputs: list[str] | None) -> None:
            self._context.files.locate_corpus(metadata, inputs, on_success, ask_location)

        def ask_location() -> None:
            self._ask_corpus_inputs(metadata, read_corpus)

        if not self._context.project.has_corpus(metadata):
            read_corpus(None)
        elif on_success:
            on_success()

    def ask_output_path(
        self, title: str, stem: str, file_types: FileTypes, on_accept: Callable[[Path], object]
    ) -> None:
        """Accept only the suffixes in `file_types`, so that no format is written under the suffix of another."""

        def check_suffix(path: Path) -> None:
            if path.suffix.lower() in file_types.values():
                on_accept(path)
                return
            template = self.tr("{0} was not saved. End the name in one of these: {1}")
            self._context.notifications.post(template.format(path.name, " ".join(file_types.values())))

        self.launcher.ask_save_path(title, stem, file_types, check_suffix)

    def _ask_corpus_inputs(self, metadata: CorpusMetadata, on_accept: Callable[[list[str]], object]) -> None:
        title = self.tr("Where is the text, {0}?").format(metadata.name)
        file_mode = _infer_file_mode(metadata)
        if file_mode is not None:
            self.launcher.ask_open_paths(title, on_accept, file_mode)
            return
        mode_by_label = {
            self.tr("In a file"): QFileDialog.FileMode.ExistingFiles,
            self.tr("In a folder"): QFileDialog.FileMode.Directory,
        }
        self.launcher.ask_choice(
            title,
            list(mode_by_label),
            lambda label: self.launcher.ask_open_paths(title, on_accept, mode_by_label[label]),
        )


def _infer_file_mode(metadata: CorpusMetadata) -> QFileDialog.FileMode | None:
    """Return None for a version 1 file, which does not record whether the input was a directory."""
    if len(metadata.inputs) != 1:
        return QFileDialog.FileMode.ExistingFiles
    if not metadata.source_files:
        return None
    input_name = PureWindowsPath(metadata.inputs[0]).name  # It accepts both separators.
    if [source_file.path for source_file in metadata.source_files] == [input_name]:
        return QFileDialog.FileMode.ExistingFiles
    return QFileDialog.FileMode.Directory


def _get_recent_directory() -> str:
    recent_files = read_recent_files()
    return str(Path(recent_files[0]).parent) if recent_files else ""
