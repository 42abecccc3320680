"""The files that hold a corpus's documents while it is built, and in the cache."""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from w2v_engine.corpus.array_files import (
    DOCUMENT_OFFSETS_FILE,
    FIELDS_FILE,
    TEXT_FILE,
    TEXT_OFFSETS_FILE,
    read_array,
)
from w2v_engine.corpus.documents import DocumentTable, PackedFields


def write_documents(
    directory: Path, document_text_offsets: np.ndarray, packed_fields: Mapping[str, bytearray]
) -> dict[str, int]:
    """Return the size in bytes of each field. A sentence belongs to the document that it ends in."""
    text_offsets = np.minimum(document_text_offsets, (directory / TEXT_FILE).stat().st_size)
    sentence_ends = read_array(directory, TEXT_OFFSETS_FILE)[1:]
    with (directory / DOCUMENT_OFFSETS_FILE).open("wb") as file:
        np.searchsorted(sentence_ends, text_offsets, side="right").astype(np.int64).tofile(file)
        text_offsets.tofile(file)
    with (directory / FIELDS_FILE).open("wb") as file:
        file.writelines(packed_fields.values())
        file.write(b"\0")  # An empty file cannot be memory-mapped.
    return {name: len(values) for name, values in packed_fields.items()}


def load_documents(
    directory: Path, field_sizes: Mapping[str, int], load_array: Callable[[Path, str], np.ndarray]
) -> DocumentTable:
    sentence_offsets, text_offsets = load_array(directory, DOCUMENT_OFFSETS_FILE).reshape(2, -1)
    packed_values = np.split(load_array(directory, FIELDS_FILE), np.cumsum(list(field_sizes.values()), dtype=np.int64))
    fields = PackedFields(dict(zip(field_sizes, packed_values[:-1], strict=True)))
    return DocumentTable(sentence_offsets, text_offsets, fields)
