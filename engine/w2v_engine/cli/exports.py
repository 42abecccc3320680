"""w2v export and w2v project"""

from functools import partial
from pathlib import Path

import click

from w2v_engine.cli.model_input import ModelInput, model_input_options
from w2v_engine.cli.options import PATH_TYPE, json_option
from w2v_engine.cli.output import print_json
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.projection.options import (
    DEFAULT_PERPLEXITY,
    DEFAULT_TSNE_WORD_COUNT,
    MAX_PERPLEXITY,
    MIN_PERPLEXITY,
    ProjectionMethod,
)


@click.command("export")
@model_input_options
@click.argument("output_path", metavar="OUTPUT", type=PATH_TYPE)
@json_option
def run_export(model_input: ModelInput, output_path: Path, as_json: bool) -> None:
    """Write the vectors in word2vec's binary (.bin) or text (.txt) format, or for the Embedding Projector (.tsv)."""
    from w2v_engine.workflows.exports import check_vectors_output, export_vectors

    model, sources = model_input.open_model_for_output(partial(check_vectors_output, output_path))
    with ProgressBar() as bar:
        result = export_vectors(output_path, model, sources, bar.track_stage("Exporting"))
    if as_json:
        print_json(result.to_dict())
    else:
        paths = " and ".join(map(str, result.paths))
        click.echo(f"Saved {result.word_count:,} vectors of {result.dim} numbers to {paths}")


@click.command("project")
@model_input_options
@click.argument("output_path", metavar="OUTPUT", type=PATH_TYPE)
@click.option(
    "--method",
    type=click.Choice([method.value for method in ProjectionMethod]),
    default=ProjectionMethod.PCA.value,
    show_default=True,
)
@click.option(
    "--top",
    type=click.IntRange(1),
    help=f"How many of the commonest words. By default all, or {DEFAULT_TSNE_WORD_COUNT:,} for tsne.",
)
@click.option(
    "--perplexity",
    type=click.FloatRange(MIN_PERPLEXITY, MAX_PERPLEXITY),
    default=DEFAULT_PERPLEXITY,
    show_default=True,
    help="For tsne.",
)
@click.option("--axes", metavar="WORDS", help='For axes: the ends of one or two, such as "he she poor rich".')
@json_option
def run_project(
    model_input: ModelInput,
    output_path: Path,
    method: str,
    top: int | None,
    perplexity: float,
    axes: str | None,
    as_json: bool,
) -> None:
    """Write a map of the words as a .csv or .xlsx table: word, x, y."""
    from w2v_engine.presentation.projection import describe_layout_quality
    from w2v_engine.workflows.exports import check_table_output
    from w2v_engine.workflows.projection import MAP_HEADER, choose_projection, export_map, project_words

    options = choose_projection(method, top, perplexity, axes)
    model, sources = model_input.open_model_for_output(partial(check_table_output, output_path, MAP_HEADER))
    with ProgressBar() as bar:
        result = project_words(model, options, progress=bar.track_stage("Mapping"))
    export_map(output_path, result, sources)
    if as_json:
        print_json(result.to_dict())
    else:
        click.echo(f"Saved {len(result):,} words to {output_path}. {describe_layout_quality(result.layout)}")
