"""What the Analyse page shows: a model, its corpus and groups, the user's inputs, and the opened text."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.models import Model
from w2v_engine.workflows.grouping import Grouping


class AnalysisTab(StrEnum):
    USAGE = auto()
    DIFFERENCES = auto()
    DOCUMENT_SCORES = auto()
    WORD_SCORES = auto()
    SEARCH = auto()


class TextInput(StrEnum):
    BREAKS = auto()
    WORD = auto()
    SIMILAR_WORDS = auto()
    LIST_WORDS = auto()
    NEGATIVE_POLE = auto()
    POSITIVE_POLE = auto()
    TARGET_WORDS = auto()
    OTHER_TARGET_WORDS = auto()
    SEARCH_TEXT = auto()
    LINE_FILTER = auto()


class Choice(StrEnum):
    TAB = auto()
    FIELD = auto()  # "" for no grouping
    USAGE_CHART = auto()
    USAGE_TABLE = auto()
    SCORE_SOURCE = auto()
    LIST_MEASURE = auto()
    MEANS_DISPLAY = auto()
    SCORE_ORDER = auto()
    SCORE_GROUP = auto()  # the name of the group whose documents are listed
    SEARCH_DOCUMENT = auto()  # a document index, used while `TextInput.SEARCH_TEXT` is empty


_CORPUS_CHOICES = (Choice.FIELD, Choice.SCORE_GROUP, Choice.SEARCH_DOCUMENT)


@dataclass(frozen=True)
class GroupingOutcome:
    fields: list[str]  # those that can be grouped by
    field: str  # "" for no grouping
    grouping: Grouping | None = None
    error: UserError | None = None


@dataclass(frozen=True)
class ConcordanceTarget:
    word: str
    group: str | None = None
    collocate: str | None = None


@dataclass(frozen=True)
class DocumentTarget:
    document: int
    marked_words: tuple[str, ...]
    focus_sentence: int  # the corpus index of a sentence of `document`


class AnalysisModel(QObject):
    source_changed = Signal()  # `model` or `corpus`
    grouping_changed = Signal()
    inputs_changed = Signal()  # a submitted text or a choice
    drafts_changed = Signal()
    targets_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model: Model | None = None
        self._corpus: Corpus | None = None
        self._grouping_outcome: GroupingOutcome | None = None
        self._drafts = dict.fromkeys(TextInput, "")
        self._texts = dict.fromkeys(TextInput, "")
        self._choices: dict[Choice, Any] = {}
        self._breaks_by_field: dict[str, str] = {}
        self._concordance_target: ConcordanceTarget | None = None
        self._document_target: DocumentTarget | None = None

    @property
    def model(self) -> Model | None:
        return self._model

    @property
    def corpus(self) -> Corpus | None:
        return self._corpus

    @property
    def grouping_outcome(self) -> GroupingOutcome | None:
        """None while the groups are being computed."""
        return self._grouping_outcome

    @property
    def grouping(self) -> Grouping | None:
        return self._grouping_outcome.grouping if self._grouping_outcome else None

    @property
    def concordance_target(self) -> ConcordanceTarget | None:
        return self._concordance_target

    @property
    def document_target(self) -> DocumentTarget | None:
        return self._document_target

    def get_draft(self, name: TextInput) -> str:
        """Return the text in the input box, submitted or not."""
        return self._drafts[name]

    def get_text(self, name: TextInput) -> str:
        """Return the submitted text."""
        return self._texts[name]

    def get_choice(self, name: Choice, default: Any = None) -> Any:
        return self._choices.get(name, default)

    def set_source(self, model: Model | None, corpus: Corpus | None) -> None:
        """Another `corpus` discards everything that refers to the documents of the previous one."""
        if model is self._model and corpus is self._corpus:
            return
        is_new_corpus = corpus is not self._corpus
        self._model = model
        self._corpus = corpus
        if is_new_corpus:
            for name in _CORPUS_CHOICES:
                self._choices.pop(name, None)
            self._breaks_by_field.clear()
            self.set_grouping_outcome(None)
            self.close_document()
            self.submit_text(TextInput.BREAKS, "")
            self.close_concordance()
        self.source_changed.emit()

    def set_grouping_outcome(self, outcome: GroupingOutcome | None) -> None:
        """Discard the references to a group of the previous grouping."""
        if outcome is self._grouping_outcome:
            return
        self._grouping_outcome = outcome
        self._choices.pop(Choice.SCORE_GROUP, None)
        if self._concordance_target and self._concordance_target.group is not None:
            self.close_concordance()
        self.grouping_changed.emit()

    def set_draft(self, name: TextInput, text: str) -> None:
        if text != self._drafts[name]:
            self._drafts[name] = text
            self.drafts_changed.emit()

    def submit_text(self, name: TextInput, text: str) -> None:
        self.set_draft(name, text)
        if text.strip() != self._texts[name]:
            self._texts[name] = text.strip()
            self.inputs_changed.emit()

    def set_choice(self, name: Choice, value: object) -> None:
        if value != self._choices.get(name):
            self._choices[name] = value
            self.inputs_changed.emit()

    def select_field(self, field: str) -> None:
        """Each field keeps its own breaks."""
        default_field = self._grouping_outcome.field if self._grouping_outcome else ""
        self._breaks_by_field[self.get_choice(Choice.FIELD, default_field)] = self._texts[TextInput.BREAKS]
        breaks = self._breaks_by_field.get(field, "")
        self._choices[Choice.FIELD] = field
        self._texts[TextInput.BREAKS] = breaks
        self.set_draft(TextInput.BREAKS, breaks)
        self.inputs_changed.emit()

    def open_concordance(self, target: ConcordanceTarget) -> None:
        """Clear the filter and close the document, which belong to the previous lines."""
        self.submit_text(TextInput.LINE_FILTER, "")
        self._set_targets(target, None)

    def close_concordance(self) -> None:
        self._set_targets(None, self._document_target)

    def open_document(self, target: DocumentTarget) -> None:
        self._set_targets(self._concordance_target, target)

    def close_document(self) -> None:
        self._set_targets(self._concordance_target, None)

    def _set_targets(self, concordance: ConcordanceTarget | None, document: DocumentTarget | None) -> None:
        if (concordance, document) != (self._concordance_target, self._document_target):
            self._concordance_target = concordance
            self._document_target = document
            self.targets_changed.emit()
