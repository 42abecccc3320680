import numpy as np
from scipy.spatial.distance import cdist

from support.training import train_until
from w2v_engine.models import Run
from w2v_engine.queries.neighbours import Term, find_neighbours, find_top_matches
from w2v_engine.word2vec.vectors import Vectors, normalize_rows


def test_neighbours_equal_brute_force_throughout_training(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus)
    for fraction in (0.03, 0.1):
        train_until(run, tutorial_corpus, fraction)
        expected_cosines = 1 - cdist(run.vectors["篮球"][None], run.vectors.matrix, "cosine")[0]
        neighbours = run.neighbours("篮球")
        cosines = [neighbour.cosine for neighbour in neighbours]
        word_ids = [run.vectors.ids[neighbour.word] for neighbour in neighbours]
        np.testing.assert_allclose(cosines, np.sort(expected_cosines)[-2:-12:-1], atol=1e-6)
        np.testing.assert_allclose(cosines, expected_cosines[word_ids], atol=1e-6)


def test_zero_and_non_finite_vectors_have_cosine_zero():
    vectors = Vectors.from_matrix(list("abcd"), np.array([[1, 0], [0, 0], [-1, 0], [np.nan, np.inf]]))
    assert find_neighbours(vectors, [Term("a")]) == [("b", 0), ("d", 0), ("c", -1)]
    assert [neighbour.cosine for neighbour in find_neighbours(vectors, [Term("b")])] == [0, 0, 0]


def test_matrix_split_between_threads_equals_brute_force():
    matrix = np.random.default_rng(0).normal(size=(40_001, 70))
    vectors = Vectors.from_matrix([str(index) for index in range(len(matrix))], matrix)
    neighbours = find_neighbours(vectors, [Term("5")], top=300)
    expected_ids = cdist(matrix[5:6], matrix, "cosine")[0].argsort()[1:301]
    assert [int(neighbour.word) for neighbour in neighbours] == expected_ids.tolist()


def test_top_matches_across_blocks_equal_brute_force():
    queries, candidates = normalize_rows(np.random.default_rng(0).normal(size=(2, 1100, 8)).astype(np.float32))
    indices, cosines = find_top_matches(queries, candidates, 3)
    expected_cosines = 1 - cdist(queries, candidates, "cosine")
    np.testing.assert_allclose(cosines, np.sort(expected_cosines)[:, :-4:-1], atol=1e-6)
    np.testing.assert_allclose(cosines, np.take_along_axis(expected_cosines, indices, axis=1), atol=1e-6)
