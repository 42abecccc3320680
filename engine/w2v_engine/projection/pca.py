"""Principal component analysis in two dimensions."""

import numpy as np


def compute_principal_axes(points: np.ndarray) -> np.ndarray:
    """Return the two directions of highest variance as columns, shape (dim, 2). The second is zero if dim is 1."""
    centered = points - points.mean(axis=0)
    eigenvectors = np.linalg.eigh(centered.T @ centered).eigenvectors  # by ascending eigenvalue
    axes = eigenvectors[:, ::-1][:, :2]
    return np.pad(axes, ((0, 0), (0, 2 - axes.shape[1])))


def project_pca(points: np.ndarray) -> np.ndarray:
    """Return the first two principal components of `points`, shape (n, 2), float64."""
    centered = points - points.mean(axis=0)
    return np.array(centered @ compute_principal_axes(points), float)
