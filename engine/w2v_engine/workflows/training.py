"""Creates, trains and resumes runs, optionally with checkpoints in an output file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Run
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.storage.partial_files import Notify, get_default_output_path, get_partial_path
from w2v_engine.storage.resumable_output import ResumableOutput, format_resume_command
from w2v_engine.word2vec.settings import Objective, Settings
from w2v_engine.workflows.corpora import locate_corpora
from w2v_engine.workflows.projects import Project, check_project_output, select_model
from w2v_engine.workflows.queries import diagnose_model
from w2v_engine.workflows.results import ignore_notice
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.validation import validate_count


class FinishedTrainingError(UserError):
    def __init__(self) -> None:
        super().__init__("{reason}", reason=Message("Training is finished. To train for longer, add --epochs N."))


class TrainingOutput(ResumableOutput):
    @property
    def partial_path(self) -> Path:
        """Where interrupted work is saved. The name is numbered if another process holds the default one."""
        return self._partial_file.path


@dataclass(frozen=True)
class TrainingResult:
    runs: tuple[Run, ...]
    output_path: Path | None
    notices: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        """Describe the last run."""
        return self.runs[-1].to_dict()


def validate_overrides(overrides: Mapping[str, Any]) -> None:
    """Raise UserError for an invalid setting, before a corpus is read. None selects the default."""
    Settings(**{name: value for name, value in overrides.items() if value is not None})


def create_runs(corpus: Corpus, objectives: Sequence[Objective], overrides: Mapping[str, Any]) -> list[Run]:
    """Return an untrained run for each objective. Settings that `overrides` lacks follow the corpus size."""
    return [Run.create_untrained(corpus, **{**overrides, "objective": objective}) for objective in objectives]


def open_training_output(path: Path, input_paths: Sequence[Path], notify: Notify = ignore_notice) -> TrainingOutput:
    """Check `path` and return a context manager for it. Call this before reading the corpus."""
    check_project_output(path, ProtectedSources(paths=input_paths))
    partial_path = get_partial_path(path)
    if partial_path.exists():
        notify(
            Message(
                "An unfinished run is kept as {path}. To go on with that instead: {command}",
                path=str(partial_path),
                command=format_resume_command(partial_path, path),
            )
        )
    return TrainingOutput(path, notify)


def open_resume_output(
    project_path: Path, output_path: Path | None, input_paths: Sequence[Path], notify: Notify = ignore_notice
) -> TrainingOutput:
    """Like `open_training_output`. Call this before opening `project_path`, from which the default path derives."""
    if output_path is None:
        output_path = get_default_output_path(project_path)
    if output_path != project_path:
        check_project_output(output_path, ProtectedSources(paths=input_paths))
    return TrainingOutput(output_path, notify, resumed_path=project_path)


def create_run(corpus: Corpus, overrides: Mapping[str, Any], records_replay: bool = False) -> Run:
    run = Run.create_untrained(corpus, **overrides)
    if records_replay:
        run.record_replay()
    return run


def train_model(
    run: Run,
    corpus: Corpus,
    *,
    output: ResumableOutput | None = None,
    thread_count: int | None = None,
    progress: Progress = ignore_progress,
) -> TrainingResult:
    """Train `run` in place to its last epoch, and save it to `output`."""
    _train_runs(Project([run]), {run: corpus}, None, output, thread_count, progress)
    return TrainingResult((run,), output.path if output else None, diagnose_model(run))


def resume_training(
    project: Project,
    *,
    project_path: Path | None = None,
    run_name: str | None = None,
    extra_epochs: int | None = None,
    rate: float | None = None,
    inputs: Sequence[str] = (),
    corpus: Corpus | None = None,
    output: ResumableOutput | None = None,
    thread_count: int | None = None,
    reading_progress: Progress = ignore_progress,
    progress: Progress = ignore_progress,
) -> TrainingResult:
    """Finish the runs of `project`, or only `run_name`, in place, and save the whole project to `output`.

    Without `corpus`, each run's corpus is located by `project_path` and `inputs`.
    """
    if extra_epochs is not None:
        extra_epochs = validate_count("epochs", extra_epochs)
    selected_runs = _select_runs(project, run_name)
    runs = [run for run in selected_runs if extra_epochs or not run.history.is_finished]
    is_saving_changes = output is not None and (output.path != project_path or bool(inputs))
    if not runs and (rate is not None or not is_saving_changes):
        raise FinishedTrainingError
    if rate is not None:
        validate_overrides({"rate": rate})

    # The corpora come first, so that an error leaves the runs unchanged.
    if corpus is None:
        located_runs = selected_runs if inputs else runs
        all_metadata = [run.corpus_metadata for run in located_runs]
        corpora = locate_corpora(all_metadata, project_path, inputs, reading_progress)
        corpus_by_run = {run: corpora[run.corpus_metadata] for run in runs}
    else:
        for run in runs:
            run.corpus_metadata.check_same_source(corpus.metadata)
        corpus_by_run = dict.fromkeys(runs, corpus)

    for run in runs:
        if extra_epochs:
            run.add_epochs(extra_epochs)
        if rate is not None:
            set_learning_rate(run, rate)
    _train_runs(project, corpus_by_run, project_path, output, thread_count, progress)

    notices = [notice for run in runs for notice in diagnose_model(run)]
    if output is not None:
        notices += _describe_unfinished_runs(project, output.path)
    return TrainingResult(tuple(runs or selected_runs), output.path if output else None, tuple(notices))


def set_learning_rate(run: Run, rate: float) -> None:
    """Also extends the name of a sweep's run, which would otherwise show only the old rate."""
    old_suffix = f" rate {run.settings.rate}"
    run.set_rate(rate)
    if run.name.endswith(old_suffix):
        run.name += f" then {rate}"


def _select_runs(project: Project, run_name: str | None) -> list[Run]:
    models = [select_model(project.models, run_name)] if run_name else project.models
    runs = [model for model in models if isinstance(model, Run)]
    if not runs:
        raise UserError("Imported vectors cannot be trained: they come without a text or output weights.")
    return runs


def _train_runs(
    project: Project,
    corpus_by_run: Mapping[Run, Corpus],
    project_path: Path | None,
    output: ResumableOutput | None,
    thread_count: int | None,
    progress: Progress,
) -> None:
    if output is None:
        _train_sequentially(corpus_by_run, thread_count, progress)
        return
    check_project_output(output.path, ProtectedSources(project.models, project_path), project)
    with output.save_on_exit(project):
        _train_sequentially(corpus_by_run, thread_count, output.add_checkpoints(progress))


def _train_sequentially(corpus_by_run: Mapping[Run, Corpus], thread_count: int | None, progress: Progress) -> None:
    for index, (run, corpus) in enumerate(corpus_by_run.items()):
        run.train(corpus, thread_count, split_progress(progress, index, len(corpus_by_run)))


def _describe_unfinished_runs(project: Project, output_path: Path) -> list[Message]:
    return [
        Message(
            "The run {name} is still unfinished. Resume {path} to finish it.", name=model.name, path=str(output_path)
        )
        for model in project.models
        if isinstance(model, Run) and not model.history.is_finished
    ]
