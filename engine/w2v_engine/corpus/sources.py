"""Identifies the source files of a corpus by their bytes."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class SourceFile:
    path: str  # POSIX, relative to its input directory; the file name for a file input; sample:NAME for a sample
    size: int  # bytes
    sha256: str  # hexadecimal
    input_index: int = 0  # index into `CorpusMetadata.inputs`


def hash_file(path: Path, check_cancelled: Callable[[], None]) -> tuple[int, str]:
    """Return the size in bytes and the SHA-256 of `path`. Calls `check_cancelled` once per chunk."""
    digest = hashlib.sha256()
    with path.open("rb", buffering=0) as file:
        while chunk := file.read(_CHUNK_BYTES):
            digest.update(chunk)
            check_cancelled()
        return file.tell(), digest.hexdigest()
