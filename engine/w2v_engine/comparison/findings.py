"""The conclusions of a comparison, as numbers. Of more than two models, the best is tested against the runner-up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from w2v_engine.comparison.comparison import Comparison, get_incomparability_reason
from w2v_engine.comparison.frequency_bands import FrequencyBand, split_frequency_bands
from w2v_engine.comparison.perplexity import get_live_scores, get_log_p_by_seed
from w2v_engine.comparison.presets import PresetFinding, compare_presets
from w2v_engine.comparison.significance import DifferenceEstimate, estimate_difference
from w2v_engine.comparison.speed import SpeedFinding, compare_speeds
from w2v_engine.evaluation.datasets import EvaluationSet
from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.training.records import HeldOutScore, compute_perplexity

_MIN_LOG_P_DIFFERENCE = 0.01  # 1% of perplexity; a smaller difference is not reported, even if it is significant


class RareWordFinding(NamedTuple):
    band: FrequencyBand
    better_run: Run | None  # None if the difference is not significant
    perplexity_reduction: float  # as a fraction of the higher perplexity


class PredictionFinding(NamedTuple):
    best: Run
    runner_up: Run
    best_perplexity: float
    runner_up_perplexity: float
    unigram_perplexity: float
    beats_unigram: bool
    is_significant: bool  # of the lead over the runner-up
    margin_of_error: float  # of that lead, as a fraction of perplexity
    rare_words: RareWordFinding | None  # None if all examples lie in one frequency band


class CurveMinimum(NamedTuple):
    score: HeldOutScore  # where held-out perplexity was lowest
    is_overfitting: bool  # whether it has risen significantly since


class OverfittingFinding(NamedTuple):
    run: Run
    best_epoch: float
    epoch_count: int


class QualityFinding(NamedTuple):
    evaluation_set: EvaluationSet
    best: Model
    runner_up: Model
    best_score: float
    runner_up_score: float
    is_significant: bool


class Findings(NamedTuple):
    incomparability_reason: Message | None  # of the perplexities
    prediction: PredictionFinding | None  # None if they are incomparable, or a run has no current score
    overfitting: list[OverfittingFinding]
    quality: list[QualityFinding]  # for each evaluation set on which at least two models have a score
    presets: list[PresetFinding]  # empty unless the models are pairs of a tuned and a classic run
    speed: SpeedFinding | None
    has_seed_variance: bool  # whether every model has replicates


def compute_findings(comparison: Comparison) -> Findings | None:
    """Return None for fewer than two models."""
    models = comparison.models
    runs = comparison.runs
    if len(models) < 2:
        return None
    reason = get_incomparability_reason(models)
    return Findings(
        incomparability_reason=reason,
        prediction=_compare_predictions(runs) if reason is None else None,
        overfitting=_find_overfitting(runs),
        quality=_compare_quality(comparison),
        presets=compare_presets(comparison),
        speed=compare_speeds(runs),
        has_seed_variance=len(runs) == len(models) and all(run.replicates for run in runs),
    )


def find_curve_minimum(run: Run) -> CurveMinimum | None:
    """Return None if the perplexity curve has fewer than two points."""
    scores = get_live_scores(run)
    if run.held_out is None or len(scores) < 2:
        return None
    best = max(scores, key=lambda score: score.log_p.mean())
    if best.chunks_done == 0:
        return CurveMinimum(best, is_overfitting=False)
    target_ids = run.held_out.word_ids[: len(best.log_p)]
    decline = estimate_difference(best.log_p[None], scores[-1].log_p[None], target_ids)
    return CurveMinimum(best, is_overfitting=_is_reportable(decline))


def _is_reportable(log_p_difference: DifferenceEstimate) -> bool:
    return log_p_difference.is_significant and abs(log_p_difference.value) > _MIN_LOG_P_DIFFERENCE


def _compare_predictions(runs: Sequence[Run]) -> PredictionFinding | None:
    log_p = {}
    for run in runs:
        run_log_p = get_log_p_by_seed(run)
        if run_log_p is None:
            return None
        log_p[run] = run_log_p
    best, runner_up = sorted(runs, key=lambda run: -log_p[run].mean())[:2]
    record = best.held_out
    assert record is not None
    target_ids = record.word_ids  # Examples with the same target word are dependent, so these are the clusters.
    lead = estimate_difference(log_p[best], log_p[runner_up], target_ids)
    unigram_lead = estimate_difference(log_p[best], record.baseline_log_p[None], target_ids)

    rare_words = None
    bands = split_frequency_bands(best.vocabulary.counts[target_ids])
    if len(bands) > 1:
        mask = bands[-1].mask
        rare_lead = estimate_difference(log_p[best][:, mask], log_p[runner_up][:, mask], target_ids[mask])
        rare_words = _create_rare_word_finding(bands[-1], rare_lead, best, runner_up)

    return PredictionFinding(
        best=best,
        runner_up=runner_up,
        best_perplexity=compute_perplexity(log_p[best]),
        runner_up_perplexity=compute_perplexity(log_p[runner_up]),
        unigram_perplexity=compute_perplexity(record.baseline_log_p),
        beats_unigram=_is_reportable(unigram_lead) and unigram_lead.value > 0,
        is_significant=_is_reportable(lead),
        margin_of_error=_convert_to_fraction(max(lead.margin_of_error, _MIN_LOG_P_DIFFERENCE)),
        rare_words=rare_words,
    )


def _convert_to_fraction(log_p_margin: float) -> float:
    try:
        return math.expm1(log_p_margin)
    except OverflowError:  # Few clusters, or a run close to divergence, give a huge margin.
        return math.inf


def _create_rare_word_finding(
    band: FrequencyBand, lead: DifferenceEstimate, first: Run, second: Run
) -> RareWordFinding:
    """`lead` is the log p of `first` minus that of `second`, within `band`."""
    better_run = None
    if _is_reportable(lead):
        better_run = first if lead.value > 0 else second
    return RareWordFinding(band, better_run, perplexity_reduction=-math.expm1(-abs(lead.value)))


def _find_overfitting(runs: Sequence[Run]) -> list[OverfittingFinding]:
    findings = []
    for run in runs:
        minimum = find_curve_minimum(run)
        if minimum is not None and minimum.is_overfitting:
            best_epoch = minimum.score.chunks_done / run.history.chunks_per_epoch
            findings.append(OverfittingFinding(run, best_epoch, run.settings.epochs))
    return findings


def _compare_quality(comparison: Comparison) -> list[QualityFinding]:
    findings = []
    for evaluation_set in comparison.scores:
        mean_scores = {}
        for model in comparison.models:
            mean_score = comparison.compute_mean_score(evaluation_set, model)
            if mean_score is not None:
                mean_scores[model] = mean_score
        if len(mean_scores) < 2:
            continue
        best, runner_up = sorted(mean_scores, key=mean_scores.__getitem__, reverse=True)[:2]
        # The lead counts only shared items, so its sign can contradict the mean scores.
        lead = comparison.estimate_score_difference(evaluation_set, best, runner_up)
        finding = QualityFinding(
            evaluation_set=evaluation_set,
            best=best,
            runner_up=runner_up,
            best_score=mean_scores[best],
            runner_up_score=mean_scores[runner_up],
            is_significant=lead.is_significant and lead.value > 0,
        )
        findings.append(finding)
    return findings
