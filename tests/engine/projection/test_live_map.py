import numpy as np
import pytest
from scipy.spatial.distance import cdist

from w2v_engine.projection.live_map import LiveMap
from w2v_engine.projection.options import ProjectionMethod
from w2v_engine.word2vec.vectors import Vectors


def create_vectors(matrix):
    return Vectors.from_matrix([f"w{index}" for index in range(len(matrix))], matrix)


def test_live_tsne_converges_to_planted_clusters_without_changing_the_vectors():
    rng = np.random.default_rng(0)
    planted = np.arange(240) % 8
    vectors = create_vectors(rng.normal(size=(8, 30))[planted] + rng.normal(0, 0.5, (240, 30)))
    original_rows = vectors.padded_rows.copy()
    live_map = LiveMap(vectors, ProjectionMethod.TSNE)
    frames = [live_map.compute_next_frame() for _ in range(20)]
    frame = frames[-1]
    nearest = cdist(frame.positions, frame.positions).argsort(axis=1)[:, 1]
    assert (planted[nearest] == planted).mean() > 0.98
    assert (frame.clusters[nearest] == frame.clusters).mean() > 0.8
    assert np.abs(frame.positions - frames[-2].positions).mean() < 0.02
    np.testing.assert_array_equal(vectors.padded_rows, original_rows)


@pytest.mark.parametrize("method", [ProjectionMethod.TSNE, ProjectionMethod.PCA])
@pytest.mark.parametrize(("word_count", "dim", "value"), [(2, 1, 1), (12, 1, 1), (30, 5, 0), (30, 5, np.nan)])
def test_degenerate_vectors_stay_in_the_unit_square(method, word_count, dim, value):
    live_map = LiveMap(create_vectors(np.full((word_count, dim), value)), method)
    for _ in range(3):
        assert np.abs(live_map.compute_next_frame().positions).max() <= 1.001
