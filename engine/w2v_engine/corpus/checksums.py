"""Detects accidental damage to the files of a cache entry."""

import zlib
from collections.abc import Sequence
from pathlib import Path

from w2v_engine.progress import Progress

_CHECKSUM_FILE = "checksums"
_CHUNK_BYTES = 1 << 20


def write_checksums(directory: Path, names: Sequence[str], progress: Progress) -> None:
    (directory / _CHECKSUM_FILE).write_bytes(_compute_checksums(directory, names, progress))


def verify_checksums(directory: Path, names: Sequence[str], progress: Progress) -> bool:
    """Return whether the files `names` are unchanged since `write_checksums`. Raises OSError if one is unreadable."""
    return (directory / _CHECKSUM_FILE).read_bytes() == _compute_checksums(directory, names, progress)


def _compute_checksums(directory: Path, names: Sequence[str], progress: Progress) -> bytes:
    """Return one line per file: name, size and CRC-32. Reads in chunks, as mapped pages would stay resident."""
    total_bytes = sum((directory / name).stat().st_size for name in names)
    processed_bytes = 0
    lines = []
    for name in names:
        checksum = 0
        with (directory / name).open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                checksum = zlib.crc32(chunk, checksum)
                processed_bytes += len(chunk)
                if len(chunk) == _CHUNK_BYTES:
                    progress(processed_bytes / max(total_bytes, processed_bytes))
            lines.append(f"{name} {file.tell()} {checksum:08x}\n")
    return "".join(lines).encode()
