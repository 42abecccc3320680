"""w2v lm"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from w2v_engine.cli.options import PATH_TYPE, create_option, group_options, json_option
from w2v_engine.cli.output import print_json, print_notices, print_table, print_table_spec
from w2v_engine.cli.text_input import TextInput, text_input_options
from w2v_engine.language_models.options import LanguageModelOptions
from w2v_engine.parameters import get_parameters
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.presentation.specs import format_cell

if TYPE_CHECKING:
    from w2v_engine.workflows.language_models import LanguageModelResult

_PARAMETERS = get_parameters(LanguageModelOptions)
_language_model_options = group_options(
    "options",
    LanguageModelOptions,
    [parameter.name for parameter in _PARAMETERS],
    [create_option(parameter) for parameter in _PARAMETERS],
)


@click.command("lm")
@text_input_options
@_language_model_options
@click.option("--score", "sentences", multiple=True, metavar="SENTENCE", help="Repeat it to rank several.")
@click.option("--next", "prefix", metavar="WORDS", help="List the likeliest words after these.")
@click.option("-o", "--output", "output_path", type=PATH_TYPE, help="A .w2v file for the neural model's word vectors.")
@json_option
def run_lm(
    text_input: TextInput,
    options: LanguageModelOptions,
    sentences: tuple[str, ...],
    prefix: str | None,
    output_path: Path | None,
    as_json: bool,
) -> None:
    """Build a language model, measure it on held-out text, and score sentences."""
    from w2v_engine.workflows.language_models import open_vectors_output, run_language_model

    output = None
    if output_path is not None:
        output = open_vectors_output(output_path, options, text_input.get_file_paths(), print_notices)
    corpus = text_input.read_corpus()
    with ProgressBar() as bar:
        result = run_language_model(corpus, options, sentences, prefix, output, bar.track_stage("Training"))
    print_notices(*result.notices)
    if as_json:
        print_json(result.to_dict())
    else:
        _print_result(result)


def _print_result(result: LanguageModelResult) -> None:
    from w2v_engine.language_models.ngram import NGramModel
    from w2v_engine.language_models.scoring import rank_sentences
    from w2v_engine.language_models.sparsity import measure_sparsity
    from w2v_engine.presentation import language_models as tables

    model = result.model
    click.echo(str(tables.describe_dataset(model.dataset)))
    click.echo(f"{model.name}: held-out perplexity {format_cell(result.perplexity, ',.1f')}")
    scores = [score for _, score in result.scores]
    if len(scores) > 1:
        print_table_spec(tables.build_ranking_table(rank_sentences(scores)))
    elif scores:
        print_table_spec(tables.build_chain_rule_table(model.dataset, scores[0]))
    if result.next_words:
        click.echo()
        rows = [(word, f"{probability:.1%}") for word, probability in result.next_words]
        print_table(("next word", "probability"), rows)
    if isinstance(model, NGramModel) and not scores and not result.next_words:
        print_table_spec(tables.build_sparsity_table(measure_sparsity(model.counts)))
