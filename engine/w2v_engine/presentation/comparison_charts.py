"""The charts of a comparison."""

from collections.abc import Sequence

import numpy as np

from w2v_engine.comparison.comparison import Comparison, select_runs
from w2v_engine.comparison.disagreement import Disagreement
from w2v_engine.comparison.findings import find_curve_minimum
from w2v_engine.comparison.frequency_bands import split_frequency_bands
from w2v_engine.comparison.perplexity import get_live_scores, get_log_p_by_seed
from w2v_engine.evaluation.datasets import EvaluationSet
from w2v_engine.messages import Message, Text
from w2v_engine.models import Model, Run
from w2v_engine.presentation.comparison_tables import format_frequency_band
from w2v_engine.presentation.specs import AnnotationSpec, ChartSpec, LineSpec
from w2v_engine.training.records import LIVE_EXAMPLE_COUNT, HeldOutScore, compute_perplexity

NEUTRAL_COLOR_ROLE = "plain"
_MILLION = 1e6
_PALETTE_SIZE = 10
_MAX_RUNS_WITH_LABELED_MINIMUM = 2
_RANK_GROUP_COUNT = 4
_MIN_RUNS_FOR_TRADEOFF_CHARTS = 3


def get_color_role(model: Model, models: Sequence[Model]) -> str:
    """Return the color of the model's type if all `models` differ in type, and otherwise a palette index."""
    if len({other.model_type for other in models}) == len(models):
        return model.model_type
    return str(models.index(model))


def get_dash_index(model: Model, models: Sequence[Model]) -> int:
    """The dash pattern changes each time that the palette repeats."""
    return models.index(model) // _PALETTE_SIZE


def build_prediction_charts(runs: Sequence[Run]) -> list[ChartSpec]:
    """The perplexities of `runs` must be comparable."""
    return [
        build_perplexity_chart(runs),
        build_perplexity_chart(runs, by_seconds=True),
        build_frequency_band_chart(runs),
    ]


def build_perplexity_chart(runs: Sequence[Run], *, by_seconds: bool = False) -> ChartSpec:
    """Plot held-out perplexity against the words seen, or against the training time."""
    x_label = Message("seconds of training") if by_seconds else Message("million words seen")
    chart = ChartSpec(Message("Held-out perplexity"), x_label, Message("perplexity"), lines=[])
    for run in runs:
        record = run.held_out
        if record is None or len(record.word_ids) == 0:
            continue
        results = run.history.results
        chunk_lengths = results["seconds"] if by_seconds else results["tokens"] / _MILLION
        x_by_chunks_done = np.append(0, np.cumsum(chunk_lengths))
        scores = _get_curve_scores(run)
        line = LineSpec(
            label=run.name,
            color_role=get_color_role(run, runs),
            x=[x_by_chunks_done[score.chunks_done] for score in scores],
            y=[compute_perplexity(score.log_p) for score in scores],
            dash_index=get_dash_index(run, runs),
            has_markers=len(scores) == 1,
        )
        chart.lines.append(line)
        unigram_perplexity = compute_perplexity(record.baseline_log_p[:LIVE_EXAMPLE_COUNT])
        chart.levels = [(unigram_perplexity, Message("unigram: ignores context"))]
        if not by_seconds:
            planned_tokens = run.settings.epochs * run.corpus_metadata.vocabulary.token_count
            chart.x_max = max(chart.x_max or 0, planned_tokens / _MILLION)
        annotation = _annotate_minimum(run, x_by_chunks_done, len(runs))
        if annotation is not None:
            chart.annotations.append(annotation._replace(color_role=line.color_role))
    return chart


def build_frequency_band_chart(runs: Sequence[Run]) -> ChartSpec:
    """Rare words are far harder for any model, so each band's perplexity is divided by the unigram's in it."""
    chart = ChartSpec(
        title=Message("By frequency of the word"),
        x_label=Message("uses in the text"),
        y_label=Message("perplexity ÷ the unigram's"),
        lines=[],
        y_format=".2f",
        levels=[(1.0, Message("unigram"))],
    )
    for run, log_p in _select_latest_log_p(runs).items():
        record = run.held_out
        if record is None:
            continue
        bands = split_frequency_bands(run.vocabulary.counts[record.word_ids[: len(log_p)]])
        log_ratios = log_p - record.baseline_log_p[: len(log_p)]
        ratios = [compute_perplexity(log_ratios[band.mask]) for band in bands]
        color_role = get_color_role(run, runs)
        chart.lines.append(_build_category_line(run.name, color_role, ratios, get_dash_index(run, runs)))
        chart.x_ticks = {index: format_frequency_band(band) for index, band in enumerate(bands)}
    return chart


def build_tradeoff_chart(comparison: Comparison, evaluation_set: EvaluationSet | None) -> ChartSpec:
    """Plot each run's score on `evaluation_set`, or with None its perplexity, against its training time."""
    chart = ChartSpec(Message("Quality against cost"), Message("seconds of training"), Message("perplexity"), lines=[])
    if evaluation_set is not None:
        chart.y_label = evaluation_set.name
        chart.y_format = ".2f"
    for run in comparison.runs:
        if evaluation_set is not None:
            value = comparison.compute_mean_score(evaluation_set, run)
        else:
            log_p = get_log_p_by_seed(run)
            value = None if log_p is None else compute_perplexity(log_p)
        if value is not None:
            chart.annotations.append(AnnotationSpec(run.history.sum_column("seconds"), value, run.name, run.model_type))
    return chart


def build_tradeoff_charts(comparison: Comparison) -> list[ChartSpec]:
    """Return a chart for each evaluation set. Two runs get none: the axes would magnify any difference."""
    if len(comparison.runs) < _MIN_RUNS_FOR_TRADEOFF_CHARTS:
        return []
    return [build_tradeoff_chart(comparison, evaluation_set) for evaluation_set in comparison.scores]


def build_overlap_chart(disagreement: Disagreement) -> ChartSpec:
    first, second = disagreement.models
    x_label, groups = _group_probes(disagreement)

    def compute_group_means(overlaps: np.ndarray) -> list[float]:
        return [overlaps[selector].mean() for selector in groups.values()]

    label = Message("{first} and {second}", first=first.name, second=second.name)
    lines = [_build_category_line(label, NEUTRAL_COLOR_ROLE, compute_group_means(disagreement.overlaps), dash_index=0)]
    for model, overlaps in disagreement.replicate_overlaps.items():
        label = Message("{name}, two seeds", name=model.name)
        lines.append(_build_category_line(label, model.model_type, compute_group_means(overlaps), dash_index=1))
    return ChartSpec(
        title=Message("Neighbours in common"),
        x_label=x_label,
        y_label=Message("of the top 10"),
        lines=lines,
        y_format=".1f",
        x_ticks=dict(enumerate(groups)),
    )


def _get_curve_scores(run: Run) -> list[HeldOutScore]:
    """A run that was trained without live scoring has one point: its final score, on the live examples."""
    scores = get_live_scores(run)
    if scores or run.held_out is None or run.held_out.final is None:
        return scores
    final = run.held_out.final
    return [HeldOutScore(final.chunks_done, final.log_p[:LIVE_EXAMPLE_COUNT])]


def _annotate_minimum(run: Run, x_by_chunks_done: np.ndarray, run_count: int) -> AnnotationSpec | None:
    minimum = find_curve_minimum(run)
    if minimum is None:
        return None
    text: Text = ""
    if minimum.is_overfitting:
        text = Message("best, then overfits")
    elif run_count <= _MAX_RUNS_WITH_LABELED_MINIMUM:
        text = Message("best")
    score = minimum.score
    return AnnotationSpec(x_by_chunks_done[score.chunks_done], compute_perplexity(score.log_p), text, run.model_type)


def _select_latest_log_p(runs: Sequence[Run]) -> dict[Run, np.ndarray]:
    """Return the final scores if every run has one, else the latest live scores, so that all use the same examples."""
    final_log_p = {}
    live_log_p = {}
    for run in runs:
        log_p_by_seed = get_log_p_by_seed(run)
        if log_p_by_seed is not None:
            final_log_p[run] = log_p_by_seed.mean(axis=0)
        live_scores = get_live_scores(run)
        if live_scores:
            live_log_p[run] = live_scores[-1].log_p
    return final_log_p if len(final_log_p) == len(runs) else live_log_p


def _group_probes(disagreement: Disagreement) -> tuple[Message, dict[str, np.ndarray]]:
    """Return the axis label, and a selector of probes for each tick. Imported vectors have ranks but no counts."""
    probe_indices = disagreement.probe_indices
    runs = select_runs(disagreement.models)
    if runs:
        word_ids = [runs[0].vectors.ids[disagreement.words[index]] for index in probe_indices]
        bands = split_frequency_bands(runs[0].vocabulary.counts[word_ids])
        return Message("uses in the text"), {format_frequency_band(band): band.mask for band in bands}
    groups = np.array_split(np.arange(len(probe_indices)), _RANK_GROUP_COUNT)
    return Message("rank of the word"), {f"≤ {probe_indices[group[-1]] + 1:,}": group for group in groups}


def _build_category_line(label: Text, color_role: str, values: list[float], dash_index: int) -> LineSpec:
    return LineSpec(label, color_role, x=list(range(len(values))), y=values, dash_index=dash_index, has_markers=True)
