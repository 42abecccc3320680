"""w2v neighbours, similarity, contexts and suggest"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from w2v_engine.cli.group_input import GroupInput, group_input_options
from w2v_engine.cli.model_input import ModelInput, model_input_options
from w2v_engine.cli.occurrences import OccurrenceInput, occurrence_options
from w2v_engine.cli.options import PATH_TYPE, json_option, moved_text_option, top_option
from w2v_engine.cli.output import print_json, print_notices, print_table
from w2v_engine.comparison.options import MAX_SEED_COUNT, MIN_SPLIT_COUNT
from w2v_engine.presentation.progress_bar import ProgressBar

if TYPE_CHECKING:
    from w2v_engine.workflows.contexts import SharedContextsResult
    from w2v_engine.workflows.queries import NeighboursResult


@click.command("neighbours")
@model_input_options
@click.argument("query")
@top_option
@click.option(
    "--seeds",
    "seed_count",
    type=click.IntRange(MIN_SPLIT_COUNT, MAX_SEED_COUNT),
    help="Check stability: split the text in two this many times (try 10), and train on each half.",
)
@click.option("--estimate", is_flag=True, help="Estimate an unknown word's vector from its subwords.")
@moved_text_option
@json_option
def run_neighbours(
    model_input: ModelInput,
    query: str,
    top: int,
    estimate: bool,
    seed_count: int | None,
    moved_inputs: tuple[str, ...],
    as_json: bool,
) -> None:
    """List the words nearest to a word, or to a sum such as "king - he + she"."""
    from w2v_engine.workflows.projects import require_run
    from w2v_engine.workflows.queries import add_stability, query_neighbours

    model = model_input.open_model()
    result = query_neighbours(model, query, top, estimate)
    print_notices(*result.notices)
    if seed_count is not None:
        run = require_run(model)
        corpus = model_input.locate_corpus(run, moved_inputs)
        with ProgressBar() as bar:
            result = add_stability(result, run, corpus, query, seed_count, bar.track_stage("Checking stability"))
    if as_json:
        print_json(result.to_dict())
    else:
        _print_neighbours(result)


@click.command("similarity")
@model_input_options
@click.argument("words", nargs=-1, required=True)
@json_option
def run_similarity(model_input: ModelInput, words: tuple[str, ...], as_json: bool) -> None:
    """The cosines between some words, and the odd one out."""
    from w2v_engine.workflows.queries import query_similarity

    result = query_similarity(model_input.open_model(), words)
    if as_json:
        print_json(result.to_dict())
        return
    rows = []
    for word, cosines in zip(result.words, result.cosines, strict=True):
        rows.append([word, *(f"{cosine:.3f}" for cosine in cosines)])
    print_table(["", *result.words], rows)
    if result.odd_one:
        click.echo(f"\nThe odd one out is {result.odd_one}.")


@click.command("contexts")
@model_input_options
@click.argument("word")
@click.argument("other", required=False)
@top_option
@click.option("--all", "lists_all", is_flag=True, help="List all of them, whatever --top says.")
@group_input_options
@occurrence_options
@moved_text_option
@json_option
def run_contexts(
    model_input: ModelInput,
    word: str,
    other: str | None,
    top: int,
    lists_all: bool,
    group_input: GroupInput,
    occurrence_input: OccurrenceInput,
    moved_inputs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Sentences that use a word or, for two words, the contexts that they share."""
    from w2v_engine.workflows.contexts import ConcordanceResult, query_contexts
    from w2v_engine.workflows.projects import require_run

    max_count = None if lists_all else top
    if occurrence_input.is_requested(group_input):
        if other:
            raise click.UsageError(f"These options take one word. For its lines near {other}, use --near {other}.")
        occurrence_input.print_occurrences(model_input, word, group_input, max_count, moved_inputs, as_json)
        return
    run = require_run(model_input.open_model())
    get_corpus = partial(model_input.locate_corpus, run, moved_inputs)
    result = query_contexts(run, get_corpus, word, other, max_count)
    if result.total_count is not None and len(result) < result.total_count:
        noun = "lines" if isinstance(result, ConcordanceResult) else "shared contexts"
        omitted_count = result.total_count - len(result)
        print_notices(
            f"Showing {len(result):,} of {result.total_count:,} {noun}. Add --all for the other {omitted_count:,}."
        )
    if as_json:
        print_json(result.to_dict())
    elif isinstance(result, ConcordanceResult):
        click.echo("\n".join(result.items))
    else:
        _print_shared_contexts(result)


@click.command("suggest")
@model_input_options
@click.argument("words", nargs=-1)
@click.option("--reject", "rejected_words", multiple=True, metavar="WORD", help="A word that does not belong.")
@click.option("--list", "source", metavar="FILE|NAME", help="Start from a spreadsheet, or from a list saved in MODEL.")
@click.option(
    "-o", "--output", "output_path", type=PATH_TYPE, help="A .csv or .xlsx file for the list, without the suggestions."
)
@top_option
@json_option
def run_suggest(
    model_input: ModelInput,
    words: tuple[str, ...],
    rejected_words: tuple[str, ...],
    source: str | None,
    output_path: Path | None,
    top: int,
    as_json: bool,
) -> None:
    """Suggest more words for a list."""
    from w2v_engine.workflows.exports import WORD_LIST_HEADER, check_table_output, export_word_lists
    from w2v_engine.workflows.word_lists import build_word_lists, suggest_list_words

    if output_path is None:
        model = model_input.open_model()
    else:
        model, sources = model_input.open_model_for_output(partial(check_table_output, output_path, WORD_LIST_HEADER))
    word_lists = build_word_lists(model, words, rejected_words, source)
    if output_path is not None:
        export_word_lists(output_path, word_lists, sources)
    result = suggest_list_words(model, word_lists[0], top)
    print_notices(*result.notices)
    if as_json:
        print_json(result.to_dict())
    else:
        print_table(("word", "cosine"), [(word, f"{cosine:.3f}") for word, cosine in result])


def _print_neighbours(result: NeighboursResult) -> None:
    columns = {
        "word": [neighbour.word for neighbour in result],
        "cosine": [f"{neighbour.cosine:.3f}" for neighbour in result],
    }
    if result.frequencies is not None:
        columns["uses"] = [f"{frequency:,}" for frequency in result.frequencies]
    if result.stability is not None:
        columns["stability"] = [f"{fraction:.0%}" for fraction in result.stability]
    print_table(list(columns), zip(*columns.values(), strict=True))


def _print_shared_contexts(result: SharedContextsResult) -> None:
    word, other = result.words
    for context in result:
        click.echo(f"{context.word}: {context.counts[0]:,} times near {word}, {context.counts[1]:,} near {other}")
        for passage in context.examples:
            click.echo(f"    {passage.text}")
        click.echo()
