import numpy as np
from hypothesis import given

from support.properties import descending_counts, seeded
from w2v_engine.word2vec.sampling import build_alias_table, compute_keep_probabilities, compute_noise_distribution


@seeded
@given(descending_counts)
def test_alias_table_samples_the_noise_distribution(counts):
    thresholds, aliases = build_alias_table(compute_noise_distribution(counts)).T
    accept_probabilities = thresholds / 2**32
    alias_probabilities = np.bincount(aliases, 1 - accept_probabilities, len(counts))
    distribution = (accept_probabilities + alias_probabilities) / len(counts)
    np.testing.assert_allclose(distribution, counts**0.75 / (counts**0.75).sum(), atol=1e-8)


def test_keep_probabilities_follow_the_subsampling_formula():
    probabilities = compute_keep_probabilities(np.array([900, 99, 1]), 0.009)
    np.testing.assert_allclose(probabilities, [0.11, 0.392420, 1], rtol=1e-5)
