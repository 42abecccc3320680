"""The `NAME.partial.w2v` file that holds unfinished work beside its output. A lock marks it as a running process's."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from filelock import FileLock, Timeout

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.storage.atomic import create_save_error
from w2v_engine.storage.naming import generate_numbered_paths
from w2v_engine.storage.project_file import PROJECT_SUFFIX, Project, save_project

PARTIAL_SUFFIX = ".partial" + PROJECT_SUFFIX
_NUMBER_PATTERN = r"-\d+"

type Notify = Callable[[Message], None]
type FileVersion = tuple[int, int, int] | None


def get_file_version(path: Path) -> FileVersion:
    """Return a value that changes when `path` is written or replaced, or None if there is no such file."""
    if not path.is_file():
        return None
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


def get_partial_path(output_path: Path) -> Path:
    return output_path.with_name(output_path.stem + PARTIAL_SUFFIX)


def get_default_output_path(path: Path) -> Path:
    """Return where `path` is saved after resuming. Raise UserError if that could replace an unrelated file."""
    if not path.name.endswith(PARTIAL_SUFFIX):
        return path
    stem = path.name.removesuffix(PARTIAL_SUFFIX)
    output_path = path.with_name(stem + PROJECT_SUFFIX)
    if not output_path.exists() or not path.exists():
        return output_path
    is_numbered = re.search(_NUMBER_PATTERN + "$", stem) is not None
    if is_numbered or output_path.stat().st_mtime_ns > path.stat().st_mtime_ns:
        raise UserError(
            "{output} exists and may hold another run than {path}. Say where to save with -o.",
            output=str(output_path),
            path=str(path),
        )
    return output_path


@contextlib.contextmanager
def lock_path(path: Path, timeout_seconds: float) -> Iterator[None]:
    """Hold an inter-process lock on the name `path`. Raises filelock.Timeout."""
    digest = hashlib.sha256(os.fsencode(path.name.casefold())).hexdigest()[:16]
    lock = FileLock(path.parent / f".w2v-{digest}.lock", timeout=timeout_seconds)
    with lock:
        try:
            yield
        finally:
            with contextlib.suppress(OSError):  # On Windows, releasing the lock removes the file.
                Path(lock.lock_file).unlink()


class PartialFile:
    """Never overwrites or deletes a file that it did not write or adopt."""

    def __init__(self, output_path: Path, notify: Notify) -> None:
        self.output_path = output_path
        self.path = get_partial_path(output_path)
        self._notify = notify
        self._locks = contextlib.ExitStack()
        self._is_locked = False
        self._version: FileVersion = None

    def adopt(self, path: Path) -> None:
        """Take over `path`, if it is a partial file of this output that no running process holds."""
        pattern = f"{re.escape(self.output_path.stem)}({_NUMBER_PATTERN})?{re.escape(PARTIAL_SUFFIX)}"
        is_sibling = path.parent.resolve() == self.output_path.parent.resolve()
        if is_sibling and re.fullmatch(pattern, path.name) and self._try_lock(path, self._locks):
            self.path = path
            self._is_locked = True
            self._version = get_file_version(path)

    def save(self, project: Project) -> None:
        try:
            if not self._is_locked and not self._try_lock(self.path, self._locks):
                self.path = self._lock_unused_path(self._locks)
            self._is_locked = True
            if get_file_version(self.path) not in (None, self._version):
                with contextlib.ExitStack() as locks:
                    renamed_path = self.path.rename(self._lock_unused_path(locks))
                self._notify(Message("The earlier unfinished run is now {path}.", path=str(renamed_path)))
        except OSError as error:
            raise create_save_error(self.path, error) from error
        try:
            save_project(self.path, project)
        finally:  # An interrupt may arrive after the file was replaced.
            self._version = get_file_version(self.path)

    def remove(self) -> None:
        if self._version is not None and get_file_version(self.path) == self._version:
            with contextlib.suppress(OSError):  # A leftover partial file loses nothing.
                self.path.unlink()

    def close(self) -> None:
        self._locks.close()
        self._is_locked = False

    def _lock_unused_path(self, locks: contextlib.ExitStack) -> Path:
        paths = generate_numbered_paths(self.output_path.parent, self.output_path.stem, PARTIAL_SUFFIX)
        return next(path for path in islice(paths, 1, None) if not path.exists() and self._try_lock(path, locks))

    @staticmethod
    def _try_lock(path: Path, locks: contextlib.ExitStack) -> bool:
        try:
            locks.enter_context(lock_path(path, timeout_seconds=0))
        except Timeout:
            return False
        return True
