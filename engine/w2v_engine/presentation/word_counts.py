"""A vocabulary's word counts as table rows and as a Zipf curve."""

import math
from dataclasses import dataclass

import numpy as np

from w2v_engine.corpus.summary import VocabularySummary, summarize_vocabulary
from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.word2vec.settings import Settings

_AXIS_MARGIN = 0.2  # in powers of ten
_BOTTOM_MARGIN = 0.1
_BOTTOM_MARGIN_FRACTION = 0.15  # of the curve's height; room for the label of a min-count of 1

type FrequencyRow = tuple[str, int, float]  # word, count, fraction of all tokens


@dataclass(frozen=True)
class ZipfChart:
    """All coordinates are base-10 logarithms."""

    min_count: int
    distinct_word_count: int
    summary: VocabularySummary
    log_ranks: np.ndarray
    log_counts: np.ndarray
    log_min_count: float
    x_range: tuple[float, float]
    y_range: tuple[float, float]


def build_zipf_chart(vocabulary: Vocabulary, min_count: int | None = None) -> ZipfChart:
    """`min_count` defaults as it does for training."""
    min_count = Settings.from_token_count(vocabulary.token_count, min_count=min_count).min_count
    summary = summarize_vocabulary(vocabulary, min_count)
    log_ranks = np.log10(summary.ranks)
    log_counts = np.log10(summary.counts)
    height = float(log_counts[0])
    return ZipfChart(
        min_count=min_count,
        distinct_word_count=len(vocabulary.all_counts),
        summary=summary,
        log_ranks=log_ranks,
        log_counts=log_counts,
        log_min_count=math.log10(min_count),
        x_range=(0, float(log_ranks[-1]) + _AXIS_MARGIN),
        y_range=(-_BOTTOM_MARGIN_FRACTION * height - _BOTTOM_MARGIN, height + _AXIS_MARGIN),
    )


def build_frequency_rows(vocabulary: Vocabulary, max_count: int | None = None) -> list[FrequencyRow]:
    counts = vocabulary.counts[:max_count]
    fractions = counts / vocabulary.token_count
    return list(zip(vocabulary.words[:max_count], counts.tolist(), fractions.tolist(), strict=True))
