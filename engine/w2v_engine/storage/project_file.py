"""Saves and loads the .w2v file: models, their training records, and word lists. See docs/files.md."""

import contextlib
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from w2v_engine.errors import UserError, describe_os_error
from w2v_engine.models import Model, Run
from w2v_engine.progress import CancelledError, Progress, ignore_progress
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.atomic import write_atomically
from w2v_engine.storage.project_format.archive import read_bytes, write_bytes, write_json
from w2v_engine.storage.project_format.manifest import (
    FORMAT_VERSION,
    MANIFEST_MEMBER,
    SIGNATURE_MEMBER,
    SIGNATURE_SEARCH_BYTES,
    ManifestHeader,
    ManifestV2,
    has_signature,
)
from w2v_engine.storage.project_format.migration import migrate_manifest, migrate_run
from w2v_engine.storage.project_format.reader import read_models
from w2v_engine.storage.project_format.view_state import ViewState, decode_view_state, encode_view_state
from w2v_engine.storage.project_format.writer import write_members

PROJECT_SUFFIX = ".w2v"
_BYTES_PER_WORD = 24  # spelling and count
_OVERHEAD_BYTES = 8192  # for each model: zip headers and its manifest entry


class Project(NamedTuple):
    models: Sequence[Model]
    word_lists: Sequence[WordList] = ()
    view_state: ViewState | None = None


def save_project(path: Path, project: Project, progress: Progress = ignore_progress) -> list[int]:
    """Write `project` atomically, and return the revision at which each model was saved.

    A run that is training is paused while it is written.
    """
    with write_atomically(path) as file, zipfile.ZipFile(file, "w") as archive:
        write_bytes(archive, SIGNATURE_MEMBER, b"")
        manifest = write_members(archive, project.models, project.word_lists, progress)
        if project.view_state is not None:
            manifest.view = encode_view_state(project.view_state, project.models)
        write_json(archive, MANIFEST_MEMBER, msgspec.to_builtins(manifest))
    return [entry.get("chunks_done", 0) for entry in manifest.runs]


def load_project(path: Path, progress: Progress = ignore_progress) -> Project:
    try:
        with zipfile.ZipFile(path) as archive:
            return _read_project(archive, path.name, progress)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        reason = describe_os_error(error)
        raise UserError("{name} could not be read: {reason}.", name=str(path), reason=reason) from error
    except UserError, CancelledError, MemoryError:
        raise
    except Exception as error:  # zipfile, json, msgspec and NumPy raise many exception types for a damaged file.
        raise UserError(
            "{name} is damaged, cut short or not a .w2v file ({reason}). Open another copy of it.",
            name=path.name,
            reason=str(error),
        ) from error


def is_project_file(path: Path) -> bool:
    """Return whether `path` has the .w2v suffix or, under any name, starts with the signature."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        if has_signature(file.read(SIGNATURE_SEARCH_BYTES)):
            return True
    return path.suffix.lower() == PROJECT_SUFFIX


def estimate_project_size(project: Project) -> int:
    """Return the approximate size in bytes of the saved file, once every run has finished."""
    size = 0
    for model in project.models:
        size += _OVERHEAD_BYTES + _BYTES_PER_WORD * len(model.vectors) + model.vectors.matrix_bytes
        if isinstance(model, Run):
            size += _estimate_training_record_size(model)
    return size


def _estimate_training_record_size(run: Run) -> int:
    size = run.weights.outputs.nbytes + run.history.results.nbytes
    if run.settings.is_postprocessed:
        size += run.weights.inputs.nbytes
    size += sum(replicate.vectors.matrix.nbytes + replicate.log_p.nbytes for replicate in run.replicates)
    if run.held_out:
        size += 2 * run.held_out.baseline_log_p.nbytes  # The word ids and the final score are half its size each.
        size += sum(score.log_p.nbytes for score in run.held_out.live)
    if run.replay:
        size += sum(matrix.nbytes // 2 for _, matrix in run.replay.frames)  # saved as float16
    return size


def _read_project(archive: zipfile.ZipFile, file_name: str, progress: Progress) -> Project:
    # msgspec's JSON decoder rejects the lone surrogates that paths can have.
    document = json.loads(read_bytes(archive, MANIFEST_MEMBER))
    version = msgspec.convert(document, ManifestHeader).version
    if version > FORMAT_VERSION:
        raise UserError(
            "{name} was saved by a newer version of Word2Vec Explorer. Update the app to open it.", name=file_name
        )
    manifest = migrate_manifest(document) if version == 1 else msgspec.convert(document, ManifestV2)
    models = read_models(archive, manifest, progress)
    word_lists = [WordList(entry.name, tuple(entry.accepted), tuple(entry.rejected)) for entry in manifest.lists]
    for model in models:
        model.word_lists = word_lists
        if version == 1 and isinstance(model, Run):
            migrate_run(model)
    view_state = decode_view_state(manifest.view, models) if manifest.view else None
    return Project(models, word_lists, view_state)
