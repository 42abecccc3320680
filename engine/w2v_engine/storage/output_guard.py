"""The check that every writer makes, so that an output never replaces a source file or a file of another kind."""

import os
import re
import shutil
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from pathlib import Path

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.errors import UserError
from w2v_engine.models import ImportedModel, Model, Run
from w2v_engine.storage import output_formats
from w2v_engine.storage.atomic import check_writable
from w2v_engine.storage.corpus_sources import locate_input


class OutputKind(StrEnum):
    PROJECT = "project"
    VECTORS = "vectors"
    TABLE = "table"
    REPORT = "report"  # HTML, or a table if the suffix is one of TABLE_SUFFIXES
    PICTURE = "picture"
    METHOD = "method"
    TERMS = "terms"


TABLE_SUFFIXES = (".csv", ".xlsx")
HTML_SUFFIXES = (".html", ".htm")
REPORT_HEADER = ("run", "table", "measure", "value")
_SUFFIXES = {
    OutputKind.PROJECT: (".w2v",),
    OutputKind.VECTORS: (".bin", ".txt", ".vec", ".tsv"),
    OutputKind.TABLE: TABLE_SUFFIXES,
    OutputKind.REPORT: (*HTML_SUFFIXES, *TABLE_SUFFIXES),
    OutputKind.METHOD: (*HTML_SUFFIXES, ".md", ".txt"),
    OutputKind.PICTURE: (".png", ".svg", ".pdf"),
    OutputKind.TERMS: (".txt",),
}
# These have a default format, which any suffix gets unless it names another format.
_KINDS_WITH_DEFAULT_FORMAT = (OutputKind.PROJECT, OutputKind.TABLE, OutputKind.REPORT, OutputKind.TERMS)
_FORMAT_SUFFIX = re.compile(
    r"\.(7z|bin|bmp|bz2|csv|docx?|eps|epub|gif|gz|html?|jpe?g|jsonl?|kv|md|np[yz]|od[st]|parquet|pdf|pkl|png|pptx?|py"
    r"|rtf|svg|tar|tex|tiff?|tsv|txt|vec|w2v|webp|xls[mx]?|xml|xz|zip|zst)"
)


def get_protected_paths(models: Iterable[Model], project_path: Path | None = None) -> list[Path]:
    """Return the source files of `models`. Text that has moved is looked for beside the project file `project_path`."""
    paths: list[Path] = []
    visited_metadata: set[CorpusMetadata] = set()
    for model in models:
        if isinstance(model, ImportedModel) and model.source_path:
            paths.append(model.source_path)
        if isinstance(model, Run) and model.corpus_metadata not in visited_metadata:
            visited_metadata.add(model.corpus_metadata)
            paths += _locate_source_paths(model.corpus_metadata, project_path)
    return paths


def _locate_source_paths(metadata: CorpusMetadata, project_path: Path | None) -> list[Path]:
    """A directory is returned whole if `metadata` does not record which of its files were read."""
    paths = []
    for input_index, source in enumerate(metadata.inputs):
        current_source = locate_input(source, project_path)
        if current_source is None:
            continue
        location = Path(current_source)
        if location.is_dir() and metadata.source_files:
            paths += [location / file.path for file in metadata.source_files if file.input_index == input_index]
        else:
            paths.append(location)
    return paths


def check_output(
    path: Path,
    kind: OutputKind,
    protected_paths: Iterable[Path] = (),
    required_bytes: int = 0,
    header: Sequence[object] | None = None,
    terms: Collection[str] | None = None,
) -> None:
    """Raise UserError unless an output of `kind` can be written to `path` without destroying other data.

    An existing file must be empty or an earlier output of the same kind. `header` is the first row of a table output.
    `terms` are the lines that an earlier list of terms can have. None matches any file.
    """
    if kind is OutputKind.REPORT and path.suffix.lower() in TABLE_SUFFIXES:
        kind = OutputKind.TABLE
        header = REPORT_HEADER
    protected_paths = list(protected_paths)
    _check_not_protected(path, kind, protected_paths)
    check_writable(path)
    if _has_content(path) and not _is_earlier_output(path, kind, header, terms):
        raise _create_other_kind_error(path)
    _check_suffix(path, kind)
    if kind is OutputKind.VECTORS and path.suffix.lower() == ".tsv":
        metadata_path = output_formats.get_metadata_path(path)
        _check_not_protected(metadata_path, kind, protected_paths)
        check_writable(metadata_path)
        if _has_content(metadata_path) and not output_formats.has_projector_metadata(path):
            raise _create_other_kind_error(metadata_path)
    if required_bytes:
        _check_free_space(path, required_bytes)


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _check_not_protected(path: Path, kind: OutputKind, protected_paths: list[Path]) -> None:
    if not path.is_file():
        return
    can_be_corpus_file = kind in (OutputKind.TABLE, OutputKind.REPORT)
    for protected_path in protected_paths:
        if protected_path.is_dir():
            is_protected = can_be_corpus_file and path.resolve().is_relative_to(protected_path.resolve())
        else:
            is_protected = protected_path.exists() and path.samefile(protected_path)
        if is_protected:
            raise UserError("{path} is also the input. Choose another name for the output.", path=str(path))


def _is_earlier_output(
    path: Path, kind: OutputKind, header: Sequence[object] | None, terms: Collection[str] | None
) -> bool:
    match kind:
        case OutputKind.PROJECT:
            return output_formats.is_saved_project(path)
        case OutputKind.VECTORS if path.suffix.lower() == ".tsv":
            return output_formats.is_projector_file(path)
        case OutputKind.VECTORS:
            return output_formats.is_word2vec_file(path)
        case OutputKind.TABLE:
            return output_formats.is_exported_table(path, header)
        case OutputKind.REPORT:
            return output_formats.is_report_file(path)
        case OutputKind.METHOD:
            return output_formats.is_method_file(path)
        case OutputKind.PICTURE:
            return output_formats.is_picture_file(path)
        case OutputKind.TERMS:
            return terms is None or output_formats.is_term_list(path, terms)


def _create_other_kind_error(path: Path) -> UserError:
    return UserError(
        "{path} exists and is not an earlier output of this kind, so it was not replaced. "
        "Choose another name, or delete the file first.",
        path=str(path),
    )


def _check_suffix(path: Path, kind: OutputKind) -> None:
    suffix = path.suffix.lower()
    if suffix in _SUFFIXES[kind]:
        return
    if kind in _KINDS_WITH_DEFAULT_FORMAT and not _FORMAT_SUFFIX.fullmatch(suffix):
        return
    if kind is OutputKind.PROJECT and _has_content(path):  # The user renamed a project file.
        return
    raise UserError(
        "The suffix of {name} does not match the format of this output. Use one of: {suffixes}",
        name=path.name,
        suffixes=", ".join(_SUFFIXES[kind]),
    )


def _check_free_space(path: Path, required_bytes: int) -> None:
    free_bytes = shutil.disk_usage(Path(os.path.realpath(path)).parent).free
    if free_bytes < required_bytes:
        raise UserError(
            "{path} needs {required:,.1f} MB, and its disk has {free:,.1f} MB free. "
            "Free some space, or choose another disk.",
            path=str(path),
            required=required_bytes / 1e6,
            free=free_bytes / 1e6,
        )
