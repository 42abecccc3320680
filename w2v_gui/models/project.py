"""The open project: its models, their corpora, and whether it has unsaved changes."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.projects import assign_unique_names, get_unique_name
from w2v_gui.models.project_corpora import label_corpora, select_distinct_corpora
from w2v_gui.models.project_snapshot import ProjectSnapshot, create_snapshot
from w2v_gui.models.word_lists import WordListModel

_VISIBLE_MODEL_COUNT_AFTER_OPENING = 2


class ProjectModel(QObject):
    replaced = Signal()  # another project was opened, or the project was closed; precedes the other signals
    models_changed = Signal()
    model_renamed = Signal()
    visibility_changed = Signal()  # `visible_models` changed, for any reason
    corpus_changed = Signal()  # the current corpus, the loaded corpora, or the status of a corpus lookup
    revision_changed = Signal()  # training changed the weights of a run
    results_changed = Signal()  # the replicates, held-out scores or settings of a run
    modified_changed = Signal()
    path_changed = Signal()
    open_changed = Signal()

    def __init__(self, word_lists: WordListModel) -> None:
        super().__init__()
        self._word_lists = word_lists
        self._models: tuple[Model, ...] = ()
        self._hidden_models: set[Model] = set()
        self._corpus_metadata: CorpusMetadata | None = None
        self._corpus_by_fingerprint: dict[str, Corpus] = {}  # a project file opens without its corpora
        self._untrained_corpora: list[CorpusMetadata] = []  # added, and still without a run
        self._pending_corpora: set[CorpusMetadata] = set()
        self._corpus_errors: dict[CorpusMetadata, Message] = {}
        self._path: Path | None = None
        self._baseline = ProjectSnapshot()  # the state that can be reopened or reproduced
        self._is_open = False
        self._is_modified = False
        word_lists.changed.connect(self._update_flags)

    @property
    def models(self) -> tuple[Model, ...]:
        return self._models

    @property
    def runs(self) -> tuple[Run, ...]:
        return tuple(model for model in self._models if isinstance(model, Run))

    @property
    def visible_models(self) -> tuple[Model, ...]:
        return tuple(model for model in self._models if model not in self._hidden_models)

    @property
    def visible_runs(self) -> tuple[Run, ...]:
        return tuple(run for run in self.runs if run not in self._hidden_models)

    @property
    def word_lists(self) -> tuple[WordList, ...]:
        return self._word_lists.lists

    @property
    def corpus_metadata(self) -> CorpusMetadata | None:
        """The metadata of the corpus that new runs train on."""
        return self._corpus_metadata

    @property
    def corpus(self) -> Corpus | None:
        """The corpus that new runs train on, or None if there is none or it is not loaded."""
        if self._corpus_metadata is None:
            return None
        return self._corpus_by_fingerprint.get(self._corpus_metadata.fingerprint)

    @property
    def corpora(self) -> tuple[CorpusMetadata, ...]:
        """The distinct corpora that `select_corpus` can choose from."""
        all_metadata = [*(run.corpus_metadata for run in self.runs), *self._untrained_corpora, self._corpus_metadata]
        return select_distinct_corpora(filter(None, all_metadata))

    @property
    def path(self) -> Path | None:
        return self._path

    @property
    def default_file_stem(self) -> str:
        if self._path:
            return self._path.stem
        if self._corpus_metadata:
            return self._corpus_metadata.name.split(".")[0]
        if self._models:
            return self._models[0].name.split(".")[0]
        return ""

    @property
    def is_open(self) -> bool:
        return self._is_open

    @property
    def is_modified(self) -> bool:
        """Whether closing the project would lose anything."""
        return self._is_modified

    def get_corpus(self, model: Model | None) -> Corpus | None:
        if not isinstance(model, Run):
            return None
        return self._corpus_by_fingerprint.get(model.corpus_metadata.fingerprint)

    def get_corpus_label(self, metadata: CorpusMetadata) -> str:
        return label_corpora(self.corpora).get(metadata.fingerprint, metadata.name)

    def has_corpus(self, metadata: CorpusMetadata) -> bool:
        return metadata.fingerprint in self._corpus_by_fingerprint

    def is_corpus_pending(self, metadata: CorpusMetadata) -> bool:
        """Return whether a background lookup of this corpus is scheduled or running."""
        return metadata in self._pending_corpora

    def get_corpus_error(self, metadata: CorpusMetadata) -> Message | None:
        """Return why a corpus that the background lookup found could not be used."""
        return self._corpus_errors.get(metadata)

    def create_snapshot(self) -> ProjectSnapshot:
        return create_snapshot(self._models, self.word_lists)

    def replace(
        self, models: Sequence[Model] = (), word_lists: Sequence[WordList] = (), corpus: Corpus | None = None
    ) -> None:
        """Replace the whole project. The new one counts as modified until `mark_saved` is called."""
        with self._emit_changes():
            self._models = tuple(models)
            self._hidden_models = set(models[:-_VISIBLE_MODEL_COUNT_AFTER_OPENING])
            self._corpus_metadata = self.runs[-1].corpus_metadata if self.runs else None
            self._corpus_by_fingerprint = {}
            self._untrained_corpora = []
            if corpus:
                self._untrained_corpora = [corpus.metadata]
                self._corpus_metadata = corpus.metadata
                self._corpus_by_fingerprint[corpus.metadata.fingerprint] = corpus
            self._pending_corpora = set()
            self._corpus_errors = {}
            self._path = None
            self._baseline = ProjectSnapshot()
            self._word_lists.reset(word_lists)
            self.replaced.emit()

    def add_models(self, models: Sequence[Model], *, hide_others: bool = False) -> None:
        """Append `models`, renaming those whose name is taken."""
        with self._emit_changes():
            if hide_others:
                self._hidden_models = set(self._models)
            self._models = (*self._models, *models)
            assign_unique_names(self._models)
            trained_fingerprints = {run.corpus_metadata.fingerprint for run in self.runs}
            self._untrained_corpora = [
                metadata for metadata in self._untrained_corpora if metadata.fingerprint not in trained_fingerprints
            ]

    def rename_model(self, model: Model, name: str) -> None:
        """A blank `name` is ignored, and one that another model has gets a number."""
        name = " ".join(name.split())
        if not name or name == model.name:
            return
        model.name = get_unique_name(name, (other.name for other in self._models if other is not model))
        self.model_renamed.emit()
        self._update_flags()

    def remove_model(self, model: Model) -> None:
        with self._emit_changes():
            self._models = tuple(other for other in self._models if other is not model)
            self._hidden_models.discard(model)
            self._release_unused_corpora()

    def set_visible(self, model: Model, is_visible: bool) -> None:
        with self._emit_changes():
            if is_visible:
                self._hidden_models.discard(model)
            else:
                self._hidden_models.add(model)

    def set_visible_models(self, models: Sequence[Model]) -> None:
        with self._emit_changes():
            self._hidden_models = set(self._models) - set(models)

    def set_corpus(self, corpus: Corpus) -> None:
        """Make `corpus` the one that new runs train on."""
        with self._emit_changes():
            self._corpus_metadata = corpus.metadata
            self._untrained_corpora.append(corpus.metadata)
            self._store_corpus(corpus)

    def select_corpus(self, metadata: CorpusMetadata) -> None:
        """Make one of `corpora`, loaded or not, the corpus that new runs train on."""
        with self._emit_changes():
            corpus = self._corpus_by_fingerprint.get(metadata.fingerprint)
            self._corpus_metadata = corpus.metadata if corpus else metadata
            self._release_unused_corpora()

    def add_located_corpus(self, corpus: Corpus) -> None:
        """Attach `corpus` to the runs that were trained on it."""
        with self._emit_changes():
            self._store_corpus(corpus)

    def begin_corpus_lookup(self, metadata: CorpusMetadata) -> None:
        with self._emit_changes():
            self._pending_corpora.add(metadata)

    def end_corpus_lookup(self, metadata: CorpusMetadata, error_message: Message | None = None) -> None:
        with self._emit_changes():
            self._pending_corpora.discard(metadata)
            if error_message:
                self._corpus_errors[metadata] = error_message

    def mark_saved(self, path: Path | None, baseline: ProjectSnapshot) -> None:
        """Record that `baseline` can be reopened from `path`, or otherwise reproduced if `path` is None."""
        with self._emit_changes():
            self._path = path
            self._baseline = baseline

    def notify_revision_changed(self) -> None:
        self.revision_changed.emit()
        self._update_flags()

    def notify_results_changed(self) -> None:
        self.results_changed.emit()
        self._update_flags()

    def _store_corpus(self, corpus: Corpus) -> None:
        fingerprint = corpus.metadata.fingerprint
        for run in self.runs:
            if run.corpus_metadata.fingerprint == fingerprint:
                # The next save then records the current location.
                run.corpus_metadata.inputs = corpus.metadata.inputs
                run.corpus_metadata.source_files = corpus.metadata.source_files
        if self._corpus_metadata and self._corpus_metadata.fingerprint == fingerprint:
            self._corpus_metadata = corpus.metadata  # Saved metadata holds only the words that have a vector.
        self._corpus_by_fingerprint[fingerprint] = corpus
        self._release_unused_corpora()

    def _release_unused_corpora(self) -> None:
        fingerprints = {metadata.fingerprint for metadata in self.corpora}
        self._corpus_by_fingerprint = {
            fingerprint: corpus
            for fingerprint, corpus in self._corpus_by_fingerprint.items()
            if fingerprint in fingerprints
        }

    def _get_corpus_state(self) -> object:
        return self._corpus_metadata, set(self._corpus_by_fingerprint.values()), set(self._pending_corpora)

    @contextlib.contextmanager
    def _emit_changes(self) -> Iterator[None]:
        """Emit the signal of each property that the body of the `with` statement changes."""
        previous_models = self._models
        previous_visible_models = self.visible_models
        previous_corpus_state = self._get_corpus_state()
        previous_path = self._path
        yield
        if self._models != previous_models:
            self.models_changed.emit()
        if self.visible_models != previous_visible_models:
            self.visibility_changed.emit()
        if self._get_corpus_state() != previous_corpus_state:
            self.corpus_changed.emit()
        if self._path != previous_path:
            self.path_changed.emit()
        self._update_flags()

    def _update_flags(self) -> None:
        has_content = bool(self._models or self.word_lists)
        is_open = has_content or self._corpus_metadata is not None
        if is_open != self._is_open:
            self._is_open = is_open
            self.open_changed.emit()
        is_modified = has_content and not self.create_snapshot().matches_baseline(self._baseline)
        if is_modified != self._is_modified:
            self._is_modified = is_modified
            self.modified_changed.emit()
