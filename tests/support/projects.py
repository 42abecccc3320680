"""Saving, loading and editing project files."""

import json
import zipfile
from pathlib import Path

import pytest

from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.progress import ignore_progress
from w2v_engine.storage.project_file import Project, load_project, save_project

FORMAT_FIXTURES = Path(__file__).parents[1] / "data" / "formats"


def save_models(path, models, progress=ignore_progress):
    save_project(path, Project(models), progress)


def load_models(path):
    return load_project(path).models


def read_manifest(path):
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read("manifest.json"))


def rewrite_project(path, modify):
    """Call `modify(manifest, members)` on a project file, and write the result with valid checksums."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    modify(manifest, members)
    members["manifest.json"] = json.dumps(manifest)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def save_and_load(directory, models):
    """Return `models` after a round trip through `directory/saved.w2v`."""
    save_models(directory / "saved.w2v", models)
    return load_models(directory / "saved.w2v")


def create_project(corpus, seed):
    return Project([Run.create_untrained(corpus, epochs=1, dim=8, seed=seed)])


def get_seeds_by_file():
    """Return the seed of the first run of each project file in the working directory."""
    return {path.name: load_models(path)[0].settings.seed for path in Path().glob("*.w2v")}


def interrupt_training(output, project):
    """Simulate Ctrl+C inside a ResumableOutput, and return the error message."""
    with pytest.raises(UserError, match="interrupted") as caught, output.save_on_exit(project):
        raise KeyboardInterrupt
    return str(caught.value)
