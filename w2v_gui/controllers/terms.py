"""Finds the terms of each corpus in the background, and records which ones the user accepts or rejects."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.presentation.terms import recommend_terms
from w2v_engine.progress import Progress
from w2v_engine.workflows.terms import TermsResult, find_terms
from w2v_gui.controllers.reading import ReadingController
from w2v_gui.jobs.computation import Computation
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.notifications import NotificationModel
from w2v_gui.models.project import ProjectModel


class TermStatus(StrEnum):
    UNDECIDED = "undecided"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


@dataclass(frozen=True)
class TermsRequest:
    corpus: Corpus


def compute_terms(request: TermsRequest, progress: Progress) -> TermsResult:
    return find_terms(request.corpus, progress=progress)


class TermsController(QObject):
    """The terms are those of the project's corpus, so the list stays the same while reading options are tried."""

    statuses_changed = Signal()

    def __init__(
        self,
        scheduler: JobScheduler,
        project: ProjectModel,
        reading: ReadingController,
        notifications: NotificationModel,
    ) -> None:
        super().__init__()
        self.computation: Computation[TermsRequest, TermsResult] = Computation(scheduler)
        self._project = project
        self._reading = reading
        self._notifications = notifications
        self._inputs: tuple[str, ...] = ()  # of the corpus that the next two attributes refer to
        self._rejected_words: set[str] = set()
        self._is_notice_due = False
        project.corpus_changed.connect(self._follow_project_corpus)
        reading.model.changed.connect(self.statuses_changed)
        self.computation.finished.connect(self._post_recommendation)

    def get_status(self, word: str) -> TermStatus:
        if word in self._reading.model.options.keep:
            return TermStatus.ACCEPTED
        if word in self._rejected_words:
            return TermStatus.REJECTED
        return TermStatus.UNDECIDED

    def accept_words(self, words: Sequence[str]) -> None:
        self._rejected_words.difference_update(words)
        self._reading.extend_list("keep", words)

    def reject_words(self, words: Sequence[str]) -> None:
        self._rejected_words.update(words)
        self._reading.remove_from_list("keep", words)
        self.statuses_changed.emit()

    def _follow_project_corpus(self) -> None:
        corpus = self._project.corpus
        inputs = corpus.metadata.inputs if corpus else ()
        if inputs != self._inputs:
            self._inputs = inputs
            self._rejected_words.clear()
            self._is_notice_due = True
        if corpus is None:
            self.computation.clear()
        elif TermsRequest(corpus) != self.computation.request:
            self.computation.submit(compute_terms, TermsRequest(corpus), None)

    def _post_recommendation(self) -> None:
        response = self.computation.response
        if response is None or response.result is None or not self._is_notice_due:
            return
        self._is_notice_due = False
        if response.result.is_recommended:
            self._notifications.append(recommend_terms(response.result, response.result.repair_count))
