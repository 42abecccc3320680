"""Loads, saves and exports models."""

from pathlib import Path

from w2v_engine.api.arguments import require_model, require_path, warn_notices
from w2v_engine.api.provenance import (
    get_protected_sources,
    get_recorded_view_state,
    record_project_path,
    record_view_state,
)
from w2v_engine.api.signatures import declare_function
from w2v_engine.errors import UserError
from w2v_engine.models import Model
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.workflows.exports import ExportResult, export_vectors
from w2v_engine.workflows.projects import create_project, get_import_notices, open_project, save_or_rescue_project


@declare_function()
def load(path: str | Path, first: int | None = None, *, progress: bool | None = None) -> list[Model]:
    """Return the models in a .w2v file, or the one in a word2vec, GloVe or fastText vector file.

    Args:
        first: How many words of a vector file to load. By default all.
        progress: Whether to show a progress bar.
    """
    path = require_path(path)
    with ProgressBar(progress) as bar:
        project = open_project(path, first, bar.track_stage("Opening"))
    warn_notices(*get_import_notices(project))
    for model in project.models:
        record_project_path(model, path)
    record_view_state(project)
    return list(project.models)


@declare_function()
def save(path: str | Path, *models: Model, progress: bool | None = None) -> None:
    """Write `models` to a .w2v file, with the word lists of the files that they were loaded from.

    Args:
        progress: Whether to show a progress bar.
    """
    path = require_path(path)
    if not models:
        raise UserError("There is no model to save. Pass at least one after the path.")
    project = create_project([require_model(model) for model in models])
    project = project._replace(view_state=get_recorded_view_state(models))
    with ProgressBar(progress) as bar:
        save_or_rescue_project(path, project, bar.track_stage("Saving"))


@declare_function()
def export(path: str | Path, model: Model, *, progress: bool | None = None) -> ExportResult:
    """Write the vectors in word2vec's binary (.bin) or text (.txt) format, or for the Embedding Projector (.tsv).

    Args:
        progress: Whether to show a progress bar.
    """
    path = require_path(path)
    sources = get_protected_sources(require_model(model), path)
    with ProgressBar(progress) as bar:
        return export_vectors(path, model, sources, bar.track_stage("Exporting"))
