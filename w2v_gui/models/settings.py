"""The settings for the next training runs."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from w2v_engine.parameters import get_parameters
from w2v_engine.word2vec.settings import Objective, Preset, Settings
from w2v_gui.models.project import ProjectModel


class SettingsModel(QObject):
    changed = Signal()  # the overrides, objectives or thread count, or the corpus that decides the defaults
    watch_mode_changed = Signal()

    def __init__(self, project: ProjectModel) -> None:
        super().__init__()
        self._project = project
        self._overrides: dict[str, Any] = {}
        self._objectives: tuple[Objective, ...] = (Objective.HS, Objective.NS)
        self._thread_count: int | None = None
        self._is_watch_mode = False
        self._corpus_metadata = project.corpus_metadata
        project.replaced.connect(self.clear_overrides)
        project.corpus_changed.connect(self._update_corpus_metadata)

    @property
    def overrides(self) -> dict[str, Any]:
        """A copy of the values that the user has set, by `Settings` field name."""
        return dict(self._overrides)

    @property
    def objectives(self) -> tuple[Objective, ...]:
        return self._objectives

    @property
    def thread_count(self) -> int | None:
        """The threads of each run. None divides the cores among the active runs."""
        return self._thread_count

    @property
    def is_watch_mode(self) -> bool:
        """Whether short runs are slowed down so that the user can watch them."""
        return self._is_watch_mode

    def resolve_settings(self, objective: Objective, preset: Preset | None = None) -> Settings:
        """Apply the overrides to the defaults for the current corpus, which must exist. `preset` overrides all."""
        metadata = self._project.corpus_metadata
        assert metadata is not None
        overrides = self.overrides
        if preset is not None:
            overrides["preset"] = preset
        return Settings.from_token_count(metadata.vocabulary.token_count, objective=objective, **overrides)

    def set_override(self, name: str, value: float | str) -> None:
        """Convert `value` to the declared type of the `Settings` field `name`, and store it."""
        parameter = next(parameter for parameter in get_parameters(Settings) if parameter.name == name)
        converted_value = parameter.type(value)
        if self._overrides.get(name) != converted_value:
            self._overrides[name] = converted_value
            self.changed.emit()

    def clear_overrides(self) -> None:
        if self._overrides:
            self._overrides = {}
            self.changed.emit()

    def set_objectives(self, objectives: Sequence[str]) -> None:
        new_objectives = tuple(Objective(objective) for objective in objectives)
        if new_objectives != self._objectives:
            self._objectives = new_objectives
            self.changed.emit()

    def set_thread_count(self, thread_count: int | None) -> None:
        if thread_count != self._thread_count:
            self._thread_count = thread_count
            self.changed.emit()

    def set_watch_mode(self, is_watch_mode: bool) -> None:
        if is_watch_mode != self._is_watch_mode:
            self._is_watch_mode = is_watch_mode
            self.watch_mode_changed.emit()

    def _update_corpus_metadata(self) -> None:
        if self._project.corpus_metadata is not self._corpus_metadata:
            self._corpus_metadata = self._project.corpus_metadata
            self.changed.emit()
