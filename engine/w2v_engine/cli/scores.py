"""w2v score, axis and search"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from w2v_engine.cli.group_input import GroupInput, group_input_options, read_model_corpus
from w2v_engine.cli.model_input import ModelInput, model_input_options
from w2v_engine.cli.options import PATH_TYPE, json_option, moved_text_option, top_option
from w2v_engine.cli.output import Section, print_result
from w2v_engine.documents.options import DEFAULT_EXTREME_COUNT, ListMeasure
from w2v_engine.presentation.progress_bar import ProgressBar

if TYPE_CHECKING:
    from w2v_engine.workflows.search import DocumentExcerpt


@click.command("score")
@model_input_options
@click.argument("output_path", metavar="OUT.csv", type=PATH_TYPE)
@click.option("--list", "list_sources", multiple=True, metavar="FILE|NAME", help="Word lists, or one saved in MODEL.")
@click.option("--axis", "axis_text", metavar="TEXT", help='Two poles, such as "bad poor / good fine".')
@click.option(
    "--measure",
    type=click.Choice([measure.value for measure in ListMeasure]),
    default=ListMeasure.RATE.value,
    show_default=True,
    help="For word lists: hits per 1,000 tokens, hits, or TF-IDF weighted hits.",
)
@group_input_options
@click.option(
    "--top",
    type=click.IntRange(1),
    default=DEFAULT_EXTREME_COUNT,
    show_default=True,
    help="How many of the highest and lowest documents to show.",
)
@moved_text_option
@json_option
def run_score(
    model_input: ModelInput,
    output_path: Path,
    list_sources: tuple[str, ...],
    axis_text: str | None,
    measure: str,
    group_input: GroupInput,
    top: int,
    moved_inputs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Score every document on word lists or an axis, into a .csv or .xlsx file."""
    from w2v_engine.presentation.scores import build_means_table, describe_mean_difference
    from w2v_engine.workflows.exports import check_table_output
    from w2v_engine.workflows.score_reports import report_scores
    from w2v_engine.workflows.scores import export_scores, parse_axis, score_documents
    from w2v_engine.workflows.word_lists import load_word_lists

    axis = None if axis_text is None else parse_axis(axis_text)
    model, sources = model_input.open_model_for_output(partial(check_table_output, output_path, None))
    sources = replace(sources, paths=[*sources.paths, *map(Path, list_sources)])
    word_lists = load_word_lists(model, list_sources)
    corpus = read_model_corpus(model_input, model, moved_inputs)
    grouping = group_input.group_if_requested(corpus)
    with ProgressBar() as bar:
        result = score_documents(model, corpus, word_lists, axis, measure, bar.track_stage("Scoring"))
        export_scores(output_path, corpus, result, sources)
        report = report_scores(corpus, result, grouping, top, bar.track_stage("Summarizing"))
    sections: list[Section] = []
    for summary in report.summaries:
        sections += [build_means_table(summary), describe_mean_difference(summary)]
        sections.append(["Highest", *_format_excerpts(summary.highest)])
        sections.append(["Lowest", *_format_excerpts(summary.lowest)])
    print_result(report, as_json, *sections, f"Saved {len(corpus.documents):,} rows to {output_path}")


@click.command("axis")
@model_input_options
@click.argument("axis_text", metavar="AXIS")
@click.argument("words")
@click.argument("other_words", default="")
@json_option
def run_axis(model_input: ModelInput, axis_text: str, words: str, other_words: str, as_json: bool) -> None:
    """Score words on an axis, such as "he / she" "nurse pilot". A second list of words adds WEAT."""
    from w2v_engine.presentation.scores import build_word_scores_table, describe_weat
    from w2v_engine.workflows.axes import parse_axis, score_words, split_words

    axis = parse_axis(axis_text)
    result = score_words(model_input.open_model(), axis, split_words(words), split_words(other_words))
    print_result(result, as_json, build_word_scores_table(result), describe_weat(result))


@click.command("search")
@model_input_options
@click.argument("text", required=False)
@click.option("--document", "document_number", type=click.IntRange(1), metavar="N", help="Search by document N.")
@top_option
@moved_text_option
@json_option
def run_search(
    model_input: ModelInput,
    text: str | None,
    document_number: int | None,
    top: int,
    moved_inputs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Find the documents that are most like a text, or like another document."""
    from w2v_engine.workflows.search import choose_query, search_documents

    query = choose_query(text, document_number)
    model = model_input.open_model()
    corpus = read_model_corpus(model_input, model, moved_inputs)
    with ProgressBar() as bar:
        result = search_documents(model, corpus, query, top, bar.track_stage("Searching"))
    print_result(result, as_json, _format_excerpts(result))


def _format_excerpts(excerpts: Sequence[DocumentExcerpt]) -> list[str]:
    lines = []
    for excerpt in excerpts:
        words = ", ".join(contribution.word for contribution in excerpt.contributions)
        lines += [f"{excerpt.score:.3f}  {excerpt.label}  {words}", f"    {excerpt.passage.text}"]
    return lines
