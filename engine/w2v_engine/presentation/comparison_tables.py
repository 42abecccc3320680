"""The tables of a comparison. Cells hold numbers; only a renderer formats them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

import numpy as np

from w2v_engine.comparison.comparison import Comparison, get_incomparability_reason, select_runs
from w2v_engine.comparison.disagreement import Disagreement
from w2v_engine.comparison.frequency_bands import FrequencyBand
from w2v_engine.comparison.summaries import (
    PerplexitySummary,
    compute_seed_deviation,
    compute_training_cost,
    summarize_perplexity,
    summarize_unigram_perplexity,
)
from w2v_engine.evaluation.datasets import EvaluationSet
from w2v_engine.evaluation.evaluator import EvaluationScore
from w2v_engine.messages import Message, Text
from w2v_engine.models import Model, Run
from w2v_engine.parameters import get_parameters
from w2v_engine.presentation.specs import ColumnSpec, TableSpec
from w2v_engine.word2vec.settings import Settings

COST_TITLE = Message("Cost")
PERPLEXITY_TITLE = Message("Final figures, on all held-out text")
SETTINGS_TITLE = Message("Settings")

# In the order of TrainingCost's fields.
COST_COLUMNS = (
    ColumnSpec(Message("seconds"), ".2f"),
    ColumnSpec(Message("words/s"), ",.0f"),
    ColumnSpec(Message("output rows per prediction"), ".1f"),
    ColumnSpec(Message("MB"), ",.1f"),
)
# In the order of `get_quality_values`.
QUALITY_COLUMNS = (
    ColumnSpec(Message("score"), ".3f"),
    ColumnSpec(Message("± seeds"), ".3f"),
    ColumnSpec(Message("coverage"), ".0%"),
)
_RUN_COLUMN = ColumnSpec(Message("run"))
_PERPLEXITY_FORMAT = ",.0f"
_LISTED_NEIGHBOUR_COUNT = 4


def format_frequency_band(band: FrequencyBand) -> str:
    if band.max_count is None:
        return f"{band.min_count:,}+"
    return f"{band.min_count:,}–{band.max_count:,}"


def build_cost_table(runs: Sequence[Run]) -> TableSpec:
    rows: list[Sequence[Any]] = [(run.name, *compute_training_cost(run)) for run in runs]
    return TableSpec(COST_TITLE, [_RUN_COLUMN, *COST_COLUMNS], rows)


def build_perplexity_table(runs: Sequence[Run]) -> TableSpec:
    """The table has no rows if the runs are incomparable or not scored."""
    summaries = list_perplexity_summaries(runs)
    bands = summaries[0][1].bands if summaries else []
    rows: list[Sequence[Any]] = [(name, *get_perplexity_values(summary)) for name, summary in summaries]
    return TableSpec(PERPLEXITY_TITLE, [_RUN_COLUMN, *build_perplexity_columns(bands)], rows)


def list_perplexity_summaries(runs: Sequence[Run]) -> list[tuple[Text, PerplexitySummary]]:
    """Return the name and summary of the unigram baseline, and then of each scored run."""
    if get_incomparability_reason(runs) is not None:
        return []
    summaries: list[tuple[Text, PerplexitySummary]] = []
    for run in runs:
        summary = summarize_perplexity(run)
        if summary is not None:
            summaries.append((run.name, summary))
    unigram_summary = summarize_unigram_perplexity(runs)
    if not summaries or unigram_summary is None:
        return []
    return [(Message("unigram"), unigram_summary), *summaries]


def build_perplexity_columns(bands: Sequence[FrequencyBand]) -> list[ColumnSpec]:
    """Return the columns in the order of `get_perplexity_values`."""
    titles = [Message("perplexity"), Message("± seeds")]
    titles.extend(Message("{uses} uses", uses=format_frequency_band(band)) for band in bands)
    return [ColumnSpec(title, _PERPLEXITY_FORMAT) for title in titles]


def get_perplexity_values(summary: PerplexitySummary) -> list[float | None]:
    return [summary.overall, compute_seed_deviation(summary.by_seed), *summary.by_band]


def build_quality_table(comparison: Comparison) -> TableSpec:
    rows: list[Sequence[Any]] = []
    for evaluation_set in comparison.scores:
        for model in comparison.models:
            rows.append((evaluation_set.name, model.name, *get_quality_values(comparison, evaluation_set, model)))
    return TableSpec(Message("Vector quality"), [ColumnSpec(Message("set")), _RUN_COLUMN, *QUALITY_COLUMNS], rows)


def get_quality_values(comparison: Comparison, evaluation_set: EvaluationSet, model: Model) -> list[float | None]:
    return [
        comparison.compute_mean_score(evaluation_set, model),
        compute_seed_deviation(comparison.get_score_values(evaluation_set, model)),
        comparison.get_coverage(evaluation_set, model),
    ]


def build_mistakes_table(score: EvaluationScore) -> TableSpec:
    columns = [ColumnSpec(Message("question")), ColumnSpec(Message("expected")), ColumnSpec(Message("the vectors say"))]
    return TableSpec(Message("Wrong answers"), columns, list(score.mistakes))


def build_disagreement_table(disagreement: Disagreement) -> TableSpec:
    """Sort by overlap. Among ties the more frequent word is first, because rare words have noisy neighbours."""
    words = disagreement.words
    rows: list[Sequence[Any]] = []
    for probe in np.argsort(disagreement.overlaps, kind="stable"):
        word_index = int(disagreement.probe_indices[probe])
        row = [words[word_index], word_index + 1, int(disagreement.overlaps[probe])]
        for neighbour_indices in disagreement.neighbour_indices:
            row.append(", ".join(words[index] for index in neighbour_indices[probe, :_LISTED_NEIGHBOUR_COUNT]))
        rows.append(tuple(row))

    title = Message("Words that differ most")
    if len(rows) < disagreement.shared_word_count:
        title = Message(
            "Words that differ most, in a sample of {count:,} of {total:,} shared words",
            count=len(rows),
            total=disagreement.shared_word_count,
        )
    columns = [ColumnSpec(Message("word")), ColumnSpec(Message("rank"), ","), ColumnSpec(Message("shared"), "d")]
    columns.extend(ColumnSpec(model.name) for model in disagreement.models)
    return TableSpec(title, columns, rows)


def build_settings_table(models: Sequence[Model]) -> TableSpec:
    runs = select_runs(models)
    rows: list[Sequence[Any]] = [(name, *values) for name, values in collect_settings(runs).items()]
    columns = [ColumnSpec(Message("setting")), *(ColumnSpec(run.name) for run in runs)]
    return TableSpec(SETTINGS_TITLE, columns, rows)


def collect_settings(runs: Sequence[Run]) -> dict[str, list[Any]]:
    """Return each run's value for the corpus name, every setting and the seed count."""
    if not runs:
        return {}
    values_by_name: dict[str, list[Any]] = {"text": [run.corpus_metadata.name for run in runs]}
    for parameter in get_parameters(Settings):
        values = [getattr(run.settings, parameter.name) for run in runs]
        values_by_name[parameter.hyphenated_name] = [_unwrap_choice(value) for value in values]
    values_by_name["seeds"] = [1 + len(run.replicates) for run in runs]
    return values_by_name


def _unwrap_choice(value: object) -> object:
    return value.value if isinstance(value, StrEnum) else value
