"""Lists the files of an input in an order that is the same on every system."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from w2v_engine.errors import UserError
from w2v_engine.readers.archives import ARCHIVE_SUFFIXES, HIDDEN_PREFIXES
from w2v_engine.readers.formats import DOCUMENT_SUFFIXES

_READABLE_SUFFIXES = (*DOCUMENT_SUFFIXES, *ARCHIVE_SUFFIXES)


class InputFile(NamedTuple):
    path: Path
    relative_path: str  # POSIX, relative to the input directory; the file name for a file input
    is_in_directory: bool


def list_input_files(path: Path, required_paths: Sequence[str] | None = None) -> tuple[list[InputFile], list[str]]:
    """Return the files to read and the names of the files with unsupported suffixes.

    If `required_paths` is given, a directory yields exactly those relative paths, in that order.
    """
    if path.is_file():
        return [InputFile(path, path.name, is_in_directory=False)], []
    if not path.is_dir():
        raise UserError("There is no file or folder at {path}.", path=str(path))
    files = list(_walk_directory(path, ""))
    if required_paths is not None:
        return _select_required_files(path, files, required_paths), []
    readable_files = []
    skipped_names = []
    for file in files:
        name = file.relative_path.rpartition("/")[2]
        if _is_readable(name):
            readable_files.append(file)
        else:
            skipped_names.append(name)
    return readable_files, skipped_names


def _is_readable(name: str) -> bool:
    """A numbered file without a suffix, such as wiki_00, is part of a corpus. LICENSE is not."""
    return name.lower().endswith(_READABLE_SUFFIXES) or ("." not in name and name[-1].isdigit())


def _walk_directory(directory: Path, prefix: str) -> Iterator[InputFile]:
    """A subdirectory that cannot be listed is yielded as a file, so that a notice names it."""
    with os.scandir(directory) as scan:
        # `Path` ordering ignores case on Windows, and macOS may store names decomposed.
        entries = sorted(scan, key=lambda entry: (_normalize_path(entry.name), entry.name))
    for entry in entries:
        if entry.name.startswith(HIDDEN_PREFIXES):
            continue
        file = InputFile(Path(entry.path), prefix + entry.name, is_in_directory=True)
        if entry.is_dir(follow_symlinks=False):
            try:
                yield from _walk_directory(file.path, file.relative_path + "/")
            except PermissionError:
                yield file
        elif entry.is_file():
            yield file


def _select_required_files(directory: Path, files: list[InputFile], required_paths: Sequence[str]) -> list[InputFile]:
    """Only members of `files` are selected, so a path from a project file cannot point outside `directory`."""
    files_by_path = {file.relative_path: file for file in files}
    files_by_normalized_path = {_normalize_path(file.relative_path): file for file in files}
    selected_files = []
    for required_path in required_paths:
        file = files_by_path.get(required_path) or files_by_normalized_path.get(_normalize_path(required_path))
        if file is None:
            raise UserError(
                "The run was trained on {name}, which is missing from {directory}. "
                "Restore that file, or choose a directory that has it.",
                name=required_path,
                directory=directory.name,
            )
        selected_files.append(file)
    return selected_files


def _normalize_path(path: str) -> str:
    return unicodedata.normalize("NFC", path)
