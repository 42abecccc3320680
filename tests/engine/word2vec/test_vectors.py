import numpy as np
import pytest

from w2v_engine.errors import UserError
from w2v_engine.word2vec.vectors import Vectors, normalize_rows


@pytest.fixture
def vectors():
    return Vectors.from_matrix(["tea", "coffee"], np.array([[1, 2, 3], [4, 5, 6]]))


def test_membership_and_iteration_apply_to_words(vectors):
    assert "coffee" in vectors
    assert "milk" not in vectors
    assert list(vectors) == ["tea", "coffee"]


def test_indexing_returns_a_copy_without_padding(vectors):
    vectors["coffee"][:] = 0
    assert vectors["coffee"].tolist() == [4, 5, 6]


@pytest.mark.parametrize("error_class", [UserError, KeyError])
def test_unknown_word_raises_an_error_that_names_it(vectors, error_class):
    with pytest.raises(error_class, match=r'^"milk" has no vector'):
        vectors["milk"]


def test_repr_shows_the_size_and_the_first_words():
    vectors = Vectors.from_matrix(list("abcdefg"), np.eye(7, 3))
    assert repr(vectors) == "<Vectors: 7 words, 3 dimensions (a, b, c, d, e, ...)>"


def test_zero_and_non_finite_rows_are_normalized_to_zero():
    rows = np.array([[3, 4], [0, 0], [np.nan, 1], [np.inf, 1]])
    np.testing.assert_allclose(normalize_rows(rows), [[0.6, 0.8], [0, 0], [0, 0], [0, 0]])
