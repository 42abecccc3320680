"""Answers the selected query with the explored model."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from w2v_engine.errors import UserError
from w2v_engine.models import Model
from w2v_gui.controllers.training import TrainingController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.exploration import NEIGHBOUR_COUNT, ExplorationModel, QueryOutcome
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel


@dataclass(frozen=True)
class _AnswerRequest:
    model: Model
    revision: int
    query_text: str


class ExplorationController(QObject):
    def __init__(
        self,
        scheduler: JobScheduler,
        project: ProjectModel,
        selection: SelectionModel,
        training: TrainingController,
        exploration: ExplorationModel,
    ) -> None:
        super().__init__()
        self._selection = selection
        self._training = training
        self._exploration = exploration
        self._runner = scheduler.create_runner()
        self._request: _AnswerRequest | None = None

        exploration.model_changed.connect(self._cancel_answer)
        project.revision_changed.connect(self._update_revision)
        training.state_changed.connect(self._update_revision)
        selection.changed.connect(self._follow_selection)
        self._update_revision()
        self._follow_selection()

    def update_answer(self) -> None:
        """Start a job, unless the answer for the current model, revision and query was already requested."""
        model = self._exploration.model
        if model is None:
            return
        request = _AnswerRequest(model, self._exploration.revision, self._selection.word)
        if request != self._request:
            self._request = request
            self._runner.submit(lambda _: _answer_query(request), self._exploration.set_outcome)

    def _cancel_answer(self) -> None:
        self._runner.cancel()
        self._request = None

    def _update_revision(self) -> None:
        """Ignore revisions during training, or a slow layout would restart before it could finish."""
        model = self._exploration.model
        if model is None:
            return
        if self._training.is_paused or not self._training.is_training(model):
            self._exploration.set_revision(model.revision)

    def _follow_selection(self) -> None:
        self._exploration.set_query_draft(self._selection.word)


def _answer_query(request: _AnswerRequest) -> QueryOutcome:
    try:
        answer = request.model.ask(request.query_text, NEIGHBOUR_COUNT)
    except UserError as error:
        return QueryOutcome(request.model, request.query_text, error=error.with_traceback(None))
    return QueryOutcome(request.model, request.query_text, answer)
