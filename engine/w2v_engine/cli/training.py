"""w2v train and w2v resume"""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from w2v_engine.cli.model_input import ModelInput
from w2v_engine.cli.options import PATH_TYPE, add_setting_options, json_option, moved_text_option, threads_option
from w2v_engine.cli.output import print_json, print_notices
from w2v_engine.cli.text_input import TextInput, text_input_options
from w2v_engine.presentation.progress_bar import ProgressBar

if TYPE_CHECKING:
    from w2v_engine.models import Run
    from w2v_engine.workflows.training import TrainingResult


@click.command("train")
@text_input_options
@click.option("-o", "--output", "output_path", type=PATH_TYPE, required=True, help="The .w2v file to write.")
@click.option("--replay", "records_replay", is_flag=True, help="Record the run, for the window to play back.")
@add_setting_options()
@threads_option
@json_option
def run_train(
    text_input: TextInput,
    output_path: Path,
    records_replay: bool,
    overrides: dict[str, Any],
    thread_count: int | None,
    as_json: bool,
) -> None:
    """Train word vectors. Settings that are not given follow the size of the text."""
    from w2v_engine.workflows.training import create_run, open_training_output, train_model, validate_overrides

    validate_overrides(overrides)
    with open_training_output(output_path, text_input.get_file_paths(), print_notices) as output:
        corpus = text_input.read_corpus()
        run = create_run(corpus, overrides, records_replay)
        with ProgressBar() as bar:
            progress = bar.track_stage(f"Training {run.name}")
            result = train_model(run, corpus, output=output, thread_count=thread_count, progress=progress)
    _print_result(result, as_json)


@click.command("resume")
@click.argument("project_path", metavar="MODEL", type=PATH_TYPE)
@click.option(
    "-o", "--output", "output_path", type=PATH_TYPE, help="Where to save. By default, MODEL's name without `.partial`."
)
@click.option("--run", "run_name", metavar="NAME", help="Only this run, in a file that holds several.")
@click.option(
    "--epochs", "extra_epochs", type=click.IntRange(1), metavar="N", help="Train for N more epochs than were planned."
)
@click.option("--rate", type=float, help="Go on at this learning rate, such as a lower one after divergence.")
@moved_text_option
@threads_option
@json_option
def run_resume(
    project_path: Path,
    output_path: Path | None,
    run_name: str | None,
    extra_epochs: int | None,
    rate: float | None,
    moved_inputs: tuple[str, ...],
    thread_count: int | None,
    as_json: bool,
) -> None:
    """Go on with a run that was stopped, or train a finished one for longer."""
    from w2v_engine.workflows.training import open_resume_output, resume_training

    input_paths = [Path(source) for source in moved_inputs]
    with open_resume_output(project_path, output_path, input_paths, print_notices) as output:
        project = ModelInput(project_path).open_project()
        with ProgressBar() as bar:
            result = resume_training(
                project,
                project_path=project_path,
                run_name=run_name,
                extra_epochs=extra_epochs,
                rate=rate,
                inputs=moved_inputs,
                output=output,
                thread_count=thread_count,
                reading_progress=bar.track_stage("Reading"),
                progress=bar.track_stage("Training"),
            )
    _print_result(result, as_json)


def _print_result(result: TrainingResult, as_json: bool) -> None:
    print_notices(*result.notices)
    if as_json:
        print_json(result.to_dict())
        return
    for run in result.runs:
        _print_run(run)
        click.echo(f"Saved {result.output_path}")


def _print_run(run: Run) -> None:
    history = run.history
    click.echo(", ".join(f"{name.replace('_', '-')} {value}" for name, value in asdict(run.settings).items()))
    click.echo(
        f"Trained {len(run.vocabulary):,} words in {history.sum_column('seconds'):.1f} s, "
        f"at {history.words_per_second / 1e6:.1f}M words/s."
    )
    final_loss = history.epoch_losses()[-1]
    if final_loss is not None:
        click.echo(f"Loss went from {history.untrained_loss:.3f} (untrained) to {final_loss:.3f}.")
