"""The summary statistics of a run that tables, reports and JSON share."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.comparison.frequency_bands import FrequencyBand, split_frequency_bands
from w2v_engine.comparison.perplexity import get_log_p_by_seed
from w2v_engine.models import Run
from w2v_engine.training.records import compute_perplexity
from w2v_engine.word2vec.settings import Objective

_ALIAS_TABLE_BYTES_PER_WORD = 8
_BYTES_PER_MEGABYTE = 1e6


class TrainingCost(NamedTuple):
    train_seconds: float
    words_per_second: float
    rows_per_prediction: float  # output rows
    megabytes: float  # the weights, plus the Huffman tree for HS or the alias table for NS


class PerplexitySummary(NamedTuple):
    overall: float  # of all seeds together
    by_seed: list[float]
    by_band: list[float]  # one value for each of `bands`
    bands: list[FrequencyBand]


def compute_training_cost(run: Run) -> TrainingCost:
    history = run.history
    if run.settings.objective is Objective.HS:
        table_bytes = sum(array.nbytes for array in run.tree)
    else:
        table_bytes = _ALIAS_TABLE_BYTES_PER_WORD * len(run.vectors)
    return TrainingCost(
        train_seconds=history.sum_column("seconds"),
        words_per_second=history.words_per_second,
        rows_per_prediction=history.sum_column("decisions") / max(history.sum_column("predictions"), 1),
        megabytes=(run.weights.padded.nbytes + table_bytes) / _BYTES_PER_MEGABYTE,
    )


def summarize_perplexity(run: Run) -> PerplexitySummary | None:
    """Return None unless `run` has a current score on all held-out examples."""
    log_p = get_log_p_by_seed(run)
    if log_p is None or run.held_out is None:
        return None
    return _summarize_log_p(log_p, run.vocabulary.counts[run.held_out.word_ids])


def summarize_unigram_perplexity(runs: Sequence[Run]) -> PerplexitySummary | None:
    """Return the unigram baseline that the comparable `runs` share, or None if none has held-out examples."""
    for run in runs:
        record = run.held_out
        if record is not None and len(record.word_ids) > 0:
            return _summarize_log_p(record.baseline_log_p[None], run.vocabulary.counts[record.word_ids])
    return None


def compute_seed_deviation(values_by_seed: Sequence[float]) -> float | None:
    """Return the sample standard deviation, or None for fewer than two seeds."""
    if len(values_by_seed) < 2:
        return None
    return float(np.std(values_by_seed, ddof=1))


def _summarize_log_p(log_p: np.ndarray, word_counts: np.ndarray) -> PerplexitySummary:
    """`log_p` has shape (seed_count, example_count), and `word_counts` has shape (example_count,)."""
    bands = split_frequency_bands(word_counts)
    return PerplexitySummary(
        overall=compute_perplexity(log_p),
        by_seed=[compute_perplexity(seed_log_p) for seed_log_p in log_p],
        by_band=[compute_perplexity(log_p[:, band.mask]) for band in bands],
        bands=bands,
    )
