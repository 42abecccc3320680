"""The dialogs that a view or controller may request from the window."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.progress import Progress
from w2v_engine.workflows.sources import ProtectedSources

# Called on a worker as write(path, sources, progress). It passes its arguments to an export workflow.
type ExportFunction = Callable[[Path, ProtectedSources, Progress], object]
type FileTypes = Mapping[str, str]  # the suffix for each name filter of a file dialog


class DialogService(Protocol):
    """Every method returns immediately. No callback is called if the user cancels."""

    def load_files[ResultT](
        self, title: str, read: Callable[[Path], ResultT], on_success: Callable[[list[ResultT]], object]
    ) -> None:
        """Ask for files, and call `read` for each on a worker."""

    def export_file(self, name: str, file_types: FileTypes, write: ExportFunction) -> None:
        """Ask for an output path, and queue `write`."""

    def get_table_file_types(self) -> FileTypes: ...

    def ask_name(self, initial_name: str, on_accept: Callable[[str], object]) -> None: ...

    def ask_text_columns(self, corpus: Corpus, on_accept: Callable[[tuple[str, ...]], object]) -> None:
        """Show the first rows of the table that `corpus` was read from."""

    def add_input(self) -> None:
        """Ask for a corpus, vector file or project file, and add it to the open project."""

    def require_corpus(self, metadata: CorpusMetadata, on_success: Callable[[], object] | None = None) -> None:
        """Call `on_success` once the corpus is loaded. Ask for its location if it cannot be found."""
