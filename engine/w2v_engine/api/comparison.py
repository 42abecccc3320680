"""Evaluates and compares models."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from w2v_engine.api.arguments import list_paths, require_corpus, require_model, require_path, warn_notices
from w2v_engine.api.provenance import get_recorded_corpus, record_corpus
from w2v_engine.api.signatures import declare_function
from w2v_engine.api.training import open_output
from w2v_engine.comparison.options import DEFAULT_SEED_COUNT, Sweep, create_sweep, parse_sweep_argument
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.evaluation.options import DEFAULT_VOCABULARY_SIZE
from w2v_engine.models import Model, Run
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.word2vec.settings import Settings
from w2v_engine.workflows.comparison import (
    ComparisonOptions,
    ComparisonResult,
    check_report_outputs,
    compare_loaded_models,
    compare_objectives,
)
from w2v_engine.workflows.evaluation import EvaluationResult, evaluate_model, load_evaluation_sets
from w2v_engine.workflows.sources import ProtectedSources

if TYPE_CHECKING:
    from w2v_engine.evaluation.evaluator import EvaluationScore, Mistake

type Paths = str | Path | Iterable[str | Path] | None


class Evaluation(EvaluationResult):
    """A list of (evaluation set, score). With exactly one set, it also has that score's attributes."""

    @property
    def value(self) -> float | None:
        return self._get_only_score().value

    @property
    def coverage(self) -> float:
        return self._get_only_score().coverage

    @property
    def mistakes(self) -> list[Mistake]:
        return self._get_only_score().mistakes

    def _get_only_score(self) -> EvaluationScore:
        if len(self) != 1:
            raise UserError("This result holds {count} test sets. Take one, such as result[0].score.", count=len(self))
        return self[0].score


@declare_function()
def evaluate(
    model: Model,
    path: Paths = None,
    *,
    vocabulary: int = DEFAULT_VOCABULARY_SIZE,
    wrong: int = 0,
    progress: bool | None = None,
) -> Evaluation:
    """Score a model on analogies, rated pairs or categories. One test set gives `value`, `coverage` and `mistakes`.

    Args:
        path: A test set or a list of them. By default the built-in, model-labelled ones.
        vocabulary: How many of the most frequent words can be answers.
        wrong: How many mistakes of each set `to_dict` lists.
        progress: Whether to show a progress bar.
    """
    require_model(model)
    evaluation_sets = load_evaluation_sets(list_paths(path))
    with ProgressBar(progress) as bar:
        result = evaluate_model(model, evaluation_sets, vocabulary, wrong, bar.track_stage("Scoring"))
    return Evaluation(result.scores, result.max_mistakes)


@declare_function(Settings, excluded_names=["objective"])
def compare(
    *inputs: Corpus | Model,
    corpus: Corpus | None = None,
    vary: str | Mapping[str, Iterable[Any]] | None = None,
    seeds: int = DEFAULT_SEED_COUNT,
    fill: str | None = None,
    sets: Paths = None,
    report: Paths = None,
    output: str | Path | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    **settings: Any,
) -> ComparisonResult:
    """Train HS and NS on a corpus and compare them, or compare two or more models.

    The result has `models` and `verdict`, and `plot_comparison` draws it.

    Args:
        inputs: One corpus, or the models.
        corpus: With models: their corpus, if it cannot be found.
        vary: One setting and its values, such as {"dim": [50, 100]} or "dim=50,100".
        seeds: How many seeds to train each run with, to measure noise.
        fill: Words with a blank to fill in, such as "a cup of __".
        sets: Test sets, in addition to the built-in ones.
        report: One or more .html, .csv or .xlsx files to write.
        output: A .w2v file to keep the runs in, also after Ctrl-C.
        threads: Worker threads.
        progress: Whether to show a progress bar.
    """
    models: list[Model] = []
    if len(inputs) == 1 and not isinstance(inputs[0], Model):
        corpus = require_corpus(inputs[0])
    elif inputs:
        models = [require_model(model) for model in inputs]
        if vary is not None or settings:
            raise UserError("Models that are trained already take no settings. To train new ones, pass a corpus.")
    set_paths = list_paths(sets)
    report_paths = list_paths(report)
    output_path = None if output is None else require_path(output)
    check_report_outputs(report_paths, output_path, ProtectedSources(paths=set_paths))

    with open_output(output_path, set_paths) as project_output, ProgressBar(progress) as bar:
        options = ComparisonOptions(
            seed_count=seeds,
            thread_count=threads,
            evaluation_sets=load_evaluation_sets(set_paths),
            cloze_text=fill,
            report_paths=report_paths,
            output=project_output,
        )
        stage_progress = bar.track_stage("Comparing")
        if models:
            corpus = _get_shared_corpus(models) if corpus is None else require_corpus(corpus)
            return compare_loaded_models(models, corpus, options, warn_notices, stage_progress)
        corpus = require_corpus(corpus)
        result = compare_objectives(corpus, settings, _parse_vary(vary), options, stage_progress)
    for run in result.comparison.runs:
        record_corpus(run, corpus)
    return result


def _get_shared_corpus(models: Sequence[Model]) -> Corpus | None:
    """Return a recorded corpus that all runs were trained on, if there is one."""
    runs = [model for model in models if isinstance(model, Run)]
    for corpus in map(get_recorded_corpus, runs):
        if corpus is not None and all(run.corpus_metadata.has_same_source(corpus.metadata) for run in runs):
            return corpus
    return None


def _parse_vary(vary: str | Mapping[str, Iterable[Any]] | None) -> Sweep | None:
    if vary is None:
        return None
    if isinstance(vary, str):
        return parse_sweep_argument(vary)
    if isinstance(vary, Mapping) and len(vary) == 1:
        name, values = next(iter(vary.items()))
        if isinstance(values, Iterable):
            return create_sweep(name, values)
    raise UserError("vary must name one setting and its values, such as {example}.", example='{"dim": [50, 100]}')
