"""Reads the current corpus again whenever a reading option changes, and trains on the result on request."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.rule_lists import format_rule_list, parse_rule_list
from w2v_engine.errors import get_error_message
from w2v_engine.workflows.corpora import load_corpus
from w2v_gui.controllers.training import TrainingController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.navigation import NavigationModel, PageName
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.reading import ReadingModel
from w2v_gui.models.rule_list_draft import RuleListDraftModel

_DRAFT_DEBOUNCE_MS = 500


class ReadingController(QObject):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, training: TrainingController, navigation: NavigationModel
    ) -> None:
        super().__init__()
        self.model = ReadingModel()
        self.draft = RuleListDraftModel()
        self.runner = scheduler.create_runner()
        self._project = project
        self._training = training
        self._navigation = navigation
        self._on_internal_error = scheduler.default_on_error
        self._is_apply_pending = False
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_DEBOUNCE_MS)
        self._draft_timer.timeout.connect(self._commit_draft)
        project.corpus_changed.connect(self._follow_project_corpus)
        self.revert()

    @property
    def has_changed_options(self) -> bool:
        return self.model.has_changed_options

    def get_reusable_options(self) -> ReadingOptions:
        """Return the current options, applied or not, for another text. Those that describe one source are reset."""
        metadata = self._project.corpus_metadata
        if metadata is None:
            return ReadingOptions()
        self._flush_draft()
        options = self.model.options if self.has_changed_options else metadata.options
        return replace(options, encoding=None, column=None, where=())

    def set_option(self, name: str, value: Any) -> None:
        """Read the first block of the text for a quick preview, and then the whole text."""
        options = replace(self.model.options, **{name: value})
        if options == self.model.options or self.model.base_corpus is None:
            return
        self._is_apply_pending = False
        load_partial_corpus = partial(load_corpus, self.model.base_corpus.metadata.inputs, options, max_blocks=1)
        # An error is left to the complete reading: the first block alone may have no usable text.
        self.runner.submit(load_partial_corpus, self._show_partial_corpus, lambda _: self._read_whole_corpus())
        self.model.set_options(options)

    def select_list(self, list_name: str) -> None:
        self._flush_draft()
        self._reset_draft(list_name)

    def edit_draft(self, text: str) -> None:
        """Parse `text` into the selected list option once the user pauses typing."""
        self.draft.set_text(text)
        self._draft_timer.start()

    def append_to_draft(self, texts: Iterable[str]) -> None:
        parts = [self.draft.text, "\n".join(texts).rstrip("\n")]
        self.draft.set_text("\n".join(part for part in parts if part))
        self._commit_draft()

    def extend_list(self, list_name: str, entries: Iterable[Any]) -> None:
        self._flush_draft()
        all_entries = [*getattr(self.model.options, list_name), *entries]
        self._set_list(list_name, tuple(dict.fromkeys(all_entries)))

    def remove_from_list(self, list_name: str, entries: Collection[Any]) -> None:
        self._flush_draft()
        all_entries = getattr(self.model.options, list_name)
        self._set_list(list_name, tuple(entry for entry in all_entries if entry not in entries))

    def apply_and_train(self) -> None:
        """Make the corpus with the new options the project's, and train on it, as soon as it has been read."""
        self._flush_draft()
        self._is_apply_pending = self.runner.is_busy
        if self._is_apply_pending or self.model.corpus is None or self.model.error_message:
            return
        self._project.set_corpus(self.model.corpus)
        self._training.start_runs()
        self._navigation.set_page(PageName.TRAIN)

    def revert(self) -> None:
        """Return to the options of the project's corpus."""
        self.runner.cancel()
        self._is_apply_pending = False
        self.model.reset(self._project.corpus)
        self._reset_draft(self.draft.list_name)

    def _follow_project_corpus(self) -> None:
        if self._project.corpus is not self.model.base_corpus:
            self.revert()

    def _set_list(self, list_name: str, entries: tuple[Any, ...]) -> None:
        self.set_option(list_name, entries)
        if list_name == self.draft.list_name:
            self._reset_draft(list_name)

    def _reset_draft(self, list_name: str) -> None:
        self._draft_timer.stop()
        self.draft.reset(list_name, format_rule_list(list_name, getattr(self.model.options, list_name)))

    def _flush_draft(self) -> None:
        if self._draft_timer.isActive():
            self._commit_draft()

    def _commit_draft(self) -> None:
        self._draft_timer.stop()
        entries, notice = parse_rule_list(self.draft.list_name, self.draft.text)
        self.draft.set_notice(notice)
        self.set_option(self.draft.list_name, entries)

    def _show_partial_corpus(self, corpus: Corpus) -> None:
        self._read_whole_corpus()
        self.model.set_partial_corpus(corpus)

    def _read_whole_corpus(self) -> None:
        assert self.model.base_corpus is not None
        load_whole_corpus = partial(load_corpus, self.model.base_corpus.metadata.inputs, self.model.options)
        self.runner.submit(load_whole_corpus, self._finish_reading, self._show_error)

    def _finish_reading(self, corpus: Corpus) -> None:
        self.model.set_corpus(corpus)
        if self._is_apply_pending:
            self.apply_and_train()

    def _show_error(self, error: Exception) -> None:
        message = get_error_message(error)
        if message is None:
            self._on_internal_error(error)
        else:
            self.model.set_error_message(message)
