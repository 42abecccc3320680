"""Identifies inputs, opens and saves projects, and selects and names their models."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import ImportedModel, Model, Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.storage import loading
from w2v_engine.storage.naming import assign_unique_names, get_unique_name, merge_word_lists
from w2v_engine.storage.project_file import (
    PROJECT_SUFFIX,
    Project,
    estimate_project_size,
    is_project_file,
    save_project,
)
from w2v_engine.storage.project_format.view_state import ViewState
from w2v_engine.storage.rescue import save_or_rescue
from w2v_engine.storage.vector_formats.detection import detect_vector_file
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.validation import validate_count

__all__ = [
    "PROJECT_SUFFIX",
    "InputInfo",
    "InputKind",
    "Project",
    "ViewState",
    "assign_unique_names",
    "check_project_output",
    "create_project",
    "get_import_notices",
    "get_unique_name",
    "inspect_inputs",
    "open_project",
    "require_run",
    "save_or_rescue_project",
    "save_project_file",
    "select_model",
]


class InputKind(StrEnum):
    TEXT = "text"
    PROJECT = "project"
    VECTORS = "vectors"


@dataclass(frozen=True)
class InputInfo:
    kind: InputKind  # of the first input, or TEXT if any input is a text
    word_count: int | None = None  # estimated, for VECTORS only

    @property
    def is_text(self) -> bool:
        return self.kind is InputKind.TEXT


def inspect_inputs(inputs: Sequence[str | Path]) -> InputInfo:
    """Tell models from texts by content. Raises UserError for a file that is named as vectors and holds none."""
    infos = []
    for source in inputs:
        info = _inspect_path(Path(source))
        if info.is_text:
            return info
        infos.append(info)
    return infos[0]


def open_project(path: Path, first: int | None = None, progress: Progress = ignore_progress) -> Project:
    """Open a .w2v file, or another tool's vector file, of which `first` limits the number of words."""
    if first is not None:
        first = validate_count("first", first)
    return loading.open_project(path, first, progress)


def get_import_notices(project: Project) -> list[Message]:
    return [notice for model in project.models if isinstance(model, ImportedModel) for notice in model.notices]


def create_project(models: Sequence[Model]) -> Project:
    """Return a project of `models` and the word lists of the files that they were loaded from."""
    return Project(models, merge_word_lists(word_list for model in models for word_list in model.word_lists))


def select_model(models: Sequence[Model], name: str | None = None) -> Model:
    """Return the model called `name`, ignoring case, or by default the first."""
    if not models:
        raise UserError("This file holds word lists, and no run.")
    if name is None:
        return models[0]
    for model in models:
        if model.name.casefold() == name.casefold():
            return model
    names = ", ".join(model.name for model in models)
    raise UserError("There is no run {name}. This file holds: {names}.", name=name, names=names)


def require_run(model: Model) -> Run:
    """Return `model` if it has a corpus, or raise a UserError."""
    if not isinstance(model, Run):
        raise UserError("This needs the text, and imported vectors come without one.")
    return model


def check_project_output(path: Path, sources: ProtectedSources, project: Project | None = None) -> None:
    """Raise UserError unless a project can be saved as `path`. With `project`, also check the free space."""
    # Imported on first use, so that query commands start faster.
    from w2v_engine.storage.output_guard import OutputKind, check_output

    required_bytes = 0 if project is None else estimate_project_size(project)
    check_output(path, OutputKind.PROJECT, sources.resolve_paths(), required_bytes)


def save_project_file(
    path: Path, project: Project, sources: ProtectedSources, progress: Progress = ignore_progress
) -> list[int]:
    """Save `project`, and return the revision at which each model was saved. A run may be training meanwhile."""
    check_project_output(path, sources, project)
    return save_project(path, project, progress)


def save_or_rescue_project(path: Path, project: Project, progress: Progress = ignore_progress) -> None:
    """Like `save_project_file`, for a caller that cannot retry: a failed write is saved in another directory."""
    check_project_output(path, ProtectedSources(project.models, project_path=path))
    save_or_rescue(path, project, progress)


def _inspect_path(path: Path) -> InputInfo:
    if is_project_file(path):
        return InputInfo(InputKind.PROJECT)
    layout = detect_vector_file(path)
    if layout is None:
        return InputInfo(InputKind.TEXT)
    return InputInfo(InputKind.VECTORS, layout.estimated_word_count)
