"""w2v terms"""

from pathlib import Path

import click

from w2v_engine.cli.options import PATH_TYPE, json_option
from w2v_engine.cli.output import print_json, print_notices, print_table_spec
from w2v_engine.cli.text_input import TextInput, text_input_options
from w2v_engine.corpus.terms import DEFAULT_TERM_COUNT
from w2v_engine.presentation.progress_bar import ProgressBar


@click.command("terms")
@text_input_options
@click.option("--top", type=click.IntRange(1), default=DEFAULT_TERM_COUNT, show_default=True, help="How many to list.")
@click.option("-o", "--output", "output_path", type=PATH_TYPE, metavar="FILE", help="Write them as a file for --keep.")
@json_option
def run_terms(text_input: TextInput, top: int, output_path: Path | None, as_json: bool) -> None:
    """Find the names and terms of a raw Chinese text that are segmented wrongly."""
    from w2v_engine.presentation.terms import build_terms_table
    from w2v_engine.workflows.sources import ProtectedSources
    from w2v_engine.workflows.terms import check_terms_output, export_terms, find_terms

    if output_path:
        check_terms_output(output_path, ProtectedSources(paths=text_input.get_file_paths()))
    corpus = text_input.read_corpus()
    with ProgressBar() as bar:
        result = find_terms(corpus, top, bar.track_stage("Finding terms"))
    print_notices(*result.notices)
    if output_path:
        sources = ProtectedSources(corpus_metadata=corpus.metadata, paths=text_input.get_file_paths())
        export_terms(output_path, result, sources)
    if as_json:
        print_json(result.to_dict())
        return
    print_table_spec(build_terms_table(result))
    if output_path:
        click.echo(f"\nSaved {len(result):,} terms. Delete any wrong ones, and then use: --keep {output_path}")
