"""Exports vectors in word2vec's text and binary formats, and for the Embedding Projector."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np

from w2v_engine.models import Model, Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.storage.atomic import write_atomically
from w2v_engine.storage.output_formats import METADATA_HEADER, get_metadata_path
from w2v_engine.storage.output_guard import OutputKind, check_output, get_protected_paths
from w2v_engine.storage.vector_formats.float_format import format_float_rows
from w2v_engine.word2vec.vectors import Vectors

_BLOCK_ROWS = 256
_FIELD_SEPARATOR = re.compile(r"[ \t\r]")


def get_export_paths(path: Path) -> list[Path]:
    """Return the files that `export_vectors(path, ...)` writes."""
    if _is_projector_path(path):
        return [path, get_metadata_path(path)]
    return [path]


def export_vectors(path: Path, model: Model, progress: Progress = ignore_progress) -> None:
    """The suffix of `path` selects the format: .bin for binary, .tsv for the Projector, .txt or .vec for text."""
    check_output(path, OutputKind.VECTORS, get_protected_paths([model], path))
    with write_atomically(path) as file:
        if _is_projector_path(path):
            _write_projector_matrix(file, model.vectors, progress)
            with write_atomically(get_metadata_path(path)) as metadata_file:
                metadata_file.writelines(line.encode() for line in _iterate_metadata_lines(model))
        else:
            _write_word2vec(file, model.vectors, progress, is_binary=path.suffix.lower() == ".bin")


def _is_projector_path(path: Path) -> bool:
    return path.suffix.lower() == ".tsv"


def _write_word2vec(file: BinaryIO, vectors: Vectors, progress: Progress, *, is_binary: bool) -> None:
    file.write(b"%d %d\n" % (len(vectors), vectors.dim))
    used_spellings: set[str] = set()
    for words, matrix in _iterate_blocks(vectors, progress):
        if _FIELD_SEPARATOR.search("".join(words)):
            words = [_replace_separators(word, vectors, used_spellings) for word in words]
        rows = [row.tobytes() for row in matrix] if is_binary else format_float_rows(matrix, " ")
        lines = [b"%s %s\n" % (word.encode(), row) for word, row in zip(words, rows, strict=True)]
        file.write(b"".join(lines))


def _write_projector_matrix(file: BinaryIO, vectors: Vectors, progress: Progress) -> None:
    for _, matrix in _iterate_blocks(vectors, progress):
        file.write(b"\n".join(format_float_rows(matrix, "\t")) + b"\n")


def _iterate_blocks(vectors: Vectors, progress: Progress) -> Iterator[tuple[list[str], np.ndarray]]:
    """Yield consecutive words with a contiguous copy of their rows."""
    for start in range(0, len(vectors), _BLOCK_ROWS):
        progress(start / len(vectors))
        stop = start + _BLOCK_ROWS
        yield vectors.words[start:stop], np.ascontiguousarray(vectors.matrix[start:stop])


def _replace_separators(word: str, vectors: Vectors, used_spellings: set[str]) -> str:
    """Replace field separators by underscores, and append underscores until the spelling is unique."""
    spelling = _FIELD_SEPARATOR.sub("_", word)
    if spelling == word:
        return word
    while spelling in vectors or spelling in used_spellings:
        spelling += "_"
    used_spellings.add(spelling)
    return spelling


def _iterate_metadata_lines(model: Model) -> Iterator[str]:
    """The Projector requires a header for several columns, and no header for a single column."""
    labels = (word.replace("\t", " ") for word in model.vectors.words)
    if isinstance(model, Run):
        yield METADATA_HEADER
        for label, count in zip(labels, model.vocabulary.counts, strict=True):
            yield f"{label}\t{count}\n"
    else:
        for label in labels:
            yield f"{label}\n"
