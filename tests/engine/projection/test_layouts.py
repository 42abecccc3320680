import numpy as np
import pytest
from gensim.models import KeyedVectors
from scipy.spatial.distance import cdist

from w2v_engine.errors import UserError
from w2v_engine.progress import CancelledError
from w2v_engine.projection.layouts import add_words_to_layout, compute_layout
from w2v_engine.projection.options import ProjectionMethod, ProjectionOptions
from w2v_engine.word2vec.vectors import center_rows, normalize_rows


def test_pca_layout_matches_the_svd(news_run):
    layout = compute_layout(news_run.query_parser, ProjectionOptions(ProjectionMethod.PCA))
    points = normalize_rows(news_run.vectors.matrix).astype(float)
    left, singular_values, _ = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
    np.testing.assert_allclose(np.abs(layout.positions), np.abs(left[:, :2] * singular_values[:2]), atol=2e-3)
    variances = singular_values**2
    assert layout.explained_variance == pytest.approx(variances[:2].sum() / variances.sum(), abs=1e-3)


def test_axis_coordinates_match_gensim_cosines(news_run):
    options = ProjectionOptions(ProjectionMethod.AXES, max_words=500, axes="上午 下午 北京 法国")
    layout = compute_layout(news_run.query_parser, options)
    reference = KeyedVectors(news_run.vectors.dim)
    reference.add_vectors(news_run.vectors.words, news_run.vectors.matrix)
    direction = reference.get_vector("法国", norm=True) - reference.get_vector("北京", norm=True)
    expected = reference.cosine_similarities(direction, reference.vectors[:500])
    np.testing.assert_allclose(layout.positions[:, 1], expected, atol=1e-5)


@pytest.mark.parametrize(("axes", "message"), [("", "two words"), ("北京", "two words"), ("北京 北京", "different")])
def test_invalid_axes_are_rejected(news_run, axes, message):
    with pytest.raises(UserError, match=message):
        compute_layout(news_run.query_parser, ProjectionOptions(ProjectionMethod.AXES, axes=axes))


def test_tsne_reports_intermediate_layouts_and_its_neighbour_recall(news_run):
    updates = []
    options = ProjectionOptions(ProjectionMethod.TSNE, max_words=600, perplexity=20)
    layout = compute_layout(news_run.query_parser, options, on_update=updates.append)
    points = center_rows(news_run.vectors.matrix[:600])
    true_neighbours = np.argsort(-points @ points.T)[:, 1:11]
    map_neighbours = np.argsort(cdist(layout.positions, layout.positions))[:, 1:11]
    recall = np.mean([len(set(a) & set(b)) / 10 for a, b in zip(true_neighbours, map_neighbours, strict=True)])
    assert layout.neighbour_recall == pytest.approx(recall, abs=0.002)
    assert recall > 0.35
    assert len(updates) > 20


def test_tsne_can_be_cancelled_during_optimization(news_run):
    def cancel_halfway(fraction_done):
        if fraction_done > 0.5:
            raise CancelledError

    options = ProjectionOptions(ProjectionMethod.TSNE, max_words=600)
    with pytest.raises(CancelledError):
        compute_layout(news_run.query_parser, options, progress=cancel_halfway)


def test_added_word_is_positioned_next_to_its_nearest_neighbour(news_run):
    vectors = news_run.vectors
    layout = compute_layout(news_run.query_parser, ProjectionOptions(max_words=100))
    extended = add_words_to_layout(layout, vectors, [vectors.words[5], vectors.words[900]])
    nearest = cdist(vectors.matrix[900:901], vectors.matrix[:100], "cosine").argmin()
    assert extended.word_ids.tolist() == [*range(100), 900]
    np.testing.assert_allclose(extended.positions[-1], layout.positions[nearest], atol=0.002)
