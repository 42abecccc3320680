import numpy as np

from w2v_engine.models import ImportedModel
from w2v_engine.projection.options import ProjectionOptions
from w2v_engine.queries.word_lists import WordList
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.workflows.projection import project_words
from w2v_engine.workflows.word_map import build_map_scene, select_list_highlights


def create_model():
    words = [f"w{index}" for index in range(60)]
    matrix = np.random.default_rng(0).normal(size=(len(words), 4)).astype(np.float32)
    return ImportedModel("random", Vectors.from_matrix(words, matrix))


def test_added_word_gets_a_position_and_a_color():
    model = create_model()
    layout = project_words(model, ProjectionOptions(max_words=40)).layout
    scene = build_map_scene(model, layout, added_words=["w3", "w55"])
    assert list(scene.words) == [*model.vectors.words[:40], "w55"]
    assert scene.positions.shape == (41, 2)
    assert scene.coloring.groups.shape == (41,)


def test_clusters_are_reused_only_within_one_projection():
    model = create_model()
    layout = project_words(model, ProjectionOptions()).layout
    scene = build_map_scene(model, layout)
    assert build_map_scene(model, layout, previous=scene).clusters is scene.clusters
    new_layout = project_words(model, ProjectionOptions()).layout
    assert build_map_scene(model, new_layout, previous=scene).clusters is not scene.clusters


def test_list_highlights_are_the_newest_known_words():
    word_list = WordList("list", (*(f"w{index}" for index in range(30)), "missing"))
    expected_words = tuple(f"w{index}" for index in range(29, 10, -1))
    assert select_list_highlights(create_model(), word_list) == expected_words
