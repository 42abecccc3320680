import numpy as np
import pytest

from w2v_engine.presentation.projection import build_legend
from w2v_engine.projection.coloring import ColoringMode, compute_coloring
from w2v_engine.queries.parser import QueryParser
from w2v_engine.queries.word_lists import WordList
from w2v_engine.word2vec.vectors import Vectors


@pytest.fixture
def parser():
    return QueryParser(Vectors.from_matrix([f"w{index}" for index in range(200)], np.ones((200, 2))))


def test_frequency_groups_change_after_rank_100(parser):
    coloring = compute_coloring(parser, np.array([0, 99, 100]), ColoringMode.FREQUENCY)
    assert coloring.groups.tolist() == [0, 0, 1]
    assert list(map(str, build_legend(coloring))) == ["the commonest 100", "the commonest 1,000"]


def test_word_list_groups_match_the_legend(parser):
    word_lists = [WordList("first", ("w7", "missing")), WordList("second", ("w3",))]
    coloring = compute_coloring(parser, np.array([3, 5, 7]), ColoringMode.WORD_LIST, word_lists)
    legend = build_legend(coloring)
    assert [str(legend[group]) for group in coloring.groups] == ["second", "in no list", "first"]


def test_legend_states_that_only_the_first_ten_lists_are_colored(parser):
    word_lists = [WordList(f"list {index}", (f"w{index}",)) for index in range(11)]
    coloring = compute_coloring(parser, np.array([9, 10]), ColoringMode.WORD_LIST, word_lists)
    legend = build_legend(coloring)
    assert [str(legend[group]) for group in coloring.groups] == ["list 9", "in none of the first 10 lists"]
    assert len(legend) == 11
