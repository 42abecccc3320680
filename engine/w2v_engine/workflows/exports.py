"""Writes vectors, tables and pictures. Each function first checks its path against `sources`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from w2v_engine.models import Model
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.atomic import write_atomically
from w2v_engine.storage.output_formats import WORD_LIST_HEADER
from w2v_engine.storage.output_guard import OutputKind, check_output
from w2v_engine.storage.spreadsheets import TableRows, format_clipboard_text, write_table
from w2v_engine.storage.vector_formats import exporter
from w2v_engine.storage.word_list_files import iterate_word_list_rows
from w2v_engine.workflows.sources import ProtectedSources

__all__ = [
    "WORD_LIST_HEADER",
    "ExportResult",
    "TableRows",
    "check_table_output",
    "check_vectors_output",
    "export_picture",
    "export_table",
    "export_vectors",
    "export_word_lists",
    "format_clipboard_text",
    "iterate_word_list_rows",
]


@dataclass(frozen=True)
class ExportResult:
    paths: tuple[Path, ...]  # the vectors, then any metadata file
    word_count: int
    dim: int

    def to_dict(self) -> dict[str, Any]:
        return {"path": str(self.paths[0]), "words": self.word_count, "dim": self.dim}


def check_vectors_output(path: Path, sources: ProtectedSources) -> None:
    """Raise now the UserError that `export_vectors` would raise."""
    check_output(path, OutputKind.VECTORS, sources.resolve_paths())


def check_table_output(path: Path, header: Sequence[object] | None, sources: ProtectedSources) -> None:
    """Raise now the UserError that `export_table` would raise. A `header` of None matches any exported table."""
    check_output(path, OutputKind.TABLE, sources.resolve_paths(), header=header)


def export_vectors(
    path: Path, model: Model, sources: ProtectedSources, progress: Progress = ignore_progress
) -> ExportResult:
    """The suffix of `path` selects the format: .bin, .txt, .vec or .tsv."""
    check_vectors_output(path, sources)
    exporter.export_vectors(path, model, progress)
    return ExportResult(tuple(exporter.get_export_paths(path)), len(model.vectors), model.vectors.dim)


def export_table(path: Path, rows: TableRows, sources: ProtectedSources) -> None:
    """Write `rows`, of which the first is the header, as .xlsx or CSV."""
    check_table_output(path, None, sources)  # `write_table` compares the header.
    write_table(path, rows)


def export_word_lists(path: Path, word_lists: Sequence[WordList], sources: ProtectedSources) -> None:
    export_table(path, iterate_word_list_rows(word_lists), sources)


def export_picture(path: Path, data: bytes, sources: ProtectedSources) -> None:
    """`data` must be in the format of the suffix of `path`: .png, .svg or .pdf."""
    check_output(path, OutputKind.PICTURE, sources.resolve_paths())
    with write_atomically(path) as file:
        file.write(data)
