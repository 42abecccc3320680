"""w2v groups, shifts, keywords and collocates"""

import click

from w2v_engine.cli.group_input import GroupInput, group_input_options, read_model_corpus
from w2v_engine.cli.model_input import ModelInput, model_input_options
from w2v_engine.cli.options import json_option, moved_text_option, top_option
from w2v_engine.cli.output import print_result
from w2v_engine.documents.options import DEFAULT_MIN_SHIFT_COUNT
from w2v_engine.presentation.progress_bar import ProgressBar


@click.command("groups")
@model_input_options
@click.argument("word")
@group_input_options
@click.option("--similar-to", multiple=True, metavar="WORD", help="Follow the cosine with this word over the groups.")
@top_option
@moved_text_option
@json_option
def run_groups(
    model_input: ModelInput,
    word: str,
    group_input: GroupInput,
    similar_to: tuple[str, ...],
    top: int,
    moved_inputs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Compare how a word is used in groups of documents."""
    from w2v_engine.presentation import groups
    from w2v_engine.workflows.groups import compare_word_groups

    model = model_input.open_model()
    corpus = read_model_corpus(model_input, model, moved_inputs)
    grouping = group_input.require_grouping(corpus)
    with ProgressBar() as bar:
        result = compare_word_groups(model, corpus, word, grouping, similar_to, top, bar.track_stage("Comparing"))
    tables = [
        groups.build_usage_table(result),
        groups.build_neighbours_table(result),
        groups.build_collocates_table(result),
        groups.build_similarity_table(result),
    ]
    print_result(result, as_json, *tables, groups.describe_group_difference(result))


@click.command("shifts")
@model_input_options
@group_input_options
@click.option(
    "--min-count",
    type=click.IntRange(1),
    default=DEFAULT_MIN_SHIFT_COUNT,
    show_default=True,
    help="Test the words that occur this often, with a third of that in each of two groups.",
)
@top_option
@moved_text_option
@json_option
def run_shifts(
    model_input: ModelInput,
    group_input: GroupInput,
    min_count: int,
    top: int,
    moved_inputs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Rank words by how much their contexts differ between groups."""
    from w2v_engine.presentation.groups import build_shifts_table, describe_shifts
    from w2v_engine.workflows.shifts import rank_shifts

    model = model_input.open_model()
    corpus = read_model_corpus(model_input, model, moved_inputs)
    grouping = group_input.require_grouping(corpus)
    with ProgressBar() as bar:
        result = rank_shifts(model, corpus, grouping, top, min_count, bar.track_stage("Testing words"))
    print_result(result, as_json, build_shifts_table(result), describe_shifts(result))


@click.command("keywords")
@model_input_options
@group_input_options
@top_option
@moved_text_option
@json_option
def run_keywords(
    model_input: ModelInput, group_input: GroupInput, top: int, moved_inputs: tuple[str, ...], as_json: bool
) -> None:
    """List the words that each group overuses, by keyness."""
    from w2v_engine.presentation.groups import build_keywords_table
    from w2v_engine.workflows.shifts import rank_keywords

    corpus = read_model_corpus(model_input, model_input.open_model(), moved_inputs)
    result = rank_keywords(corpus, group_input.require_grouping(corpus), top)
    print_result(result, as_json, build_keywords_table(result))


@click.command("collocates")
@model_input_options
@click.argument("word")
@group_input_options
@top_option
@moved_text_option
@json_option
def run_collocates(
    model_input: ModelInput, word: str, group_input: GroupInput, top: int, moved_inputs: tuple[str, ...], as_json: bool
) -> None:
    """List the words that occur near a word, by logDice."""
    from w2v_engine.presentation.groups import build_collocate_scores_table
    from w2v_engine.workflows.groups import query_collocates

    corpus = read_model_corpus(model_input, model_input.open_model(), moved_inputs)
    result = query_collocates(corpus, word, group_input.group_if_requested(corpus), top)
    print_result(result, as_json, build_collocate_scores_table(result))
