import numpy as np
import pytest

from w2v_engine.models import Run
from w2v_engine.word2vec.postprocessing import combine_matrices
from w2v_engine.word2vec.vectors import center_rows


@pytest.fixture(scope="module")
def matrices():
    return [center_rows(matrix) for matrix in np.random.default_rng(0).normal(size=(2, 300, 8)).astype(np.float32)]


def test_combined_matrix_has_the_dot_products_of_the_tapered_svd(matrices):
    left, singular_values, _ = np.linalg.svd(np.hstack(matrices), full_matrices=False)
    expected = left[:, :8] * singular_values[:8] * np.sqrt(1 - (singular_values[8] / singular_values[:8]) ** 16)
    actual = combine_matrices(*matrices)
    np.testing.assert_allclose(actual @ actual.T, expected @ expected.T, atol=1e-4)


def test_small_change_of_the_weights_does_not_flip_or_reorder_components(matrices):
    v, noise = matrices
    theta = v[:, ::-1] + 0.3 * noise
    rng = np.random.default_rng(1)
    for _ in range(10):
        perturbation = rng.normal(0, 0.01, v.shape).astype(np.float32)
        assert np.abs(combine_matrices(v + perturbation, theta) - combine_matrices(v, theta)).max() < 0.1


def test_classic_vectors_are_the_input_weights(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, preset="classic")
    assert np.shares_memory(run.vectors.matrix, run.weights.inputs)


def test_hs_vectors_without_subwords_are_the_centered_inputs(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, objective="hs", subword_weight=0, epochs=2).train(tutorial_corpus)
    np.testing.assert_array_equal(run.vectors.matrix, center_rows(run.weights.inputs))


def test_subword_weight_overrides_the_classic_preset(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, preset="classic", subword_weight=1, epochs=2).train(tutorial_corpus)
    assert np.abs(run.vectors.matrix - center_rows(run.weights.inputs)).max() > 0.01


@pytest.mark.parametrize("dim", [1, 100])
def test_vocabulary_of_two_words_has_finite_vectors(create_corpus, dim):
    corpus = create_corpus("a b\n" * 5)
    assert np.isfinite(Run.create_untrained(corpus, dim=dim).train(corpus).vectors.matrix).all()
