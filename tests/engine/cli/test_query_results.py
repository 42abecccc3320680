"""The results of the query commands on a model of the tutorial corpus."""

import pytest

from support.cli import run_w2v, run_w2v_json
from support.corpora import get_token_lists
from support.projects import save_models
from w2v_engine.models import Run


@pytest.fixture(scope="module")
def model_path(tutorial_corpus, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.w2v"
    save_models(path, [Run.create_untrained(tutorial_corpus, epochs=8).train(tutorial_corpus)])
    return path


def test_similarity_finds_the_odd_one_out(model_path):
    assert run_w2v_json("similarity", model_path, "茶", "咖啡", "北京", "牛奶")["odd_one_out"] == "北京"


def test_similarity_rejects_a_single_word(model_path):
    assert "Give" in run_w2v("similarity", model_path, "茶").stderr


def test_contexts_lists_exactly_the_sentences_that_contain_the_word(model_path, tutorial_corpus):
    expected = [
        " ".join(tutorial_corpus.get_sentence_text(index).split())
        for index, tokens in enumerate(get_token_lists(tutorial_corpus))
        if "篮球" in tokens
    ]
    assert len(expected) > 10
    assert run_w2v_json("contexts", model_path, "篮球", "--all") == expected
    default_lines = run_w2v_json("contexts", model_path, "篮球")
    assert len(default_lines) == 10
    assert set(default_lines) <= set(expected)


def test_contexts_of_two_words_lists_a_shared_context_word(model_path):
    assert "杯" in run_w2v("contexts", model_path, "茶", "咖啡").stdout


def test_nearest_neighbour_is_stable_across_halves(model_path):
    word, _, stability = run_w2v_json("neighbours", model_path, "网吧", "--seeds", 3)[0]
    assert word in ("网咖", "机房")
    assert stability == 1


def test_suggest_continues_from_a_saved_list(model_path, tmp_path):
    list_path = tmp_path / "list.xlsx"
    run_w2v("suggest", model_path, "茶", "咖啡", "--reject", "可乐", "-o", list_path)
    suggestions = run_w2v_json("suggest", model_path, "--list", list_path, "--top", 3)
    assert {word for word, _ in suggestions} == {"牛奶", "果汁", "豆浆"}
