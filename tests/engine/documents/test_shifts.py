from itertools import permutations

import numpy as np
import pytest
from scipy import stats

from support.grouped_corpus import SWAPPED_WORDS, create_grouped_corpus
from w2v_engine import api
from w2v_engine.documents.permutation import compare_means, has_enough_documents
from w2v_engine.progress import CancelledError
from w2v_engine.workflows.grouping import group_documents
from w2v_engine.workflows.groups import compare_word_groups
from w2v_engine.workflows.shifts import rank_shifts


@pytest.fixture(scope="module")
def planted_shifts(topic_model, grouped_corpus):
    return rank_shifts(topic_model, grouped_corpus, group_documents(grouped_corpus, "half"), top=10)


@pytest.fixture(scope="module")
def random_shifts(topic_model, grouped_corpus):
    return rank_shifts(topic_model, grouped_corpus, group_documents(grouped_corpus, "random"), top=None)


def test_planted_swap_ranks_first_and_is_significant_after_correction(planted_shifts):
    assert {shift.word for shift in planted_shifts[:2]} == set(SWAPPED_WORDS)
    assert max(shift.p_value for shift in planted_shifts[:2]) <= 0.01
    assert max(shift.adjusted_p_value for shift in planted_shifts[:2]) <= 0.01
    assert planted_shifts.significant_count <= 4


def test_random_labels_give_the_nominal_false_positive_rate(random_shifts):
    p_values = np.array([shift.p_value for shift in random_shifts])
    assert len(p_values) > 250
    assert 0.02 <= np.mean(p_values <= 0.05) <= 0.09
    assert random_shifts.significant_count == 0


def test_distance_is_unbiased_under_random_labels(random_shifts):
    distances = np.array([shift.distance for shift in random_shifts])
    assert abs(distances.mean()) < 0.25 * distances.std()


def test_chance_distances_are_discounted_and_planted_ones_are_not(random_shifts, planted_shifts):
    assert random_shifts[0].shift < 0.2 * max(shift.distance for shift in random_shifts)
    assert planted_shifts[0].shift == planted_shifts[0].distance


def test_one_word_gets_the_same_test_as_in_the_ranking(topic_model, grouped_corpus, random_shifts):
    result = compare_word_groups(topic_model, grouped_corpus, random_shifts[20].word, random_shifts.grouping)
    assert (result.distance, result.p_value) == (random_shifts[20].distance, random_shifts[20].p_value)


def test_too_few_documents_give_no_p_value(topic_model, token_lists):
    corpus = create_grouped_corpus([[*tokens, SWAPPED_WORDS[0]] for tokens in token_lists[:4]])
    grouping = group_documents(corpus, "half")
    result = compare_word_groups(topic_model, corpus, SWAPPED_WORDS[0], grouping)
    assert result.p_value is None
    assert "Too few documents" in str(result.notices[-1])
    assert result.groups[0].similarities[0].low is None
    with pytest.raises(api.UserError, match="too few documents"):
        rank_shifts(topic_model, corpus, grouping, min_count=1)


@pytest.mark.parametrize(
    ("sizes", "expected"), [([3, 3], False), ([4, 4], True), ([1] * 30, False), ([50, 0], False), ([], False)]
)
def test_a_test_needs_more_than_20_distinct_partitions(sizes, expected):
    assert has_enough_documents(sizes) == expected


def test_p_value_of_three_means_matches_complete_enumeration():
    values = np.array([1.0, 2, 2, 4, 3, 7, 5])
    members = [np.arange(2), np.arange(2, 5), np.arange(5, 7)]
    orders = np.array(list(permutations(values)))
    statistics = stats.f_oneway(*(orders[:, indices] for indices in members), axis=1).statistic
    assert compare_means(values, members) == pytest.approx(np.mean(statistics >= statistics[0] - 1e-9), abs=0.012)


def test_ranking_can_be_cancelled(topic_model, grouped_corpus):
    def cancel_midway(fraction):
        if fraction > 0.15:
            raise CancelledError

    with pytest.raises(CancelledError):
        rank_shifts(topic_model, grouped_corpus, group_documents(grouped_corpus, "half"), progress=cancel_midway)
