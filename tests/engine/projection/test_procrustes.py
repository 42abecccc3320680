import numpy as np
from scipy.stats import ortho_group

from w2v_engine.projection.procrustes import fit_rotation, rotate_onto


def test_rotate_onto_undoes_a_reflection():
    positions = np.random.default_rng(0).normal(size=(50, 2))
    np.testing.assert_allclose(rotate_onto(positions[:, ::-1], positions), positions, atol=1e-9)


def test_rotation_is_recovered_between_different_dimensions():
    source = np.random.default_rng(0).normal(size=(50, 4))
    expected = ortho_group.rvs(7, random_state=0)[:4]
    np.testing.assert_allclose(fit_rotation(source, source @ expected), expected, atol=1e-9)
