"""Recognizes the files that this program writes, by their content."""

import codecs
import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Collection, Sequence
from pathlib import Path

from w2v_engine.readers.formats import is_exported_method, is_exported_pdf, is_exported_report
from w2v_engine.storage.project_format.manifest import FORMAT_NAME, MANIFEST_MEMBER, has_signature

WORD_LIST_HEADER = ("list", "word", "status")
METADATA_HEADER = "word\tcount\n"
_PREFIX_BYTES = 1 << 18  # holds one row of the largest supported dimension
_SVG_TAG_SEARCH_BYTES = 1024
_FLOAT32_BYTES = 4
_VECTOR_HEADER = re.compile(rb"(\d{1,18}) (\d{1,5})\n[^ \n]*+ ")
_NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def is_saved_project(path: Path) -> bool:
    """Also true of a truncated project file, and of one that was repacked."""
    if has_signature(_read_prefix(path)):
        return True
    try:
        with zipfile.ZipFile(path) as archive:
            return bool(json.loads(archive.read(MANIFEST_MEMBER))["format"] == FORMAT_NAME)
    except zipfile.BadZipFile, KeyError, TypeError, ValueError:
        return False


def is_word2vec_file(path: Path) -> bool:
    """Return whether a `count dim` header is followed by a text or binary row of that dimension."""
    prefix = _read_prefix(path)
    header = _VECTOR_HEADER.match(prefix)
    if header is None:
        return False
    word_count = int(header[1])
    dim = int(header[2])
    row = prefix[header.end() :]
    fields = row.partition(b"\n")[0].split()
    if len(fields) == dim and all(map(_NUMBER.fullmatch, fields)):
        return True
    vector_bytes = _FLOAT32_BYTES * dim
    if row[vector_bytes : vector_bytes + 1] != b"\n":
        return False
    return path.stat().st_size > word_count * (vector_bytes + len(b" \n"))


def get_metadata_path(path: Path) -> Path:
    """Return the path of the labels that accompany the Embedding Projector vectors at `path`."""
    return path.with_suffix(".metadata.tsv")


def is_projector_file(path: Path) -> bool:
    """A table of numbers counts only together with its metadata file."""
    if not path.is_file() or not get_metadata_path(path).is_file():
        return False
    fields = _read_prefix(path).partition(b"\n")[0].split(b"\t")
    return all(map(_NUMBER.fullmatch, fields))


def has_projector_metadata(path: Path) -> bool:
    """Return whether the metadata file of the vectors at `path` is an exported one."""
    prefix = _read_prefix(get_metadata_path(path))
    if prefix.startswith(METADATA_HEADER.encode()):
        return True
    return b"\t" not in prefix and is_projector_file(path)


def is_report_file(path: Path) -> bool:
    return is_exported_report(_read_prefix(path)) and not is_method_file(path)


def is_method_file(path: Path) -> bool:
    return is_exported_method(_read_prefix(path))


def is_picture_file(path: Path) -> bool:
    prefix = _read_prefix(path)
    if prefix.startswith(b"%PDF"):
        return is_exported_pdf(prefix)
    if prefix.startswith(b"\x89PNG\r\n\x1a\n"):
        return True
    return b"<svg" in prefix[:_SVG_TAG_SEARCH_BYTES] and b"Generated with Qt" in prefix


def is_term_list(path: Path, terms: Collection[str]) -> bool:
    """A list with any other line may be the user's own work."""
    with path.open(encoding="utf-8", errors="replace") as file:
        return all(line.rstrip("\n") in terms for line in file)


def is_exported_table(path: Path, header: Sequence[object] | None) -> bool:
    """Return whether `path` is a table as `write_table` writes it, with `header` as its first row unless that is None.

    Word lists are meant to be edited in a spreadsheet program, so their header alone identifies them.
    """
    if zipfile.is_zipfile(path):
        first_row, is_from_this_program = _inspect_workbook(path)
    else:
        first_row, is_from_this_program = _inspect_csv(path)
    existing_header = _normalize_header(first_row)
    if header is not None and existing_header != _normalize_header(header):
        return False
    return is_from_this_program or existing_header == WORD_LIST_HEADER


def _inspect_csv(path: Path) -> tuple[Sequence[object], bool]:
    """Return the first row, and whether the file starts with the UTF-8 byte order mark."""
    prefix = _read_prefix(path)
    try:
        first_row = next(csv.reader(io.StringIO(prefix.decode("utf-8-sig", "replace"), newline="")), [])
    except csv.Error:
        return (), False
    return first_row, prefix.startswith(codecs.BOM_UTF8)


def _inspect_workbook(path: Path) -> tuple[Sequence[object], bool]:
    """Return the first row of the only sheet, and whether openpyxl was the last program to save the workbook."""
    import openpyxl

    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            workbook = openpyxl.load_workbook(file, read_only=True, keep_links=False)
            (sheet,) = workbook.worksheets
            first_row = next(sheet.iter_rows(values_only=True), ())
        except Exception:  # openpyxl raises whatever its zip and XML parsers do.
            return (), False
    return first_row, workbook.properties.creator == "openpyxl" and workbook.properties.lastModifiedBy is None


def _normalize_header(row: Sequence[object]) -> tuple[str, ...]:
    """Drop empty cells, and the apostrophe that escapes a formula in CSV."""
    return tuple(str(cell).lstrip("'") for cell in row if cell not in (None, ""))


def _read_prefix(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_PREFIX_BYTES)
