"""Scores several models on the same evaluation sets, and decides whether their perplexities are comparable."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from w2v_engine.comparison.perplexity import have_same_examples
from w2v_engine.comparison.resampling import assign_clusters
from w2v_engine.comparison.seed_stability import measure_seed_stability
from w2v_engine.comparison.significance import DifferenceEstimate, estimate_difference
from w2v_engine.evaluation.datasets import EvaluationSet, get_built_in_sets
from w2v_engine.evaluation.evaluator import EvaluationScore, Evaluator
from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.word2vec.vectors import Vectors

_MIN_BUILT_IN_COVERAGE = 0.1  # Below it, a built-in set is assumed to be in another language than the models.

# Runs that differ in one of these settings solve different prediction tasks.
_TASK_MISMATCH_REASONS = {
    "architecture": Message("CBOW predicts from a whole context and skip-gram from one word, which is harder."),
    "window": Message("These runs have different windows, so they predict from different contexts."),
    "sample": Message("These runs subsample differently, so they predict different words."),
    "min_count": Message("These runs have different min-counts, so they choose among different words."),
    "held_out": Message("These runs held out different sentences."),
}


@dataclass(frozen=True, eq=False)
class Comparison:
    models: list[Model]
    scores: dict[EvaluationSet, dict[Model, list[EvaluationScore]]]  # the model's own score, then its replicates'
    seed_stabilities: dict[Run, float | None] = field(default_factory=dict)  # of the runs that have replicates

    @property
    def runs(self) -> list[Run]:
        return select_runs(self.models)

    def get_score_values(self, evaluation_set: EvaluationSet, model: Model) -> list[float]:
        """Return one value for each seed; none if the model covers too few items."""
        return [score.value for score in self.scores[evaluation_set][model] if score.value is not None]

    def get_coverage(self, evaluation_set: EvaluationSet, model: Model) -> float:
        return self.scores[evaluation_set][model][0].coverage

    def compute_mean_score(self, evaluation_set: EvaluationSet, model: Model) -> float | None:
        values = self.get_score_values(evaluation_set, model)
        return float(np.mean(values)) if values else None

    def estimate_score_difference(
        self, evaluation_set: EvaluationSet, first: Model, second: Model
    ) -> DifferenceEstimate:
        """Return `first` minus `second`, on the items that both models cover."""
        first_scores = self.scores[evaluation_set][first]
        second_scores = self.scores[evaluation_set][second]
        shared_items, first_indices, second_indices = np.intersect1d(
            first_scores[0].covered_indices, second_scores[0].covered_indices, return_indices=True
        )
        return estimate_difference(
            np.array([score.item_scores[first_indices] for score in first_scores]),
            np.array([score.item_scores[second_indices] for score in second_scores]),
            assign_clusters(evaluation_set)[shared_items],
        )


def select_runs(models: Sequence[Model]) -> list[Run]:
    return [model for model in models if isinstance(model, Run)]


def score_models(
    models: Sequence[Model], evaluation_sets: Sequence[EvaluationSet] = (), progress: Progress = ignore_progress
) -> Comparison:
    """Score `models` and their replicates on `evaluation_sets`, and on the built-in sets of their language."""
    all_sets = list(dict.fromkeys([*get_built_in_sets(), *evaluation_sets]))
    scores: dict[EvaluationSet, dict[Model, list[EvaluationScore]]] = {key: {} for key in all_sets}
    for model_index, model in enumerate(models):
        model_progress = split_progress(progress, model_index, len(models))
        vectors_by_seed = _get_vectors_by_seed(model)
        for seed_index, vectors in enumerate(vectors_by_seed):
            seed_progress = split_progress(model_progress, seed_index, len(vectors_by_seed))
            evaluator = Evaluator(vectors)
            for set_index, evaluation_set in enumerate(all_sets):
                score = evaluator.score_set(evaluation_set, split_progress(seed_progress, set_index, len(all_sets)))
                scores[evaluation_set].setdefault(model, []).append(score)

    for evaluation_set in get_built_in_sets():
        coverages = [seed_scores[0].coverage for seed_scores in scores[evaluation_set].values()]
        if max(coverages, default=0) < _MIN_BUILT_IN_COVERAGE:
            del scores[evaluation_set]
    seed_stabilities = {}
    for run in select_runs(models):
        progress(1)
        replicates = run.replicates  # Another thread may replace the list.
        if replicates:
            seed_stabilities[run] = measure_seed_stability(run.vectors, replicates[0].vectors)
    return Comparison(list(models), scores, seed_stabilities)


def get_incomparability_reason(models: Sequence[Model]) -> Message | None:
    """Return why the perplexities of `models` cannot be compared, or None if they can."""
    runs = select_runs(models)
    if len(runs) < len(models):
        return Message("Imported vectors come without the output weights that predictions need.")
    if len({run.corpus_metadata.fingerprint for run in runs}) > 1:
        return Message("These runs were trained on different texts, so they are tested on different sentences.")
    for setting_name, reason in _TASK_MISMATCH_REASONS.items():
        if len({getattr(run.settings, setting_name) for run in runs}) > 1:
            return reason
    if any(_lacks_held_out_examples(run) for run in runs):
        return Message("No sentences were held out to test on. Use more text, or raise the share that is held out.")
    if not have_same_examples(runs):
        return Message(
            "These runs were scored on different examples, because the text is now tokenized differently. "
            "Train them again."
        )
    return None


def _get_vectors_by_seed(model: Model) -> list[Vectors]:
    if isinstance(model, Run):
        return [model.vectors, *(replicate.vectors for replicate in model.replicates)]
    return [model.vectors]


def _lacks_held_out_examples(run: Run) -> bool:
    if run.settings.held_out == 0:
        return True
    return run.held_out is not None and len(run.held_out.word_ids) == 0
