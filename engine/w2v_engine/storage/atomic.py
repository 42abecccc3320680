"""Atomic file replacement: a reader sees either the earlier file or the complete new one."""

import contextlib
import glob
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from w2v_engine.errors import UserError, describe_os_error

_MAX_NAME_CHARACTERS = 40  # of the target's name in a temporary name, which must fit the file system's limit
_RANDOM_HEX_DIGITS = 8
_STALE_AGE_SECONDS = 3600


@contextlib.contextmanager
def write_atomically(path: Path) -> Iterator[BinaryIO]:
    """Yield a temporary file that replaces `path` once the block has succeeded and the data is on disk."""
    with _reserve_temporary_path(path) as (temporary_path, target_path):
        with temporary_path.open("xb") as file:
            if target_path.exists():
                shutil.copymode(target_path, temporary_path)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary_path.replace(target_path)
        _remove_stale_temporary_files(target_path)


def create_save_error(path: Path, error: OSError) -> UserError:
    return UserError(
        "{path} could not be saved: {reason}. Any earlier file is unchanged.",
        path=str(path),
        reason=describe_os_error(error),
    )


def check_writable(path: Path) -> None:
    """Raise, before any long computation, the UserError that `write_atomically(path)` would raise after it."""
    with _reserve_temporary_path(path) as (temporary_path, _):
        temporary_path.touch(exist_ok=False)


@contextlib.contextmanager
def _reserve_temporary_path(path: Path) -> Iterator[tuple[Path, Path]]:
    """Yield (temporary path, resolved target path). Converts an OSError, and deletes the temporary file on exit."""
    target_path = Path(os.path.realpath(path))  # Writing to a symlink's target preserves the link.
    random_hex = secrets.token_hex(_RANDOM_HEX_DIGITS // 2)
    temporary_path = target_path.parent / f"{_get_temporary_prefix(target_path)}{random_hex}.tmp"
    try:
        if target_path.exists() and not target_path.is_file():
            raise UserError("{path} is not a file. Choose another name.", path=str(path))
        if target_path.exists() and not os.access(target_path, os.W_OK):
            raise UserError("{path} is read-only. Choose another name.", path=str(path))
        if not target_path.parent.is_dir():
            raise UserError("There is no folder {directory} to save in.", directory=str(path.parent))
        yield temporary_path, target_path
    except OSError as error:
        raise create_save_error(path, error) from error
    finally:
        with contextlib.suppress(OSError):
            temporary_path.unlink()


def _get_temporary_prefix(target_path: Path) -> str:
    return f".{target_path.name[:_MAX_NAME_CHARACTERS]}."


def _remove_stale_temporary_files(target_path: Path) -> None:
    """Delete the temporary files of `target_path` that a killed process left."""
    pattern = glob.escape(_get_temporary_prefix(target_path)) + "[0-9a-f]" * _RANDOM_HEX_DIGITS + ".tmp"
    with contextlib.suppress(OSError):
        for temporary_path in target_path.parent.glob(pattern):
            if time.time() - temporary_path.stat().st_mtime > _STALE_AGE_SECONDS:
                temporary_path.unlink()
