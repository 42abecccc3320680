"""The orthogonal Procrustes problem."""

import numpy as np


def fit_rotation(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Return the rotation or reflection R, shape (source_dim, target_dim), that best maps `source` to `target`.

    `scipy.linalg.orthogonal_procrustes` requires equal dimensions, which two models need not have.
    """
    left, _, right = np.linalg.svd(source.T @ target, full_matrices=False)
    return np.asarray(left @ right)


def rotate_onto(positions: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Return `positions`, rotated or reflected to match `reference`."""
    return np.asarray(positions @ fit_rotation(positions, reference))
