"""w2v corpus"""

from typing import TYPE_CHECKING

import click

from w2v_engine.cli.options import create_setting_option, json_option
from w2v_engine.cli.output import print_json, print_notices, print_table
from w2v_engine.cli.text_input import TextInput, text_input_options
from w2v_engine.parameters import get_parameter
from w2v_engine.word2vec.settings import Settings

if TYPE_CHECKING:
    from w2v_engine.workflows.corpora import CorpusDescription

_MAX_PREVIEW_TOKENS = 30


@click.command("corpus")
@text_input_options
@create_setting_option(get_parameter(Settings, "min_count"))
@click.option("--top", type=click.IntRange(0), default=20, show_default=True, help="How many words to list.")
@click.option("--preview", type=click.IntRange(0), default=3, metavar="N", help="How many sentences to show as cut.")
@json_option
def run_corpus(text_input: TextInput, min_count: int | None, top: int, preview: int, as_json: bool) -> None:
    """Count the words of a text."""
    from w2v_engine.workflows.corpora import describe_corpus

    description = describe_corpus(text_input.read_corpus(), min_count, top, preview)
    print_notices(*description.notices)
    if as_json:
        print_json(description.to_dict())
    else:
        _print_description(description)


def _print_description(description: CorpusDescription) -> None:
    click.echo(f"{description.name}: {description.token_count:,} tokens in {description.sentence_count:,} sentences.")
    if description.field_names:
        click.echo(f"{description.document_count:,} documents, with the fields: {', '.join(description.field_names)}.")
    click.echo(
        f"{description.vocabulary_size:,} of its {description.distinct_word_count:,} distinct words reach "
        f"min-count {description.min_count}. They make up {description.coverage:.1%} of the text.\n"
    )
    for tokens in description.preview:
        line = " / ".join(tokens[:_MAX_PREVIEW_TOKENS])
        if len(tokens) > _MAX_PREVIEW_TOKENS:
            line += " …"
        click.echo(line)
    click.echo()
    print_table(("word", "count"), [(word, f"{count:,}") for word, count in description.top_words])
