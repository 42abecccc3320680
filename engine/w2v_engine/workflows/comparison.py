"""Compares models. The GUI calls the steps one at a time; the `compare_*` functions at the end call all of them.

Every step may run on a worker thread, and is cancelled through its `progress`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from w2v_engine.comparison.analysis import ComparisonAnalysis
from w2v_engine.comparison.cloze import fill_cloze, find_example_cloze
from w2v_engine.comparison.comparison import score_models, select_runs
from w2v_engine.comparison.disagreement import measure_disagreement, project_model_pair
from w2v_engine.comparison.findings import compute_findings
from w2v_engine.comparison.options import DEFAULT_SEED_COUNT, MAX_SEED_COUNT, Sweep
from w2v_engine.comparison.perplexity import LivePerplexityScorer, get_current_score, have_same_examples, score_held_out
from w2v_engine.comparison.plans import plan_pair, plan_sweep
from w2v_engine.comparison.replicates import count_missing_replicates, train_replicates
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.evaluation.datasets import EvaluationSet
from w2v_engine.messages import Message, Translate
from w2v_engine.models import Model, Run
from w2v_engine.presentation.report import build_report_rows, render_html_report
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.atomic import write_atomically
from w2v_engine.storage.naming import assign_unique_names, merge_word_lists
from w2v_engine.storage.output_guard import TABLE_SUFFIXES, OutputKind, check_output
from w2v_engine.storage.partial_files import Notify
from w2v_engine.storage.project_file import Project, estimate_project_size
from w2v_engine.storage.resumable_output import ResumableOutput
from w2v_engine.storage.spreadsheets import write_table
from w2v_engine.word2vec.settings import Objective
from w2v_engine.workflows.comparison_result import ComparisonResult
from w2v_engine.workflows.corpora import locate_corpus
from w2v_engine.workflows.projects import create_project, get_import_notices, open_project
from w2v_engine.workflows.results import ignore_notice
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.validation import validate_count

__all__ = [
    "ComparisonOptions",
    "ComparisonResult",
    "LivePerplexityScorer",
    "check_report_outputs",
    "compare_loaded_models",
    "compare_models",
    "compare_objectives",
    "compare_saved_models",
    "export_report",
    "fill_cloze",
    "find_example_cloze",
    "have_same_examples",
    "measure_run",
    "needs_final_score",
    "needs_replicates",
    "plan_comparison",
    "project_model_pair",
    "start_live_scoring",
]


@dataclass(frozen=True, kw_only=True)
class ComparisonOptions:
    seed_count: int = DEFAULT_SEED_COUNT  # including each run's own seed
    thread_count: int | None = None
    evaluation_sets: Sequence[EvaluationSet] = ()  # in addition to the built-in ones
    cloze_text: str | None = None
    report_paths: Sequence[Path] = ()  # .html, .csv or .xlsx files to write
    output: ResumableOutput | None = None  # from `open_training_output`: keeps the runs, also when interrupted

    def __post_init__(self) -> None:
        validate_count("seeds", self.seed_count, maximum=MAX_SEED_COUNT)


def plan_comparison(
    corpus: Corpus,
    overrides: Mapping[str, Any],
    sweep: Sweep | None = None,
    objectives: Sequence[Objective] = tuple(Objective),
) -> list[Run]:
    """Return untrained runs: HS and NS, or with a `sweep`, one for each of its values and `objectives`."""
    if sweep is None:
        return plan_pair(corpus, **overrides)
    return plan_sweep(corpus, objectives, sweep, **overrides)


def start_live_scoring(run: Run, corpus: Corpus) -> LivePerplexityScorer:
    """Call this before `run` trains, to record its perplexity curve."""
    return LivePerplexityScorer(run, corpus)


def needs_final_score(run: Run) -> bool:
    return get_current_score(run) is None


def needs_replicates(run: Run, seed_count: int = DEFAULT_SEED_COUNT) -> bool:
    return run.history.is_finished and count_missing_replicates(run, seed_count) > 0


def measure_run(
    run: Run, corpus: Corpus, seed_count: int = 1, thread_count: int | None = None, progress: Progress = ignore_progress
) -> None:
    """Score `run` on all held-out text. If it is finished, also train replicates until it has `seed_count` seeds."""
    # Each replicate gets an equal part of the progress, like the run itself.
    score_held_out(run, corpus, split_progress(progress, 0, seed_count))
    if needs_replicates(run, seed_count):

        def report_replicate_progress(fraction: float) -> None:
            progress((1 + fraction * (seed_count - 1)) / seed_count)

        train_replicates(run, corpus, seed_count, thread_count, report_replicate_progress)


def compare_models(
    models: Sequence[Model],
    evaluation_sets: Sequence[EvaluationSet] = (),
    cloze_text: str | None = None,
    progress: Progress = ignore_progress,
) -> ComparisonResult:
    """Compare `models` as they are, without training. Perplexities are those that `measure_run` has stored."""
    comparison = score_models(models, evaluation_sets, split_progress(progress, 0, 2))
    disagreement = None
    if len(models) > 1:
        disagreement = measure_disagreement(models[0], models[-1], split_progress(progress, 1, 2))
    cloze_predictions = {}
    if cloze_text:
        cloze_predictions = {run.name: fill_cloze(run, cloze_text).candidates for run in comparison.runs}
    return ComparisonResult(comparison, compute_findings(comparison), disagreement, cloze_predictions)


def check_report_outputs(report_paths: Sequence[Path], output_path: Path | None, sources: ProtectedSources) -> None:
    """Raise now the UserError that `export_report` would raise. `output_path` is the project file, if any."""
    for path in report_paths:
        check_output(path, OutputKind.REPORT, sources.resolve_paths())
        if output_path is not None and output_path.resolve() == path.resolve():
            raise UserError("{path} is given to both -o and --report. Choose two names.", path=str(output_path))


def export_report(
    path: Path, result: ComparisonAnalysis, sources: ProtectedSources, translate: Translate = str
) -> None:
    """The suffix of `path` selects a spreadsheet or HTML. The compared models' own sources are always protected."""
    check_report_outputs([path], None, sources)
    check_report_outputs([path], None, ProtectedSources(result.comparison.models, project_path=path))
    if path.suffix.lower() in TABLE_SUFFIXES:
        write_table(path, build_report_rows(result, translate))
        return
    page = render_html_report(result, translate)
    with write_atomically(path) as file:
        file.write(page)


def compare_objectives(
    corpus: Corpus,
    overrides: Mapping[str, Any],
    sweep: Sweep | None,
    options: ComparisonOptions,
    progress: Progress = ignore_progress,
) -> ComparisonResult:
    """Train HS and NS on `corpus`, once or for each value of `sweep`, and compare them."""
    runs = plan_comparison(corpus, overrides, sweep)
    return _run_comparison(Project(runs), dict.fromkeys(runs, corpus), options, progress)


def compare_saved_models(
    paths: Sequence[Path],
    inputs: Sequence[str],
    options: ComparisonOptions,
    notify: Notify = ignore_notice,
    progress: Progress = ignore_progress,
) -> ComparisonResult:
    """Compare all models in the project or vector files `paths`. `inputs` says where a moved corpus is now."""
    opening_progress = _create_preparation_progress(progress)
    models: list[Model] = []
    word_lists: list[WordList] = []
    corpus_by_run: dict[Run, Corpus] = {}
    for path in paths:
        project = open_project(path, progress=opening_progress)
        for notice in get_import_notices(project):
            notify(notice)
        runs = select_runs(project.models)
        if len(paths) > 1:
            for run in runs:
                run.name = f"{path.stem} {run.name}"
        corpus_by_run |= _locate_corpora(runs, path, inputs, notify, opening_progress)
        models.extend(project.models)
        word_lists.extend(project.word_lists)
    return _run_comparison(Project(models, merge_word_lists(word_lists)), corpus_by_run, options, progress)


def compare_loaded_models(
    models: Sequence[Model],
    corpus: Corpus | None,
    options: ComparisonOptions,
    notify: Notify = ignore_notice,
    progress: Progress = ignore_progress,
) -> ComparisonResult:
    """Like `compare_saved_models`. Runs keep their new scores and replicates, and duplicate names are numbered.

    Without `corpus`, each run's corpus is read from its recorded location.
    """
    models = list(dict.fromkeys(models))
    runs = select_runs(models)
    if corpus is None:
        corpus_by_run = _locate_corpora(runs, None, (), notify, _create_preparation_progress(progress))
    else:
        for run in runs:
            run.corpus_metadata.check_same_source(corpus.metadata)
        corpus_by_run = dict.fromkeys(runs, corpus)
    return _run_comparison(create_project(models), corpus_by_run, options, progress)


def _create_preparation_progress(progress: Progress) -> Progress:
    """Return a Progress for preparatory work, which can be cancelled but does not advance `progress`."""
    return lambda fraction: progress(0)


def _locate_corpora(
    runs: Iterable[Run], project_path: Path | None, inputs: Sequence[str], notify: Notify, progress: Progress
) -> dict[Run, Corpus]:
    """A run whose corpus is unavailable is left out, and is compared by its saved scores."""
    corpus_by_run = {}
    for run in runs:
        try:
            corpus_by_run[run] = locate_corpus(run.corpus_metadata, project_path, inputs, progress)
        except UserError as error:
            notify(
                Message("{name} gets no new perplexity and no repeats. {reason}", name=run.name, reason=error.message)
            )
    return corpus_by_run


def _run_comparison(
    project: Project, corpus_by_run: Mapping[Run, Corpus], options: ComparisonOptions, progress: Progress
) -> ComparisonResult:
    if len(project.models) < 2:
        raise UserError("A comparison needs two runs. Give another MODEL, or a text to train on.")
    assign_unique_names(project.models)
    sources = ProtectedSources(project.models)
    output = options.output
    check_report_outputs(options.report_paths, None if output is None else output.path, sources)

    step_count = len(corpus_by_run) + 1  # The last step compares the models.
    if output is None:
        _train_and_measure(corpus_by_run, options, step_count, progress)
    else:
        required_bytes = estimate_project_size(project) + _estimate_replicate_bytes(corpus_by_run, options.seed_count)
        check_output(output.path, OutputKind.PROJECT, sources.resolve_paths(), required_bytes)
        with output.save_on_exit(project):
            _train_and_measure(corpus_by_run, options, step_count, output.add_checkpoints(progress))

    scoring_progress = split_progress(progress, step_count - 1, step_count)
    result = compare_models(project.models, options.evaluation_sets, options.cloze_text, scoring_progress)
    for path in options.report_paths:
        export_report(path, result, sources)
    return result


def _estimate_replicate_bytes(runs: Iterable[Run], seed_count: int) -> int:
    """Each missing replicate adds one matrix to the two of its run."""
    return sum(count_missing_replicates(run, seed_count) * run.vectors.matrix_bytes for run in runs)


def _train_and_measure(
    corpus_by_run: Mapping[Run, Corpus], options: ComparisonOptions, step_count: int, progress: Progress
) -> None:
    """Train the runs that have not started; a partly trained run is measured as it is. Each run is one step."""
    for index, (run, corpus) in enumerate(corpus_by_run.items()):
        run_progress = split_progress(progress, index, step_count)
        if run.history.chunks_done == 0:
            _train_with_live_scoring(run, corpus, options.thread_count, split_progress(run_progress, 0, 2))
        measure_run(run, corpus, options.seed_count, options.thread_count, split_progress(run_progress, 1, 2))


def _train_with_live_scoring(run: Run, corpus: Corpus, thread_count: int | None, progress: Progress) -> None:
    scorer = start_live_scoring(run, corpus)
    try:
        run.train(corpus, thread_count, split_progress(progress, 0, 2))
        scorer.score_pending(split_progress(progress, 1, 2))
    finally:
        scorer.detach()
