import numpy as np
import pytest

from w2v_engine.errors import UserError
from w2v_engine.lessons.cbow import list_training_pairs, trace_cbow_example, train_cbow


def test_window_is_clipped_at_both_ends_of_the_sentence():
    pairs = list_training_pairs(tuple("abcde"), window=2)
    assert ["".join(pair.context) for pair in pairs] == ["bc", "acd", "abde", "bce", "cd"]
    assert "".join(pair.center_word for pair in pairs) == "abcde"


def test_trained_probabilities_match_the_frequencies_of_the_pairs():
    model = train_cbow((("a", "b"), ("a", "b"), ("a", "b"), ("a", "c")), window=1, epoch_count=300)
    exp_scores = np.exp(model.theta @ model.v[0])
    assert exp_scores / exp_scores.sum() == pytest.approx([0, 0.75, 0.25], abs=0.01)


@pytest.mark.parametrize("text", ["", "他明天去网吧", "tea " * 30, "a b " * 6, "a a a a a b b b b b a b"])
def test_both_models_give_a_distribution(text):
    example = trace_cbow_example(text, language="zh", window=3, center_index=40, is_trained=True)
    assert sum(example.cbow.probabilities.values()) == pytest.approx(1)
    assert sum(example.network.probabilities.values()) == pytest.approx(1, abs=1e-5)
    assert np.abs(example.cbow.x).max() < 100


def test_sentence_of_one_word_is_rejected():
    with pytest.raises(UserError, match="two words"):
        trace_cbow_example("tea", language="en", window=1, center_index=0, is_trained=False)


@pytest.mark.parametrize(("center_index", "expected"), [(0, ["<s>", "<s>"]), (1, ["<s>", "我"]), (4, ["下午", "打"])])
def test_network_reads_the_two_previous_words(center_index, expected):
    example = trace_cbow_example("", language="zh", window=2, center_index=center_index, is_trained=False)
    assert example.network.input_words == expected
