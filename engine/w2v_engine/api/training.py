"""Trains and resumes runs."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from w2v_engine.api.arguments import require_corpus, require_model, require_path, warn_notices
from w2v_engine.api.provenance import (
    CorpusSource,
    create_moved_corpus_error,
    record_corpus,
    record_project_path,
    resolve_corpus,
)
from w2v_engine.api.signatures import declare_function
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.word2vec.settings import Settings
from w2v_engine.workflows.corpora import CorpusNotFoundError
from w2v_engine.workflows.projects import create_project, open_project, require_run
from w2v_engine.workflows.recovery import save_interrupted_project
from w2v_engine.workflows.training import (
    FinishedTrainingError,
    TrainingOutput,
    TrainingResult,
    create_run,
    open_resume_output,
    open_training_output,
    resume_training,
    train_model,
)


class TrainingInterrupt(KeyboardInterrupt):
    """Ctrl-C stopped training. The unfinished work is saved as `path`, and `resume` continues it."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"Training was interrupted, and the work so far was saved. To go on: resume({str(path)!r})")
        self.path = path


@declare_function(Settings)
def train(
    corpus: Corpus,
    threads: int | None = None,
    *,
    output: str | Path | None = None,
    replay: bool = False,
    progress: bool | None = None,
    **settings: Any,
) -> Run:
    """Train word vectors, and return the run. Ctrl-C saves the unfinished run and raises TrainingInterrupt.

    Args:
        corpus: From `read`, `from_texts` or `from_tokens`.
        threads: Worker threads. With 1, a seed always gives the same vectors.
        output: A .w2v file to save the run in. A long run also writes checkpoints beside it.
        replay: Whether to record the run, for the window to play back.
        progress: Whether to show a progress bar. By default it is shown in terminals and notebooks.
    """
    run = create_run(require_corpus(corpus), settings, replay)
    record_corpus(run, corpus)
    input_paths = corpus.metadata.get_source_paths()
    with open_output(output, input_paths) as project_output, _save_on_interrupt(run), ProgressBar(progress) as bar:
        stage_progress = bar.track_stage(f"Training {run.name}")
        result = train_model(run, corpus, output=project_output, thread_count=threads, progress=stage_progress)
    warn_notices(*result.notices)
    return run


@declare_function()
def resume(
    model: Run | str | Path,
    corpus: CorpusSource = None,
    *,
    epochs: int | None = None,
    rate: float | None = None,
    run: str | None = None,
    output: str | Path | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> Run:
    """Finish a stopped run or train a finished one for longer, and return it.

    Args:
        model: A run, which is trained in place, or a .w2v file, which is saved as by `w2v resume`.
        corpus: The run's corpus or its new path, if it cannot be found.
        epochs: How many epochs to add.
        rate: A new learning rate, such as a lower one after divergence.
        run: The name of the only run to resume, in a file that holds several.
        output: A .w2v file to save to. For a file, by default its own name without `.partial`.
        threads: Worker threads.
        progress: Whether to show a progress bar.
    """
    arguments = {"run_name": run, "extra_epochs": epochs, "rate": rate, "thread_count": threads}
    try:
        with ProgressBar(progress) as bar:
            if isinstance(model, str | Path):
                result = _resume_file(Path(model), corpus, output, bar, arguments)
            else:
                result = _resume_run(require_run(require_model(model)), corpus, output, bar, arguments)
    except FinishedTrainingError:
        raise UserError("Training is finished. To train for longer, pass epochs=N.") from None
    except CorpusNotFoundError as error:
        raise create_moved_corpus_error(error) from None
    warn_notices(*result.notices)
    return result.runs[-1]


@contextlib.contextmanager
def open_output(path: str | Path | None, input_paths: Sequence[Path]) -> Iterator[TrainingOutput | None]:
    if path is None:
        yield None
        return
    with open_training_output(require_path(path), input_paths, warn_notices) as output, _reraise_interrupt(output):
        yield output


def _resume_run(
    run: Run, source: CorpusSource, output_path: str | Path | None, bar: ProgressBar, arguments: dict[str, Any]
) -> TrainingResult:
    corpus = resolve_corpus(run, source, bar)
    with open_output(output_path, corpus.metadata.get_source_paths()) as output, _save_on_interrupt(run):
        progress = bar.track_stage(f"Training {run.name}")
        return resume_training(create_project([run]), corpus=corpus, output=output, progress=progress, **arguments)


def _resume_file(
    path: Path, source: CorpusSource, output_path: str | Path | None, bar: ProgressBar, arguments: dict[str, Any]
) -> TrainingResult:
    corpus = None
    inputs = []
    if isinstance(source, str | Path):
        inputs = [str(source)]
    elif source is not None:
        corpus = require_corpus(source)
    if output_path is not None:
        output_path = require_path(output_path)
    input_paths = [Path(each) for each in inputs]
    with open_resume_output(path, output_path, input_paths, warn_notices) as output, _reraise_interrupt(output):
        result = resume_training(
            open_project(path, progress=bar.track_stage("Opening")),
            project_path=path,
            inputs=inputs,
            corpus=corpus,
            output=output,
            reading_progress=bar.track_stage("Reading"),
            progress=bar.track_stage("Training"),
            **arguments,
        )
    for run in result.runs:
        record_project_path(run, path)
        if corpus is not None:
            record_corpus(run, corpus)
    return result


@contextlib.contextmanager
def _reraise_interrupt(output: TrainingOutput) -> Iterator[None]:
    """`output` reports Ctrl-C as a UserError, which a loop over several runs might catch and ignore."""
    try:
        yield
    except UserError as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            raise TrainingInterrupt(output.partial_path) from None
        raise


@contextlib.contextmanager
def _save_on_interrupt(run: Run) -> Iterator[None]:
    """Without an output file, save `run` in the state directory: the caller may have no reference to it."""
    initial_revision = run.revision
    try:
        yield
    except KeyboardInterrupt:
        if run.revision == initial_revision:
            raise
        raise TrainingInterrupt(save_interrupted_project(create_project([run]))) from None
