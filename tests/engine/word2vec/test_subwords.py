import itertools

import numpy as np
import pytest

from w2v_engine.word2vec.subwords import SubwordIndex
from w2v_engine.word2vec.vectors import center_rows, normalize_rows

DIM = 64
FAMILY_COUNT = 100
SUFFIXES = ("", "ing", "ed", "er")


def generate_strings(rng, count, alphabet, length):
    return ["".join(rng.choice(list(alphabet), length)) for _ in range(count)]


def smooth(words, unit_rows, weight=1.0):
    out = np.zeros_like(unit_rows)
    SubwordIndex(words, np.full(len(words), 10)).smooth_rows(unit_rows, weight, out)
    return out


def compute_cosines(first_rows, second_rows):
    return (normalize_rows(first_rows) * normalize_rows(second_rows)).sum(axis=1)


@pytest.fixture(scope="module")
def families():
    """Return words that share a stem in fours, each word's true vector, and a noisy estimate of it."""
    rng = np.random.default_rng(0)
    stems = generate_strings(rng, FAMILY_COUNT, "bcdfghjklmnpqrstvwxz", 6)
    words = [stem + suffix for stem in stems for suffix in SUFFIXES]
    true_rows = np.repeat(rng.normal(size=(FAMILY_COUNT, DIM)), len(SUFFIXES), axis=0)
    return words, true_rows, center_rows((true_rows + rng.normal(size=true_rows.shape)).astype(np.float32))


def test_smoothing_removes_noise_where_spelling_predicts_meaning(families):
    words, true_rows, noisy_rows = families
    assert compute_cosines(noisy_rows, true_rows).mean() < 0.72
    assert compute_cosines(smooth(words, noisy_rows), true_rows).mean() > 0.85


@pytest.mark.parametrize(("alphabet", "length"), [("abcdef", 6), ("0123456789", 4), ("斯尔特克拉德尼利亚里罗卡", 3)])
def test_meaningless_spellings_leave_the_vectors_unchanged(families, alphabet, length):
    _, _, unit_rows = families
    ids = generate_strings(np.random.default_rng(1), len(unit_rows), alphabet, length)
    assert compute_cosines(smooth(ids, unit_rows), unit_rows).mean() > 0.99


def test_ids_that_form_one_cluster_are_not_smoothed_by_their_digits(families):
    words, _, unit_rows = families
    ids = [str(number) for number in range(1000, 1100)]
    noise = np.random.default_rng(2).normal(size=(len(ids), DIM))
    id_rows = normalize_rows(noise + 1).astype(np.float32)
    smoothed_rows = smooth([*words, *ids], np.vstack([unit_rows, id_rows]))
    np.testing.assert_array_equal(smoothed_rows[len(words) :], id_rows)


def test_gate_follows_the_mean_pairwise_cosine():
    """The only shared n-gram is 球, which is in 30 words."""
    words = [f"{chr(0x4E00 + index)}球{chr(0x5000 + index)}" for index in range(30)]
    unit_rows = normalize_rows(np.random.default_rng(3).normal(0.4, 1, (30, DIM))).astype(np.float32)
    coherence = np.mean([first @ second for first, second in itertools.combinations(unit_rows, 2)])
    prior = 30 * coherence / (30 + 50)
    expected = ((3 * prior + 29 * coherence) / 32 - 0.02) / 0.2
    assert 0.1 < expected < 0.9
    assert SubwordIndex(words, np.full(30, 10)).compute_gates(unit_rows) == pytest.approx([expected], abs=1e-4)


def test_prediction_excludes_the_word_itself():
    unit_rows = normalize_rows(np.eye(3, dtype=np.float32) + 2)
    predictions = smooth(["甲球乙", "丙球丁", "戊球己"], unit_rows) - unit_rows
    assert predictions.any()
    np.testing.assert_allclose(compute_cosines(predictions, unit_rows.sum(axis=0) - unit_rows), 1, atol=1e-6)


def test_result_does_not_depend_on_the_word_order(families):
    words, _, unit_rows = families
    reversed_rows = smooth(words[::-1], unit_rows[::-1].copy())
    np.testing.assert_allclose(reversed_rows[::-1], smooth(words, unit_rows), atol=1e-5)


def test_words_without_shared_ngrams_are_unchanged():
    unit_rows = np.eye(3, dtype=np.float32)
    np.testing.assert_array_equal(smooth(["a", "\ud800", "球"], unit_rows), unit_rows)


def test_frequent_word_that_only_looks_like_a_family_is_not_pulled_into_it(families):
    words, _, unit_rows = families
    words = [*words, words[0] + "ly"]
    unit_rows = np.vstack([unit_rows, -unit_rows[:1]])
    smoothed_rows = np.empty_like(unit_rows)
    SubwordIndex(words, np.full(len(words), 300)).smooth_rows(unit_rows, 1, smoothed_rows)
    changes = np.linalg.norm(smoothed_rows - unit_rows, axis=1)
    assert changes[-1] < 0.2 * changes[:-1].mean()
