import numpy as np
import pytest

from w2v_engine.lessons.untrained_loss import count_decisions
from w2v_engine.models import Run


def test_subsampling_explains_the_gap_between_code_length_and_decisions(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, preset="classic", objective="hs", epochs=1, sample=0.001)
    assert count_decisions(run) is None
    decision_count = count_decisions(run.train(tutorial_corpus, 1))
    counts = run.vocabulary.counts
    ratios = 0.001 * counts.sum() / counts
    kept_counts = counts * np.minimum(np.sqrt(ratios) + ratios, 1)
    assert decision_count.nominal == pytest.approx(np.average(run.tree.code_lengths, weights=counts))
    assert decision_count.measured == pytest.approx(np.average(run.tree.code_lengths, weights=kept_counts), rel=0.01)
    assert decision_count.measured > decision_count.nominal + 0.3
