"""The model that the explored one is aligned with, the anchor pairs, and the fitted alignment."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.projection.anchors import AnchorSource, WordPair
from w2v_engine.workflows.alignment import FittedAlignment


@dataclass(frozen=True, eq=False)
class AlignedModels:
    """Compares by identity."""

    models: tuple[Model, Model]  # by side of the alignment
    fit: FittedAlignment


class AlignmentModel(QObject):
    options_changed = Signal()
    result_changed = Signal()  # also when `error_message` changes

    def __init__(self) -> None:
        super().__init__()
        self._candidates: tuple[Model, ...] = ()
        self._other_model: Model | None = None
        self._anchor_source = AnchorSource.SHARED
        self._custom_pairs: tuple[WordPair, ...] = ()
        self._result: AlignedModels | None = None
        self._error_message: Message | None = None

    @property
    def candidates(self) -> tuple[Model, ...]:
        """All models except the explored one."""
        return self._candidates

    @property
    def other_model(self) -> Model | None:
        return self._other_model

    @property
    def anchor_source(self) -> AnchorSource:
        return self._anchor_source

    @property
    def custom_pairs(self) -> tuple[WordPair, ...]:
        return self._custom_pairs

    @property
    def result(self) -> AlignedModels | None:
        return self._result

    @property
    def error_message(self) -> Message | None:
        return self._error_message

    def set_models(self, candidates: tuple[Model, ...], other_model: Model | None, anchor_source: AnchorSource) -> None:
        if (candidates, other_model, anchor_source) == (self._candidates, self._other_model, self._anchor_source):
            return
        self._candidates = candidates
        self._other_model = other_model
        self._anchor_source = anchor_source
        self.options_changed.emit()

    def set_anchor_source(self, anchor_source: AnchorSource) -> None:
        self.set_models(self._candidates, self._other_model, anchor_source)

    def use_custom_pairs(self, pairs: Iterable[WordPair]) -> None:
        """Replace the custom pairs, and select them as the anchors."""
        self._custom_pairs = tuple(pairs)
        self._anchor_source = AnchorSource.CUSTOM
        self.options_changed.emit()

    def set_result(self, result: AlignedModels | None, error_message: Message | None = None) -> None:
        if result is self._result and error_message == self._error_message:
            return
        self._result = result
        self._error_message = error_message
        self.result_changed.emit()
