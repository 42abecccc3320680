"""Saves a project somewhere else when it cannot be saved where the user asked."""

import contextlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from w2v_engine.app_directories import AppDirectory, create_private_directory, get_app_directory
from w2v_engine.errors import UserError
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.storage.naming import get_unused_path
from w2v_engine.storage.project_file import PROJECT_SUFFIX, Project, save_project


def save_or_rescue(path: Path, project: Project, progress: Progress = ignore_progress) -> list[int]:
    """Like `save_project`. If that fails, save a copy elsewhere and raise a UserError that gives its path."""
    try:
        return save_project(path, project, progress)
    except UserError as error:
        raise rescue_project(path, project, error) from error


def rescue_project(path: Path, project: Project, cause: UserError) -> UserError:
    """Save `project` in a fallback directory after saving it as `path` failed. Return the error to raise."""
    directory_factories: list[Callable[[], Path]] = [
        lambda: path.parent,  # Another program may hold only the target file.
        _create_rescue_directory,
        lambda: Path(tempfile.mkdtemp(prefix="w2v-rescued-")),
    ]
    for create_directory in directory_factories:
        with contextlib.suppress(UserError, OSError):
            rescue_path = get_unused_path(create_directory(), path.stem, f".rescued{PROJECT_SUFFIX}")
            save_project(rescue_path, project)
            return UserError(
                "{cause} The work was saved as {path} instead.", cause=cause.message, path=str(rescue_path)
            )
    return cause


def _create_rescue_directory() -> Path:
    directory = get_app_directory(AppDirectory.STATE) / "rescued"
    create_private_directory(directory)
    return directory
