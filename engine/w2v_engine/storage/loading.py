"""Opens any file that holds vectors as a project."""

from pathlib import Path

from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.storage.project_file import Project, is_project_file, load_project
from w2v_engine.storage.vector_formats.importer import import_vectors


def open_project(path: str | Path, max_word_count: int | None = None, progress: Progress = ignore_progress) -> Project:
    """Load a .w2v file, or import another tool's vector file. `max_word_count` limits only the latter."""
    path = Path(path)
    if is_project_file(path):
        return load_project(path, progress)
    return Project([import_vectors(path, max_word_count, progress)])
