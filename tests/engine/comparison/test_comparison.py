import pytest

from w2v_engine.comparison.comparison import get_incomparability_reason
from w2v_engine.models import Run


@pytest.mark.parametrize(
    ("overrides", "expected_reason"),
    [({"window": 2}, "windows"), ({"architecture": "skipgram"}, "skip-gram"), ({"sample": 0.0}, "subsample")],
)
def test_runs_with_different_prediction_tasks_are_incomparable(tutorial_corpus, overrides, expected_reason):
    runs = [Run.create_untrained(tutorial_corpus), Run.create_untrained(tutorial_corpus, **overrides)]
    assert expected_reason in str(get_incomparability_reason(runs))


def test_objective_dim_rate_and_seed_keep_runs_comparable(tutorial_corpus):
    other_run = Run.create_untrained(tutorial_corpus, objective="hs", dim=9, rate=0.1, seed=4)
    assert get_incomparability_reason([Run.create_untrained(tutorial_corpus), other_run]) is None
