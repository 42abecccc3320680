import numpy as np
import pytest

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.lessons.costs import OutputLayer, compare_prediction_costs
from w2v_engine.word2vec.settings import Settings


@pytest.mark.parametrize("dim", [10, 300])
def test_softmax_ratio_is_independent_of_the_dimension(dim):
    vocabulary = Vocabulary([f"w{index}" for index in range(64)], np.full(64, 10))
    comparison = compare_prediction_costs(vocabulary, Settings(dim=dim, negative=3), None, [])
    assert comparison.compute_softmax_ratio(OutputLayer.HS) == pytest.approx(64 / 6)
    assert comparison.compute_softmax_ratio(OutputLayer.NS) == pytest.approx(64 / 4)
