import numpy as np
import pytest

from w2v_engine.errors import UserError
from w2v_engine.models import ImportedModel
from w2v_engine.queries.examples import select_example_words
from w2v_engine.queries.word_lists import WordList
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.workflows.word_relations import (
    build_neighbour_network,
    build_similarity_matrix,
    select_list_words,
    select_query_words,
)

WORDS = [f"{group}{index}" for index in range(10) for group in "abc"]


@pytest.fixture(scope="module")
def model():
    """Three planted groups, named by the first letter of their words."""
    matrix = np.tile(np.eye(3, 8), (10, 1)) + np.random.default_rng(0).normal(0, 0.1, (30, 8))
    return ImportedModel("planted", Vectors.from_matrix(WORDS, matrix))


def test_matrix_orders_planted_groups_into_blocks(model):
    word_set = select_list_words(model, [WordList("all", (*WORDS, "unknown"))])
    matrix = build_similarity_matrix(model, word_set)
    groups = np.array([word[0] for word in matrix.words])
    assert np.count_nonzero(groups[1:] != groups[:-1]) == 2
    assert matrix.cosines[0, -1] == pytest.approx(
        dict(model.neighbours(matrix.words[0], 30))[matrix.words[-1]], abs=1e-5
    )
    assert word_set.missing_words == ("unknown",)


def test_network_separates_planted_groups(model):
    network = build_neighbour_network(model, select_list_words(model, [WordList("all", tuple(WORDS))]), ())
    groups = np.array([word[0] for word in network.words])
    assert all(groups[edge.source] == groups[edge.target] for edge in network.edges)
    distances = np.linalg.norm(network.positions[:, None] - network.positions, axis=2)
    is_same_group = groups[:, None] == groups
    assert distances[is_same_group].mean() < distances[~is_same_group].mean() / 2


def test_network_links_a_query_word_to_its_neighbours(model):
    network = build_neighbour_network(model, select_query_words(model, "a0"), ())
    linked_words = {network.words[edge.target] for edge in network.edges if edge.source == 0}
    assert linked_words >= {neighbour.word for neighbour in model.neighbours("a0", 15)}


def test_list_with_one_known_word_is_rejected(model):
    with pytest.raises(UserError, match="at least two"):
        select_list_words(model, [WordList("short", ("a0", "unknown"))])


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("the nation of people peace 男人 国王 女人", ("nation", "people", "peace")),
        ("the nation woman man king", ("man", "king", "woman")),
        ("的 曰 玄德 孔明 将军 he his she", ("玄德", "孔明", "将军")),
        ("the of tea", ()),
    ],
)
def test_example_words_come_from_the_vocabulary(words, expected):
    words = words.split()
    assert select_example_words(Vectors.from_matrix(words, np.eye(len(words)))) == expected
