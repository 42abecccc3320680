import numpy as np
import pytest

from w2v_engine.lessons.word_vectors import build_parallelogram
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import Vectors


def test_planted_analogy_is_chosen_and_forms_a_rectangle():
    words = ["man", "woman", "king", "queen", "boy", "girl"]
    rows = [[1, 1, 0], [-1, 1, 0], [1, -1, 0], [-3, -3, 0], [0, 0, 1], [0, 1, -1]]
    parallelogram = build_parallelogram(QueryParser(Vectors.from_matrix(words, np.array(rows))), ["", "", ""])
    assert {*parallelogram.words, parallelogram.answer.word} == set(words[:4])
    assert parallelogram.answer.cosine == pytest.approx(1)
    assert parallelogram.points == pytest.approx(np.sqrt(2) * np.array([[0, 0], [1, 0], [0, 1], [1, 1]]), abs=1e-5)
    assert parallelogram.offset_cosine == pytest.approx(1)
    assert parallelogram.is_best_example


def test_vocabulary_without_a_built_in_analogy_uses_its_first_words():
    parallelogram = build_parallelogram(QueryParser(Vectors.from_matrix(list("pqrs"), np.eye(4))), ["", "s", ""])
    assert parallelogram.words == ("p", "s", "r")
    assert not parallelogram.is_best_example
