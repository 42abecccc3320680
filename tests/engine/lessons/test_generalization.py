import numpy as np
import pytest

from w2v_engine.lessons.generalization import SentenceCounts, run_generalization_experiment


def test_only_the_network_prefers_the_plausible_unseen_sentence():
    result = run_generalization_experiment(SentenceCounts())
    common, rare = result.seen
    plausible, implausible = result.unseen
    assert common.unsmoothed_p / rare.unsmoothed_p == pytest.approx(100)
    assert plausible.unsmoothed_p == 0
    assert plausible.smoothed_p == pytest.approx(implausible.smoothed_p)
    assert result.seen.neural_ratios.min() > 20
    assert result.unseen.neural_ratios.min() > 20
    assert np.median(plausible.neural_p) > 1000 * plausible.smoothed_p


def test_network_rates_equally_frequent_sentences_equally():
    result = run_generalization_experiment(SentenceCounts(common=500, rare=500))
    assert np.median(result.seen.neural_ratios) == pytest.approx(1, abs=0.2)
