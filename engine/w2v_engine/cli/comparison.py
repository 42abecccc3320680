"""w2v compare"""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from w2v_engine.cli.options import (
    PATH_TYPE,
    add_setting_options,
    evaluation_sets_option,
    json_option,
    moved_text_option,
    threads_option,
)
from w2v_engine.cli.output import print_json, print_notices, print_table, print_table_spec
from w2v_engine.cli.text_input import TextInput, text_input_options
from w2v_engine.comparison.options import (
    DEFAULT_SEED_COUNT,
    MAX_SEED_COUNT,
    get_sweepable_parameters,
    parse_sweep_argument,
)
from w2v_engine.presentation.progress_bar import ProgressBar

if TYPE_CHECKING:
    from w2v_engine.workflows.comparison import ComparisonOptions, ComparisonResult

_SWEEPABLE_NAMES = ", ".join(parameter.hyphenated_name for parameter in get_sweepable_parameters())


@click.command("compare")
@text_input_options
@click.option("--report", "report_paths", type=PATH_TYPE, multiple=True, help="An .html, .csv or .xlsx file to write.")
@click.option("-o", "--output", "output_path", type=PATH_TYPE, help="A .w2v file to keep the runs in.")
@click.option("--vary", "sweep_argument", metavar="NAME=A,B,…", help=f"Vary one of: {_SWEEPABLE_NAMES}.")
@click.option(
    "--seeds",
    "seed_count",
    type=click.IntRange(1, MAX_SEED_COUNT),
    default=DEFAULT_SEED_COUNT,
    show_default=True,
    help="How many, to measure noise.",
)
@click.option(
    "--fill", "cloze_text", metavar="TEXT", help='Words with a blank to fill in, such as "我 今天 下午 打 __".'
)
@evaluation_sets_option
@moved_text_option
@add_setting_options(excluded_names=["objective"])
@threads_option
@json_option
def run_compare(
    *,
    text_input: TextInput,
    report_paths: tuple[Path, ...],
    output_path: Path | None,
    sweep_argument: str | None,
    seed_count: int,
    cloze_text: str | None,
    set_paths: tuple[Path, ...],
    moved_inputs: tuple[str, ...],
    overrides: dict[str, Any],
    thread_count: int | None,
    as_json: bool,
) -> None:
    """Train HS and NS on a text and compare them. If each INPUT is a MODEL, compare those."""
    from w2v_engine.workflows.comparison import ComparisonOptions, check_report_outputs
    from w2v_engine.workflows.evaluation import load_evaluation_sets
    from w2v_engine.workflows.projects import inspect_inputs
    from w2v_engine.workflows.sources import ProtectedSources
    from w2v_engine.workflows.training import open_training_output

    input_paths = [*text_input.get_file_paths(), *map(Path, moved_inputs), *set_paths]
    check_report_outputs(report_paths, output_path, ProtectedSources(paths=input_paths))
    with contextlib.ExitStack() as stack:
        output = None
        if output_path is not None:
            output = stack.enter_context(open_training_output(output_path, input_paths, print_notices))
        options = ComparisonOptions(
            seed_count=seed_count,
            thread_count=thread_count,
            evaluation_sets=load_evaluation_sets(set_paths),
            cloze_text=cloze_text,
            report_paths=report_paths,
            output=output,
        )
        if inspect_inputs(text_input.inputs).is_text:
            result = _compare_objectives(text_input, overrides, sweep_argument, options)
        else:
            result = _compare_saved_models(text_input.inputs, moved_inputs, options)
    if as_json:
        print_json(result.to_dict())
    else:
        _print_comparison(result)


def _compare_objectives(
    text_input: TextInput, overrides: dict[str, Any], sweep_argument: str | None, options: ComparisonOptions
) -> ComparisonResult:
    from w2v_engine.workflows.comparison import compare_objectives
    from w2v_engine.workflows.training import validate_overrides

    validate_overrides(overrides)
    sweep = parse_sweep_argument(sweep_argument) if sweep_argument else None
    corpus = text_input.read_corpus()
    with ProgressBar() as bar:
        return compare_objectives(corpus, overrides, sweep, options, bar.track_stage("Comparing"))


def _compare_saved_models(
    inputs: tuple[str, ...], moved_inputs: tuple[str, ...], options: ComparisonOptions
) -> ComparisonResult:
    from w2v_engine.workflows.comparison import compare_saved_models

    paths = [Path(source) for source in inputs]
    with ProgressBar() as bar:
        return compare_saved_models(paths, moved_inputs, options, print_notices, bar.track_stage("Comparing"))


def _print_comparison(result: ComparisonResult) -> None:
    from w2v_engine.presentation.comparison_tables import build_cost_table, build_perplexity_table, build_quality_table

    for sentence in result.verdict:
        click.echo(str(sentence))
    if result.mean_overlap is not None:
        click.echo(f"On average, the two share {result.mean_overlap:.1f} of a word's 10 nearest neighbours.")
    print_table_spec(build_perplexity_table(result.comparison.runs))
    print_table_spec(build_quality_table(result.comparison))
    print_table_spec(build_cost_table(result.comparison.runs))
    for run_name, candidates in result.cloze_predictions.items():
        if candidates:
            click.echo(f"\n{run_name} fills the blank with")
            print_table(("word", "probability"), [(word, f"{probability:.3f}") for word, probability in candidates])
        else:
            click.echo(f"\n{run_name} knows none of the words around the blank.")
