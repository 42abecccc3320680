import numpy as np
import pytest

from w2v_engine.errors import UserError

QUERY_VECTOR = np.random.default_rng(0).normal(size=100).astype(np.float32)


@pytest.mark.parametrize(
    "arguments",
    [
        {"positive": "法国"},
        {"positive": ["巴黎", "英国"], "negative": ["法国"], "topn": 25},
        {"positive": "巴黎", "negative": "法国"},
        {"negative": ["法国"]},
        {"positive": [("巴黎", 2), ("英国", 0.5)], "negative": [("法国", -0.7)]},
        {"positive": QUERY_VECTOR},
        {"positive": [QUERY_VECTOR / 5, "法国"]},
        {"positive": "法国", "topn": 0},
    ],
)
def test_most_similar_equals_gensim(news_run, gensim_vectors, arguments):
    actual = news_run.most_similar(**arguments)
    expected = gensim_vectors.most_similar(**arguments)
    assert dict(actual) == pytest.approx(dict(expected), abs=1e-5)
    assert [cosine for _, cosine in actual] == pytest.approx([cosine for _, cosine in expected], abs=1e-5)


def test_most_similar_without_topn_returns_every_cosine(news_run, gensim_vectors):
    expected = gensim_vectors.most_similar("法国", topn=None)
    np.testing.assert_allclose(news_run.most_similar("法国", topn=None), expected, atol=1e-5)


def test_similarity_equals_gensim(news_run, gensim_vectors):
    assert news_run.similarity("法国", "银行") == pytest.approx(gensim_vectors.similarity("法国", "银行"), abs=1e-6)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({}, "at least one word"),
        ({"positive": 5}, "must be a string, not int"),
        ({"positive": [("法国", "英国")]}, "Each item must be"),
        ({"positive": np.zeros(3)}, "must hold 100 numbers"),
        ({"positive": "法国", "topn": -1}, "topn must be a whole number"),
    ],
)
def test_invalid_arguments_are_rejected(news_run, arguments, expected):
    with pytest.raises(UserError, match=expected):
        news_run.most_similar(**arguments)
