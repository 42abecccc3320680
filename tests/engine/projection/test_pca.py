import numpy as np

from w2v_engine.projection.pca import project_pca


def test_pca_matches_the_svd():
    points = np.random.default_rng(0).normal(size=(50, 6)) * [1, 5, 1, 3, 1, 1]
    left, singular_values, _ = np.linalg.svd(points - points.mean(axis=0))
    expected = left[:, :2] * singular_values[:2]
    np.testing.assert_allclose(np.abs(project_pca(points)), np.abs(expected), atol=1e-9)
