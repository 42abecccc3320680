"""The analyses whose results were exported, which the exported method describes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from w2v_gui.models.project import ProjectModel

if TYPE_CHECKING:
    from w2v_engine.presentation.method.analyses import AnalysisMethod


class AnalysisLog(QObject):
    def __init__(self, project: ProjectModel) -> None:
        super().__init__()
        self._project = project
        self._methods: list[AnalysisMethod] = []
        project.models_changed.connect(self._drop_removed_models)

    def list_methods(self) -> list[AnalysisMethod]:
        return list(self._methods)

    def add_method(self, method: AnalysisMethod) -> None:
        if method not in self._methods:
            self._methods.append(method)

    def _drop_removed_models(self) -> None:
        self._methods = [method for method in self._methods if method.model in self._project.models]
