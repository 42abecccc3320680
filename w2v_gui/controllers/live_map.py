"""The state of the live map: its model, its method, and the frames that remain until it has settled."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from w2v_engine.models import Model
from w2v_engine.projection.live_map import LiveMap, MapFrame
from w2v_engine.projection.options import ProjectionMethod
from w2v_gui.jobs.computation import Computation
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel

LIVE_MAP_METHODS = (ProjectionMethod.TSNE, ProjectionMethod.PCA)
SETTLING_FRAME_COUNT = 14  # t-SNE frames after the weights last changed
SELECTION_FRAME_COUNT = 3  # t-SNE frames after a selection, which may add words to the map


@dataclass(frozen=True)
class LiveMapRequest:
    model: Model
    live_map: LiveMap
    word: str


class LiveMapResult(NamedTuple):
    frame: MapFrame
    neighbour_words: list[str]
    model_revision: int  # read before the frame was computed


class LiveMapController(QObject):
    """Shared by all live map views. Its single runner ensures that no `LiveMap` is used by two threads."""

    changed = Signal()

    def __init__(self, scheduler: JobScheduler, project: ProjectModel) -> None:
        super().__init__()
        self.project = project
        self.computation: Computation[LiveMapRequest, LiveMapResult] = Computation(scheduler)
        self._model: Model | None = None
        self._method = ProjectionMethod.TSNE
        self._live_maps: dict[Model, dict[ProjectionMethod, LiveMap]] = {}
        self._last_request: LiveMapRequest | None = None
        self._last_model_revision = -1
        self._remaining_frame_count = 0
        self._frame_index = 0
        self.computation.finished.connect(self._schedule_next_frame)
        project.visibility_changed.connect(self._update_models)
        self._update_models()

    @property
    def model(self) -> Model | None:
        return self._model

    @property
    def method(self) -> ProjectionMethod:
        return self._method

    @property
    def frame_index(self) -> int:
        """Increases whenever another frame is needed although the weights may not have changed."""
        return self._frame_index

    @property
    def is_settling(self) -> bool:
        return self._remaining_frame_count > 0

    def set_model(self, model: Model) -> None:
        if model is not self._model:
            self._model = model
            self.changed.emit()

    def set_method(self, method: ProjectionMethod) -> None:
        if method is not self._method:
            self._method = method
            self.changed.emit()

    def build_request(self, word: str) -> LiveMapRequest | None:
        if self._model is None:
            return None
        return LiveMapRequest(self._model, self._live_maps[self._model][self._method], word)

    def _update_models(self) -> None:
        """Keep a layout for each visible model, and release all references to the others."""
        models = self.project.visible_models
        self._live_maps = {model: self._live_maps.get(model) or _create_live_maps(model) for model in models}
        if self._model not in models:
            self._model = models[0] if models else None
            self._last_request = None
            self._remaining_frame_count = 0
            self.computation.clear()
        self.changed.emit()

    def _schedule_next_frame(self) -> None:
        response = self.computation.response
        if response is None or response.result is None:
            return
        request = response.request
        previous = self._last_request
        model_revision = response.result.model_revision
        if previous is None or request.live_map is not previous.live_map or model_revision != self._last_model_revision:
            self._remaining_frame_count = SETTLING_FRAME_COUNT
        elif request.word != previous.word:
            self._remaining_frame_count = max(self._remaining_frame_count, SELECTION_FRAME_COUNT)
        self._last_request = request
        self._last_model_revision = model_revision

        self._remaining_frame_count -= 1
        if self._method is ProjectionMethod.PCA:  # PCA is not iterative.
            self._remaining_frame_count = 0
        if self.is_settling:
            self._frame_index += 1


def _create_live_maps(model: Model) -> dict[ProjectionMethod, LiveMap]:
    return {method: LiveMap(model.vectors, method) for method in LIVE_MAP_METHODS}
