"""The files that hold a corpus's arrays while it is built, and in the cache."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np

from w2v_engine.corpus.tokenizer import TokenizedBlock

# Each file is named after the field of Corpus that it holds.
TOKEN_IDS_FILE = "token_ids"
SENTENCE_OFFSETS_FILE = "sentence_offsets"
TEXT_FILE = "text"
TEXT_OFFSETS_FILE = "text_offsets"
_SENTENCE_FILES = (TOKEN_IDS_FILE, SENTENCE_OFFSETS_FILE, TEXT_FILE, TEXT_OFFSETS_FILE)
# These hold `Corpus.documents`.
DOCUMENT_OFFSETS_FILE = "document_offsets"
FIELDS_FILE = "fields"
ARRAY_DTYPES: dict[str, type[np.generic]] = {
    TOKEN_IDS_FILE: np.int32,
    SENTENCE_OFFSETS_FILE: np.int64,
    TEXT_FILE: np.uint8,
    TEXT_OFFSETS_FILE: np.int64,
    DOCUMENT_OFFSETS_FILE: np.int64,
    FIELDS_FILE: np.uint8,
}


class ArrayWriter:
    """Appends tokenized blocks to the array files. `token_ids` holds spelling ids until `build_vocabulary` runs."""

    def __init__(self, files: dict[str, BinaryIO]) -> None:
        self._files = files
        self._token_count = 0
        self._byte_count = 0
        files[SENTENCE_OFFSETS_FILE].write(np.int64(0).tobytes())
        files[TEXT_OFFSETS_FILE].write(np.int64(0).tobytes())

    def append_block(self, block: TokenizedBlock, text: bytes) -> None:
        self._files[TOKEN_IDS_FILE].write(block.spelling_ids.data)
        self._files[SENTENCE_OFFSETS_FILE].write((block.sentence_ends + self._token_count).data)
        self._files[TEXT_FILE].write(text)
        self._files[TEXT_OFFSETS_FILE].write((block.text_ends + self._byte_count).data)
        self._token_count += len(block.spelling_ids)
        self._byte_count += len(text)


@contextlib.contextmanager
def open_array_writer(directory: Path) -> Iterator[ArrayWriter]:
    with contextlib.ExitStack() as stack:
        yield ArrayWriter({name: stack.enter_context((directory / name).open("wb")) for name in _SENTENCE_FILES})


def read_array(directory: Path, name: str) -> np.ndarray:
    """Return a read-only copy in memory. A mapped array is read-only too, so one compiled kernel serves both."""
    array = np.fromfile(directory / name, ARRAY_DTYPES[name])
    array.flags.writeable = False
    return array


def map_array(directory: Path, name: str) -> np.ndarray:
    return np.asarray(np.memmap(directory / name, ARRAY_DTYPES[name], "r"))
