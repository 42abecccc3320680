import math
from collections import Counter

import numpy as np
import pytest
from nltk.lm import KneserNeyInterpolated

from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.options import Smoothing
from w2v_engine.language_models.scoring import compute_held_out_perplexity
from w2v_engine.language_models.sparsity import measure_sparsity


def list_ngrams(dataset, token_ids, order):
    """A plain Python reference, which pads the start of each sentence."""
    padding = ["<s>"] * (order - 1)
    history = padding
    ngrams = []
    for word in map(dataset.decode_token, token_ids):
        ngrams.append((*history, word))
        history = padding if word == "</s>" else [*history, word][1:]
    return ngrams


@pytest.mark.parametrize("order", [2, 3, 4, 5])
def test_kneser_ney_perplexity_matches_nltk(dataset, order):
    ngrams = list_ngrams(dataset, dataset.training_ids, order)
    suffixes = [ngram[start:] for ngram in ngrams for start in range(order)]
    reference = KneserNeyInterpolated(order, discount=0.75)
    reference.fit([suffixes], {word for suffix in suffixes for word in suffix})
    expected = reference.perplexity(list_ngrams(dataset, dataset.held_out_ids, order))
    model = NGramModel(NGramCounts(dataset, 5), order, discount=0.75)
    assert compute_held_out_perplexity(model) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("order", [1, 2, 3, 4, 5])
def test_unsmoothed_probabilities_match_brute_force(dataset, order):
    training = list_ngrams(dataset, dataset.training_ids, order)
    ngram_counts = Counter(training)
    history_counts = Counter(ngram[:-1] for ngram in training)
    held_out = list_ngrams(dataset, dataset.held_out_ids, order)
    expected = [ngram_counts[ngram] / max(history_counts[ngram[:-1]], 1) for ngram in held_out]
    model = NGramModel(NGramCounts(dataset, order), order, Smoothing.NONE)
    log_p = model.compute_log_p(dataset.build_histories(dataset.held_out_ids, order - 1), dataset.held_out_ids)
    assert np.exp(log_p) == pytest.approx(expected)


@pytest.mark.parametrize("order", [1, 2, 3, 4, 5])
def test_sparsity_matches_brute_force(dataset, order):
    observed = set(list_ngrams(dataset, dataset.training_ids, order))
    is_unseen = [ngram not in observed for ngram in list_ngrams(dataset, dataset.held_out_ids, order)]
    sparsity = measure_sparsity(NGramCounts(dataset, order))[-1]
    assert sparsity.possible_count == 22**order
    assert sparsity.observed_count == len(observed)
    assert sparsity.unseen_fraction == pytest.approx(np.mean(is_unseen))
    assert math.isinf(sparsity.unsmoothed_perplexity) == any(is_unseen)
