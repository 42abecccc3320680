import pytest

from support.comparison import create_measured_pair
from w2v_engine.comparison.disagreement import measure_disagreement, project_model_pair


@pytest.fixture(scope="module")
def runs(tutorial_corpus):
    return create_measured_pair(tutorial_corpus, epochs=3)


def test_overlap_counts_the_shared_neighbours(runs):
    disagreement = measure_disagreement(*runs)
    for word_index, overlap in zip(disagreement.probe_indices[::9], disagreement.overlaps[::9], strict=True):
        word = disagreement.words[word_index]
        hs_words = {neighbour.word for neighbour in runs[0].neighbours(word)}
        ns_words = {neighbour.word for neighbour in runs[1].neighbours(word)}
        assert overlap == len(hs_words & ns_words)


def test_paired_maps_add_only_the_extra_words_that_both_models_have(runs):
    first_map, second_map = project_model_pair(*runs, extra_words=["我", "unknown-word"])
    assert "我" in first_map.words
    assert "unknown-word" not in first_map.words
    assert second_map.positions.shape == (len(first_map.words), 2)
