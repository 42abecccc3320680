"""Reads the corpora of opened runs in the background, one at a time and without prompting."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.errors import get_error_message
from w2v_engine.models import Model, Run
from w2v_engine.workflows.corpora import CorpusNotFoundError, locate_corpus
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel


class CorpusLocator(QObject):
    # The window calls `start_lookups` after its next paint, with which a lookup would compete for the GIL.
    lookups_scheduled = Signal()

    def __init__(self, scheduler: JobScheduler, project: ProjectModel) -> None:
        super().__init__()
        self._project = project
        self._runner = scheduler.create_runner()
        self._project_path_by_metadata: dict[CorpusMetadata, Path | None] = {}
        project.replaced.connect(self._cancel_lookups)

    def schedule_lookups(self, models: Sequence[Model], project_path: Path | None) -> None:
        """Mark the corpora of `models` as pending. A moved corpus is looked for beside `project_path`."""
        for model in reversed(models):
            if isinstance(model, Run):
                self._project_path_by_metadata[model.corpus_metadata] = project_path
                self._project.begin_corpus_lookup(model.corpus_metadata)
        if self._project_path_by_metadata:
            self.lookups_scheduled.emit()

    def start_lookups(self) -> None:
        if self._runner.is_busy:
            return
        for metadata, project_path in list(self._project_path_by_metadata.items()):
            del self._project_path_by_metadata[metadata]
            if self._project.has_corpus(metadata):
                self._project.end_corpus_lookup(metadata)
                continue
            self._runner.submit(
                partial(locate_corpus, metadata, project_path, None),
                partial(self._handle_corpus, metadata),
                partial(self._handle_error, metadata),
            )
            return

    def _cancel_lookups(self) -> None:
        self._project_path_by_metadata.clear()
        self._runner.cancel()

    def _handle_corpus(self, metadata: CorpusMetadata, corpus: Corpus) -> None:
        self._project.add_located_corpus(corpus)
        self._project.end_corpus_lookup(metadata)
        self.start_lookups()

    def _handle_error(self, metadata: CorpusMetadata, error: Exception) -> None:
        message = get_error_message(error)
        if isinstance(error, CorpusNotFoundError):
            self._project.end_corpus_lookup(metadata)
        else:
            self._project.end_corpus_lookup(metadata, message)
        self.start_lookups()
        if message is None:
            raise error
