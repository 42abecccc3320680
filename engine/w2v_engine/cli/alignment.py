"""w2v align"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from w2v_engine.cli.model_input import ModelInput, model_input_options
from w2v_engine.cli.options import PATH_TYPE, json_option, top_option
from w2v_engine.cli.output import print_json, print_notices, print_table_spec
from w2v_engine.presentation.progress_bar import ProgressBar

if TYPE_CHECKING:
    from w2v_engine.workflows.alignment import AlignmentResult


@click.command("align")
@model_input_options
@click.argument("other_path", metavar="OTHER", type=PATH_TYPE)
@click.option("--other-run", "other_run_name", metavar="NAME", help="Which run of OTHER.")
@click.option(
    "--pairs",
    metavar="FILE|zh-en|shared",
    help="Translations to align on. By default the words that both know, or zh-en if only one model is Chinese.",
)
@click.option("--word", "words", multiple=True, help="List this word's nearest on the other side.")
@top_option
@json_option
def run_align(
    model_input: ModelInput,
    other_path: Path,
    other_run_name: str | None,
    pairs: str | None,
    words: tuple[str, ...],
    top: int,
    as_json: bool,
) -> None:
    """Turn MODEL's space to lie on OTHER's: another text, or another language."""
    from w2v_engine.workflows.alignment import align_models

    model = model_input.open_model()
    other = replace(model_input, path=other_path, run_name=other_run_name).open_model()
    with ProgressBar() as bar:
        result = align_models(model, other, pairs or None, words, top, bar.track_stage("Aligning"))
    print_notices(*result.notices)
    if as_json:
        print_json(result.to_dict())
    else:
        _print_alignment(result)


def _print_alignment(result: AlignmentResult) -> None:
    from w2v_engine.presentation.projection import build_shifted_words_table, describe_alignment_precision

    click.echo(str(describe_alignment_precision(result.precision)))
    for word, neighbours in result.across.items():
        click.echo(f"\n{word}: {', '.join(neighbour.word for neighbour in neighbours)}")
    print_table_spec(build_shifted_words_table(result.shifted, "here", "in OTHER"))
