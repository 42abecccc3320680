"""The reference against finite differences and against the explicit formulas."""

import math

import numpy as np
import pytest

from support.training import parametrize_modes
from w2v_engine.training import reference
from w2v_engine.word2vec.huffman import build_huffman_tree
from w2v_engine.word2vec.settings import Settings

TREE = build_huffman_tree(np.array([9, 7, 4, 2, 1]))


def create_weights():
    return np.random.default_rng(0).normal(size=(2, 5, 3))


def estimate_gradient(compute_loss, matrix, epsilon=1e-6):
    """Central differences with respect to each element of `matrix`."""
    gradient = np.zeros_like(matrix)
    for index in np.ndindex(matrix.shape):
        value = matrix[index]
        matrix[index] = value + epsilon
        upper_loss = compute_loss()
        matrix[index] = value - epsilon
        lower_loss = compute_loss()
        matrix[index] = value
        gradient[index] = (upper_loss - lower_loss) / (2 * epsilon)
    return gradient


@parametrize_modes
@pytest.mark.parametrize("context_mode", ["sum", "mean"])
def test_update_follows_the_gradient_with_repeated_rows(mode, context_mode):
    settings = Settings(context=context_mode, **mode)
    v, theta = create_weights()
    context = [1, 4, 1]
    is_hs = mode["objective"] == "hs"
    targets = reference.get_hs_targets(TREE, 3) if is_hs else reference.get_ns_targets(3, [0, 2, 0, 3])

    def compute_loss():
        return reference.compute_step(v, theta, context, targets, settings).loss

    new_v = v.copy()
    new_theta = theta.copy()
    step = reference.compute_step(v, theta, context, targets, settings)
    reference.apply_update(new_v, new_theta, context, targets, step, eta=0.5)
    v_scale = len(context) if mode["architecture"] == "cbow" and context_mode == "mean" else 1
    np.testing.assert_allclose(new_theta - theta, -0.5 * estimate_gradient(compute_loss, theta), atol=1e-7)
    np.testing.assert_allclose(new_v - v, -0.5 * v_scale * estimate_gradient(compute_loss, v), atol=1e-7)


def test_hs_probabilities_sum_to_one_and_bit_zero_is_the_positive_class():
    v, theta = create_weights()
    settings = Settings(context="sum")
    losses = [
        reference.compute_step(v, theta, [0, 2], reference.get_hs_targets(TREE, w), settings).loss for w in range(5)
    ]
    assert np.exp(-np.array(losses)).sum() == pytest.approx(1)
    s = 1 / (1 + np.exp(-theta[TREE.get_path(4)] @ (v[0] + v[2])))
    assert losses[4] == pytest.approx(-math.log(np.prod(np.where(TREE.get_code(4) == 0, s, 1 - s))))


def test_a_negative_equal_to_the_center_word_is_skipped():
    targets = reference.get_ns_targets(3, [0, 3, 0])
    assert targets.rows.tolist() == [3, 0, 0]
    assert targets.labels.tolist() == [1, 0, 0]
