"""Saves the project and exports files through the write queue."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from w2v_engine.progress import Progress
from w2v_engine.workflows.projects import save_project_file
from w2v_engine.workflows.sources import ProtectedSources
from w2v_gui.controllers.dialog_service import ExportFunction
from w2v_gui.controllers.view_state import ViewStateController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.notifications import NotificationModel
from w2v_gui.models.preferences import add_recent_file
from w2v_gui.models.project import ProjectModel


class FileSignature(NamedTuple):
    inode: int
    size: int
    modified_ns: int


def read_file_signature(path: Path) -> FileSignature | None:
    """Return None if `path` is missing or inaccessible."""
    try:
        status = path.stat()
    except OSError:
        return None
    return FileSignature(status.st_ino, status.st_size, status.st_mtime_ns)


class _ExternalChangeError(Exception):
    """Another process changed the project file since it was opened or saved."""


class SaveController(QObject):
    overwrite_confirmation_needed = Signal(object, object)  # the `path` and `on_saved` of `save_project`

    def __init__(
        self,
        scheduler: JobScheduler,
        project: ProjectModel,
        view_state: ViewStateController,
        notifications: NotificationModel,
    ) -> None:
        super().__init__()
        self._write_queue = scheduler.write_queue
        self._project = project
        self._view_state = view_state
        self._notifications = notifications
        # As last read or written. The worker updates it, so that the next queued save sees the new signature.
        self._signature_by_path: dict[Path, FileSignature | None] = {}

    def record_signature(self, path: Path, signature: FileSignature | None) -> None:
        self._signature_by_path[path] = signature

    def save_project(self, path: Path, on_saved: Callable[[], object] | None = None, *, overwrite: bool = True) -> None:
        """Queue a save. `on_saved` is called once all queued writes have succeeded.

        Without `overwrite`, confirmation is requested if another process has changed `path`.
        """
        project = self._view_state.capture_project()
        snapshot = self._project.create_snapshot()
        sources = self._get_protected_sources()
        signature_by_path = self._signature_by_path

        def write_project(progress: Progress) -> list[int]:
            if not overwrite and read_file_signature(path) not in (None, signature_by_path.get(path)):
                raise _ExternalChangeError
            revisions = save_project_file(path, project, sources, progress)
            signature_by_path[path] = read_file_signature(path)
            return revisions

        def handle_success(revisions: list[int]) -> None:
            add_recent_file(str(path))
            self._project.mark_saved(path, snapshot.replace_revisions(revisions))
            if on_saved:
                self._write_queue.call_when_idle(on_saved)

        def handle_error(error: Exception) -> None:
            if isinstance(error, _ExternalChangeError):
                self.overwrite_confirmation_needed.emit(path, on_saved)
            else:
                self._notifications.report_error(error)

        self._notifications.clear()
        self._write_queue.submit(write_project, handle_success, handle_error, self._describe_write(path))

    def export_file(self, path: Path, write: ExportFunction) -> None:
        function = partial(write, path, self._get_protected_sources())
        self._notifications.clear()
        self._write_queue.submit(function, description=self._describe_write(path))

    def _get_protected_sources(self) -> ProtectedSources:
        return ProtectedSources(self._project.models, self._project.path, self._project.corpus_metadata)

    def _describe_write(self, path: Path) -> str:
        return self.tr("Saving {0}").format(path.name)
