import numpy as np
import pytest

from w2v_engine.models import ImportedModel
from w2v_engine.word2vec.vectors import Vectors


@pytest.mark.parametrize("query", ["巴黎 - 法国 + 英国", "巴黎－法国＋英国", "巴黎-法国+英国", " 巴黎 − 法国 +英国"])
def test_sum_equals_gensim(news_run, gensim_vectors, query):
    answer = news_run.ask(query)
    expected = gensim_vectors.most_similar(["巴黎", "英国"], ["法国"])
    assert dict(answer.neighbours) == pytest.approx(dict(expected), abs=1e-5)
    assert answer.arrows == [("法国", "巴黎"), ("英国", expected[0][0])]
    assert answer.cosines is None


def test_cosine_of_a_pair_equals_gensim(news_run, gensim_vectors):
    expected = gensim_vectors.similarity("法国", "英国")
    assert news_run.ask("法国，英国").cosines[0, 1] == pytest.approx(expected, abs=1e-5)


def test_odd_one_equals_gensim(news_run, gensim_vectors):
    word_groups = np.random.default_rng(0).choice(news_run.vectors.words[:3000], (30, 4), replace=False)
    for words in word_groups.tolist():
        assert news_run.ask(", ".join(words)).odd_one == gensim_vectors.doesnt_match(words)


def test_words_may_contain_signs_and_spaces():
    model = ImportedModel("x", Vectors.from_matrix(["c++", "well-known", "new york", "java", "a"], np.eye(5)))
    assert model.ask("c++, New York, java").cosines.shape == (3, 3)
    assert model.ask("new york - well-known + java").arrows[0] == ("well-known", "new york")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("a", "<Answer for a: neighbours b 0.80, c 0.00>"),
        ("a, c", "<Answer for a, c: cosine 0.00; neighbours b 0.99>"),
        ("a, b, c", "<Answer for a, b, c: odd one c; neighbours none>"),
    ],
)
def test_repr_shows_the_main_result(query, expected):
    model = ImportedModel("x", Vectors.from_matrix(list("abc"), np.array([[1, 0], [4, 3], [0, 1]])))
    assert repr(model.ask(query)) == expected
