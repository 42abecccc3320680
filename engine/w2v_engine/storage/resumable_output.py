"""The output of a training job: checkpointed while it runs, kept if it stops, and rescued if it cannot be saved."""

import contextlib
import os
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Run
from w2v_engine.progress import Progress
from w2v_engine.storage.atomic import create_save_error
from w2v_engine.storage.naming import generate_numbered_paths, get_unused_path
from w2v_engine.storage.output_guard import OutputKind, check_output
from w2v_engine.storage.partial_files import Notify, PartialFile, get_file_version, get_partial_path, lock_path
from w2v_engine.storage.project_file import Project, save_project
from w2v_engine.storage.recovery import CheckpointTimer
from w2v_engine.storage.rescue import rescue_project
from w2v_engine.training.trainer import DivergenceError

_LOCK_TIMEOUT_SECONDS = 600
_SAFE_RATE = 0.025


def format_resume_command(partial_path: Path, output_path: Path, *arguments: str) -> str:
    return shlex.join(["w2v", "resume", str(partial_path), "-o", str(output_path), *arguments])


class ResumableOutput:
    """Create it before reading any input: a file that appears under `path` later is never overwritten."""

    def __init__(self, path: Path, notify: Notify, resumed_path: Path | None = None) -> None:
        self.path = path
        self._notify = notify
        self._initial_version = get_file_version(path)
        self._partial_file = PartialFile(path, notify)
        self._checkpoint_timer = CheckpointTimer()
        self._project = Project([])
        if resumed_path:
            self._partial_file.adopt(resumed_path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._partial_file.close()

    @contextlib.contextmanager
    def save_on_exit(self, project: Project) -> Iterator[None]:
        """Save `project` after the block. If the block fails, keep `project` in the partial file."""
        self._project = project
        self._checkpoint_timer.restart()
        initial_revisions = [model.revision for model in project.models]
        is_trained = False
        try:
            yield
            is_trained = True
            self.save(project)
        except DivergenceError as error:
            command = self._save_for_resume(*_get_lower_rate_arguments(project))
            raise UserError("{cause} To go on: {command}", cause=error.message, command=command) from error
        except KeyboardInterrupt as error:
            command = self._save_for_resume()
            raise UserError("Training was interrupted. To go on: {command}", command=command) from error
        except BaseException:
            if not is_trained and [model.revision for model in project.models] != initial_revisions:
                command = self._save_for_resume()
                self._notify(Message("The work so far was kept. To go on: {command}", command=command))
            raise

    def save(self, project: Project) -> None:
        """Save `project` as the output. If that fails, save it elsewhere and raise a UserError that gives the path."""
        target = Path(os.path.realpath(self.path))
        try:
            check_output(self.path, OutputKind.PROJECT)
            with lock_path(target, _LOCK_TIMEOUT_SECONDS):
                if self._has_output_changed():
                    self._rename_other_output(target)
                save_project(self.path, project)
        except UserError as error:
            raise rescue_project(self.path, project, error) from error
        except OSError as error:
            raise rescue_project(self.path, project, create_save_error(self.path, error)) from error
        self._partial_file.remove()

    def add_checkpoints(self, progress: Progress) -> Progress:
        """Return a callback that calls `progress`, and saves the partial file when a checkpoint is due."""

        def report_progress(fraction: float) -> None:
            progress(fraction)
            if self._checkpoint_timer.is_due:
                with self._checkpoint_timer.measure_write():
                    try:
                        self._save_partial_file()
                    except UserError as error:  # Training is still worth finishing.
                        self._notify(error.message)

        return report_progress

    def _has_output_changed(self) -> bool:
        return get_file_version(self.path) not in (None, self._initial_version)

    def _save_partial_file(self) -> None:
        partial_file = self._partial_file
        if partial_file.output_path != self.path or not self._has_output_changed():
            partial_file.save(self._project)
            return
        # Resuming under the old name would replace what the other process saved.
        with contextlib.closing(partial_file):
            paths = generate_numbered_paths(self.path.parent, self.path.stem, self.path.suffix)
            unused_path = next(path for path in paths if not path.exists() and not get_partial_path(path).exists())
            self._partial_file = PartialFile(unused_path, self._notify)
            self._partial_file.save(self._project)
            partial_file.remove()

    def _save_for_resume(self, *resume_arguments: str) -> str:
        """Save the partial file, and return the command that resumes it."""
        try:
            self._save_partial_file()
        except UserError as error:
            raise rescue_project(self.path, self._project, error) from error
        return format_resume_command(self._partial_file.path, self._partial_file.output_path, *resume_arguments)

    def _rename_other_output(self, target: Path) -> None:
        renamed_path = target.rename(get_unused_path(target.parent, target.stem, target.suffix))
        self._notify(
            Message(
                "Another process saved {path} during training. That file is now {renamed}.",
                path=str(self.path),
                renamed=str(renamed_path),
            )
        )


def _get_lower_rate_arguments(project: Project) -> list[str]:
    """Return the `w2v resume` arguments that lower the highest rate among the unfinished runs, and raise no other."""
    runs = [model for model in project.models if isinstance(model, Run) and not model.history.is_finished]
    if not runs:  # A replicate with another seed diverged.
        return []
    run = max(runs, key=lambda run: run.settings.rate)
    arguments = ["--rate", f"{min(run.settings.rate / 2, _SAFE_RATE):g}"]
    if any(other.settings.rate != run.settings.rate for other in runs):
        arguments += ["--run", run.name]
    return arguments
