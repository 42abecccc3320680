"""How the coverage of n-gram counts falls as the order rises."""

from typing import NamedTuple

import numpy as np

from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.options import Smoothing
from w2v_engine.language_models.scoring import compute_held_out_perplexity


class NGramSparsity(NamedTuple):
    """The last three fields are None if there are no held-out tokens."""

    order: int
    possible_count: float
    observed_count: int
    unseen_fraction: float | None  # of the held-out n-grams
    unsmoothed_perplexity: float | None
    smoothed_perplexity: float | None


def measure_sparsity(counts: NGramCounts) -> list[NGramSparsity]:
    """Return one result for each order from 1 to `counts.order`."""
    return [
        NGramSparsity(
            order=order,
            possible_count=float(counts.dataset.vocabulary_size) ** order,
            observed_count=len(keys),
            unseen_fraction=_compute_unseen_fraction(counts, order),
            unsmoothed_perplexity=compute_held_out_perplexity(NGramModel(counts, order, Smoothing.NONE)),
            smoothed_perplexity=compute_held_out_perplexity(NGramModel(counts, order, Smoothing.KNESER_NEY)),
        )
        for order, keys in enumerate(counts.keys, 1)
    ]


def _compute_unseen_fraction(counts: NGramCounts, order: int) -> float | None:
    token_ids = counts.dataset.held_out_ids
    if len(token_ids) == 0:
        return None
    statistics = counts.get_statistics(counts.dataset.build_histories(token_ids, order - 1), token_ids)
    return float(np.mean(statistics.ngram_counts == 0))
