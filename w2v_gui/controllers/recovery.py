"""Keeps a recovery copy of a modified project, which the next start offers to open if this process is killed."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from w2v_engine.workflows.recovery import CheckpointTimer, adopt_recovery_copy, delete_recovery_copy, save_recovery_copy
from w2v_gui.controllers.view_state import ViewStateController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.project_snapshot import ProjectSnapshot

_DUE_CHECK_INTERVAL_MS = 500


class RecoveryController(QObject):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, view_state: ViewStateController) -> None:
        super().__init__()
        self._project = project
        self._view_state = view_state
        self._runner = scheduler.create_runner()
        self._checkpoint_timer = CheckpointTimer()
        self._copied_snapshot: ProjectSnapshot | None = None  # None while there is no copy
        self._due_check_timer = QTimer(self, interval=_DUE_CHECK_INTERVAL_MS)  # runs while the project is modified
        self._due_check_timer.timeout.connect(self._save_copy_if_due)
        project.modified_changed.connect(self._handle_modified_changed)

    def adopt_copy(self, orphan_path: Path) -> None:
        """Keep `orphan_path`, which was just opened, on disk until the project is saved or discarded."""
        self._stop_job()
        adopt_recovery_copy(orphan_path)
        self._copied_snapshot = self._project.create_snapshot()

    def discard_copy(self) -> None:
        """Delete the copy before returning, and write no other. Call this when the window closes."""
        self._due_check_timer.stop()
        self._stop_job()
        self._copied_snapshot = None
        delete_recovery_copy()

    def _stop_job(self) -> None:
        self._runner.cancel()
        self._runner.wait()

    def _handle_modified_changed(self) -> None:
        if self._project.is_modified:
            self._checkpoint_timer.restart()
            self._due_check_timer.start()
            return
        self._due_check_timer.stop()
        if self._copied_snapshot is not None:
            self._copied_snapshot = None
            self._runner.submit(lambda _: delete_recovery_copy())  # Deleting a large file is slow.

    def _save_copy_if_due(self) -> None:
        if self._runner.is_busy or not self._checkpoint_timer.is_due:
            return
        snapshot = self._project.create_snapshot()
        if snapshot != self._copied_snapshot:
            self._copied_snapshot = snapshot
            project = self._view_state.capture_project()
            self._runner.submit(partial(save_recovery_copy, project, self._checkpoint_timer))
