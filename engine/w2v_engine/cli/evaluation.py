"""w2v evaluate"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from w2v_engine.cli.model_input import ModelInput, model_input_options
from w2v_engine.cli.options import evaluation_sets_option, json_option
from w2v_engine.cli.output import print_json, print_table, print_table_spec
from w2v_engine.evaluation.options import DEFAULT_VOCABULARY_SIZE
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.presentation.specs import format_cell

if TYPE_CHECKING:
    from w2v_engine.workflows.evaluation import EvaluationResult


@click.command("evaluate")
@model_input_options
@evaluation_sets_option
@click.option(
    "--vocabulary",
    "vocabulary_size",
    type=click.IntRange(1),
    default=DEFAULT_VOCABULARY_SIZE,
    show_default=True,
    help="How many words can be answers.",
)
@click.option(
    "--wrong",
    "max_mistakes",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="List up to N wrong answers for each set.",
)
@json_option
def run_evaluate(
    model_input: ModelInput, set_paths: tuple[Path, ...], vocabulary_size: int, max_mistakes: int, as_json: bool
) -> None:
    """Score vectors on test sets. Without --set, on the built-in, model-labelled ones."""
    from w2v_engine.workflows.evaluation import evaluate_model, load_evaluation_sets

    evaluation_sets = load_evaluation_sets(set_paths)
    model = model_input.open_model()
    with ProgressBar() as bar:
        result = evaluate_model(model, evaluation_sets, vocabulary_size, max_mistakes, bar.track_stage("Scoring"))
    if as_json:
        print_json(result.to_dict())
    else:
        _print_scores(result)


def _print_scores(result: EvaluationResult) -> None:
    from w2v_engine.presentation.comparison_tables import build_mistakes_table

    rows = []
    for evaluation_set, score in result:
        coverage = f"{len(score.covered_indices):,} of {score.item_count:,}"
        rows.append((str(evaluation_set.name), evaluation_set.kind, format_cell(score.value, ".3f"), coverage))
    print_table(("set", "kind", "score", "coverage"), rows)
    for evaluation_set, score in result:
        table = build_mistakes_table(score)
        print_table_spec(table._replace(title=evaluation_set.name, rows=table.rows[: result.max_mistakes]))
