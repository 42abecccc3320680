"""Chooses the second model and the anchors, and fits the alignment."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from w2v_engine.errors import get_error_message
from w2v_engine.models import Model
from w2v_engine.progress import Progress
from w2v_engine.projection.anchors import AnchorSource, WordPair, get_anchor_pairs
from w2v_engine.workflows.alignment import choose_alignment_basis, fit_alignment
from w2v_gui.controllers.training import TrainingController
from w2v_gui.jobs.computation import Computation
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.alignment import AlignedModels, AlignmentModel
from w2v_gui.models.exploration import ExplorationModel
from w2v_gui.models.project import ProjectModel


@dataclass(frozen=True)
class _FitRequest:
    models: tuple[Model, Model]
    revisions: tuple[int, int]
    anchor_source: AnchorSource
    custom_pairs: tuple[WordPair, ...]


class AlignmentController(QObject):
    def __init__(
        self,
        scheduler: JobScheduler,
        project: ProjectModel,
        training: TrainingController,
        exploration: ExplorationModel,
        alignment: AlignmentModel,
    ) -> None:
        super().__init__()
        self._project = project
        self._training = training
        self._exploration = exploration
        self._alignment = alignment
        self._computation: Computation[_FitRequest, AlignedModels] = Computation(scheduler)
        self._model_pair: tuple[Model | None, Model | None] = (None, None)
        self._computation.finished.connect(self._publish_response)
        exploration.model_changed.connect(self._follow_models)
        project.models_changed.connect(self._follow_models)
        self._follow_models()

    def select_other_model(self, other_model: Model | None) -> None:
        """A different pair of models discards the result, and gets the anchors that suit its languages."""
        model = self._exploration.model
        anchor_source = self._alignment.anchor_source
        if (model, other_model) != self._model_pair:
            self._model_pair = (model, other_model)
            self._discard_result()
            if model and other_model:
                anchor_source = choose_alignment_basis(model, other_model)
        self._alignment.set_models(self._list_candidates(), other_model, anchor_source)

    def update_alignment(self) -> None:
        """Start a job, unless the current inputs were already requested or the other model is still training."""
        model, other_model = self._model_pair
        if model is None or other_model is None or self._training.is_training(other_model):
            self._discard_result()
            return
        request = _FitRequest(
            models=(model, other_model),
            revisions=(self._exploration.revision, other_model.revision),
            anchor_source=self._alignment.anchor_source,
            custom_pairs=self._alignment.custom_pairs,
        )
        if request != self._computation.request:
            self._discard_result()
            self._computation.submit(_fit_models, request, None)

    def _list_candidates(self) -> tuple[Model, ...]:
        return tuple(model for model in self._project.models if model is not self._exploration.model)

    def _follow_models(self) -> None:
        """Select the newest candidate if it was just added, or if the selected one is no longer a candidate."""
        candidates = self._list_candidates()
        other_model = self._alignment.other_model
        if not candidates:
            other_model = None
        elif other_model not in candidates or candidates[-1] not in self._alignment.candidates:
            other_model = candidates[-1]
        self.select_other_model(other_model)

    def _discard_result(self) -> None:
        self._computation.clear()
        self._alignment.set_result(None)

    def _publish_response(self) -> None:
        response = self._computation.response
        assert response is not None
        error_message = get_error_message(response.error) if response.error else None
        self._alignment.set_result(response.result, error_message)


def _fit_models(request: _FitRequest, progress: Progress) -> AlignedModels:
    model, other_model = request.models
    pairs = get_anchor_pairs(request.anchor_source, request.custom_pairs)
    return AlignedModels(request.models, fit_alignment(model, other_model, pairs, progress))
