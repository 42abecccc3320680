"""Error rates of the significance test, by seeded simulation with planted cluster effects."""

from itertools import combinations, permutations

import numpy as np
import pytest
from scipy import stats

from w2v_engine.comparison.comparison import Comparison
from w2v_engine.comparison.resampling import assign_clusters, estimate_standard_error
from w2v_engine.comparison.significance import estimate_difference
from w2v_engine.evaluation.datasets import EvaluationKind, EvaluationSet, load_evaluation_set
from w2v_engine.evaluation.evaluator import EvaluationScore
from w2v_engine.messages import Message

TRIAL_COUNT = 1000
MAX_FALSE_POSITIVE_RATE = 0.02  # the nominal 0.01, plus three standard errors of the simulation


def create_analogies(relation_sizes):
    """Return the set, and the indices of each question's two pairs."""
    stops = np.cumsum(relation_sizes)
    relations = np.split(np.arange(stops[-1]), stops[:-1])
    pairs = [pair for relation in relations for pair in permutations(relation, 2)]
    items = [(f"a{i}", f"b{i}", f"a{j}", f"b{j}") for i, j in pairs]
    return EvaluationSet(Message("analogies"), EvaluationKind.ANALOGY, items), np.array(pairs)


def create_ratings():
    pairs = list(combinations(range(40), 2))[::2]
    return EvaluationSet(
        Message("ratings"), EvaluationKind.SIMILARITY, [(f"w{i}", f"w{j}", 1.0) for i, j in pairs]
    ), np.array(pairs)


def create_categories():
    categories = np.repeat(np.arange(12), np.arange(12) + 8)
    items = [(f"w{index}", f"c{category}") for index, category in enumerate(categories)]
    return EvaluationSet(Message("categories"), EvaluationKind.CATEGORY, items), categories[:, None]


def simulate_rejection_rate(effect_ids, clusters, shift=0.0, effect_size=1.0):
    """Each model draws its own effect for every cluster, and answers each item right or wrong."""
    rng = np.random.default_rng(0)

    def draw_item_scores(mean):
        effects = rng.normal(0, effect_size, effect_ids.max() + 1)
        return (mean + effects[effect_ids].sum(axis=1) + rng.normal(size=(1, len(effect_ids))) > 0).astype(float)

    return np.mean(
        [
            estimate_difference(draw_item_scores(shift), draw_item_scores(0), clusters).is_significant
            for _ in range(TRIAL_COUNT)
        ]
    )


@pytest.mark.parametrize("effect_size", [0.0, 1.0])
@pytest.mark.parametrize(
    ("evaluation_set", "effect_ids"),
    [
        create_analogies([8]),
        create_analogies([12] * 6),
        create_analogies([30, 8, 8, 5, 5]),
        create_ratings(),
        create_categories(),
    ],
    ids=["one-relation", "balanced", "unbalanced", "similarity", "category"],
)
def test_false_positive_rate_is_at_most_nominal(evaluation_set, effect_ids, effect_size):
    rate = simulate_rejection_rate(effect_ids, assign_clusters(evaluation_set), effect_size=effect_size)
    assert rate <= MAX_FALSE_POSITIVE_RATE


def test_planted_pair_effects_mislead_a_test_that_assumes_independence():
    _, effect_ids = create_analogies([12] * 6)
    assert simulate_rejection_rate(effect_ids, None) > 0.1


def test_real_analogy_difference_is_detected():
    evaluation_set, effect_ids = create_analogies([12] * 6)
    assert simulate_rejection_rate(effect_ids, assign_clusters(evaluation_set), shift=1.6) > 0.9


def test_false_positive_rate_with_repeated_target_words():
    probabilities = 1 / np.arange(3, 303)
    target_ids = np.random.default_rng(1).choice(300, 1000, p=probabilities / probabilities.sum())
    assert simulate_rejection_rate(target_ids[:, None], target_ids) <= MAX_FALSE_POSITIVE_RATE


def test_independent_items_match_the_paired_t_interval():
    first, second = np.random.default_rng(0).normal(size=(2, 1, 200))
    interval = stats.ttest_rel(first[0], second[0]).confidence_interval(0.99)
    assert estimate_difference(first, second).margin_of_error == pytest.approx(
        (interval.high - interval.low) / 2, rel=0.005
    )


def test_seed_margin_matches_the_two_sample_t_interval():
    first, second = np.random.default_rng(0).normal(size=(2, 10, 1))
    interval = stats.ttest_ind(first[:, 0], second[:, 0]).confidence_interval(0.99)
    assert estimate_difference(first.repeat(30, 1), second.repeat(30, 1)).margin_of_error == pytest.approx(
        (interval.high - interval.low) / 2
    )


def test_standard_error_matches_explicit_deletion_of_clusters():
    rng = np.random.default_rng(0)
    values = rng.normal(size=100)
    clusters = rng.integers(9, size=100)
    changes = [values[clusters != cluster].mean() - values.mean() for cluster in range(9)]
    assert estimate_standard_error(values, clusters).value == pytest.approx(np.linalg.norm(changes))


def test_one_pair_of_a_user_file_cannot_make_a_significant_difference(tmp_path):
    template, effect_ids = create_analogies([30])
    path = tmp_path / "analogies.txt"
    path.write_text("\n".join(" ".join(item) for item in template.items))
    evaluation_set = load_evaluation_set(path)
    item_scores = (effect_ids == 0).any(axis=1).astype(float)
    covered_indices = np.arange(len(item_scores))
    scores = {
        "first": [EvaluationScore(item_scores.mean(), covered_indices, len(covered_indices), item_scores, [])],
        "second": [EvaluationScore(0.0, covered_indices, len(covered_indices), np.zeros_like(item_scores), [])],
    }
    assert estimate_difference(item_scores[None], np.zeros_like(item_scores)[None]).is_significant
    assert (
        not Comparison([], {evaluation_set: scores})
        .estimate_score_difference(evaluation_set, "first", "second")
        .is_significant
    )


def test_seed_variance_is_rarely_mistaken_for_a_difference():
    rng = np.random.default_rng(0)

    def draw_scores(shift):
        return rng.normal(shift, 0.1, (3, 1)) + rng.normal(0, 1, (3, 400))

    assert sum(estimate_difference(draw_scores(0), draw_scores(0)).is_significant for _ in range(1000)) <= 15
    assert sum(estimate_difference(draw_scores(0.8), draw_scores(0)).is_significant for _ in range(100)) >= 95
