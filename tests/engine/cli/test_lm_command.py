import pytest

from support.cli import run_w2v, run_w2v_json
from support.corpora import get_token_lists
from support.projects import load_models

GRAMMATICAL = "我 今天 下午 打 篮球"
SHUFFLED = "篮球 下午 我 打 今天"


def test_trigrams_detect_word_order_and_unigrams_do_not(tutorial_corpus):
    assert GRAMMATICAL.split() in get_token_lists(tutorial_corpus)
    arguments = ["lm", "sample:tutorial", "--score", GRAMMATICAL, "--score", SHUFFLED]
    unigram = run_w2v_json(*arguments, "--order", 1)
    trigram = run_w2v_json(*arguments, "--order", 3)
    unigram_scores = dict(unigram["scores"])
    trigram_scores = dict(trigram["scores"])
    assert unigram["perplexity"] > 10 * trigram["perplexity"]
    assert unigram_scores[GRAMMATICAL] == pytest.approx(unigram_scores[SHUFFLED])
    assert trigram_scores[GRAMMATICAL] > trigram_scores[SHUFFLED]


def test_zero_probability_is_null_in_json():
    result = run_w2v_json("lm", "sample:tutorial", "--smoothing", "none", "--score", SHUFFLED)
    assert result["scores"] == [[SHUFFLED, None]]


def test_unknown_words_are_reported():
    assert "unknown: zzz" in run_w2v("lm", "sample:tutorial", "--score", "我 zzz").stderr


def test_neural_model_rejects_order_one():
    assert run_w2v("lm", "sample:tutorial", "--model", "neural", "--order", 1).exit_code == 1


def test_neural_model_saves_trained_vectors(tmp_path):
    path = tmp_path / "model.w2v"
    run_w2v_json("lm", "sample:tutorial", "--model", "neural", "-o", path)
    assert "球" in load_models(path)[0].neighbours("篮球")[0].word


@pytest.mark.parametrize("model_type", ["ngram", "neural"])
def test_single_sentence_corpus_gives_scores_but_no_perplexity(tmp_path, model_type):
    path = tmp_path / "text.txt"
    path.write_text("a b")
    result = run_w2v_json("lm", path, "--model", model_type, "--score", "a b", "--score", "b a")
    scores = dict(result["scores"])
    assert result["perplexity"] is None
    assert scores["a b"] > scores["b a"]
