"""Chooses the explored model, and captures and restores the state that a project file stores for the window."""

import numpy as np
from PySide6.QtCore import QObject

from w2v_engine.models import Model
from w2v_engine.workflows.projects import Project, ViewState
from w2v_gui.models.exploration import ExplorationModel, ExploreTab
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.projection import ProjectionModel
from w2v_gui.models.selection import SelectionModel


class ViewStateController(QObject):
    """It owns the Explore page's saved models, which must be valid even if that page is never built."""

    def __init__(self, project: ProjectModel, selection: SelectionModel) -> None:
        super().__init__()
        self.exploration = ExplorationModel()
        self.projection = ProjectionModel()
        self._project = project
        self._selection = selection
        self._known_models: tuple[Model, ...] = ()
        self._known_visible_models: tuple[Model, ...] = ()
        project.models_changed.connect(self._follow_visible_models)
        project.visibility_changed.connect(self._follow_visible_models)
        self.exploration.model_changed.connect(self.projection.clear_subset)  # Its word ids are the previous model's.

    def capture_project(self) -> Project:
        """Return what a save or a recovery copy writes."""
        project = self._project
        models = project.models
        if self.exploration.model is None:
            return Project(models, project.word_lists)
        subset = self.projection.subset
        view_state = ViewState(
            visible_indices=tuple(models.index(model) for model in project.visible_models),
            explored_index=models.index(self.exploration.model),
            selection=self._selection.word,
            coloring_mode=self.projection.coloring_mode,
            lasso_word_ids=subset.word_ids if subset else np.empty(0, np.int64),
        )
        return Project(models, project.word_lists, view_state)

    def restore_state(self, view_state: ViewState) -> None:
        """Call this once the project holds the models of the file that `view_state` is from."""
        models = self._project.models
        self._project.set_visible_models([models[index] for index in view_state.visible_indices])
        if self._project.visible_runs:
            self._project.select_corpus(self._project.visible_runs[-1].corpus_metadata)
        self.exploration.set_model(models[view_state.explored_index])
        self.projection.set_coloring_mode(view_state.coloring_mode)
        self.projection.select_subset(view_state.lasso_word_ids)
        if view_state.selection:
            self._selection.reset(view_state.selection)

    def _follow_visible_models(self) -> None:
        """Explore the newest visible model if one was added, or if the explored one is no longer visible.

        A model that is added on the alignment tab is to be aligned with the explored one, which therefore stays.
        """
        models = self._project.models
        visible_models = self._project.visible_models
        if (models, visible_models) == (self._known_models, self._known_visible_models):
            return  # One change can emit both signals.
        was_model_added = any(model not in self._known_models for model in models)
        self._known_models = models
        self._known_visible_models = visible_models
        explored_model = self.exploration.model
        candidates = visible_models or models
        if was_model_added:
            keeps_model = explored_model in models and self.exploration.tab == ExploreTab.ALIGNMENT
        else:
            keeps_model = explored_model in candidates
        if not keeps_model:
            self.exploration.set_model(candidates[-1] if candidates else None)
