import numpy as np
from PySide6.QtGui import QColor

from support.qt import get_pixels, show_widget
from w2v_engine.word2vec.huffman import build_huffman_tree, find_top_descendants
from w2v_gui.renderers.huffman import HuffmanRenderer
from w2v_gui.widgets.rank_list import RankList
from w2v_gui.widgets.scatter_plot import ScatterPlot
from w2v_gui.widgets.tree_layout import compute_tree_layout


def create_renderer(words, counts):
    tree = build_huffman_tree(np.array(counts))
    renderer = HuffmanRenderer()
    renderer.render_tree(words, tree, find_top_descendants(tree, 3))
    return renderer


def test_fully_expanded_tree_gives_each_word_a_row_in_code_order():
    tree = build_huffman_tree(10**6 // np.arange(1, 3001))
    is_inner_node = np.arange(len(tree.counts)) >= tree.word_count
    layout = compute_tree_layout(tree.children, is_inner_node)
    leaf_indices = np.argsort(layout.nodes)[: tree.word_count]
    expected_order = sorted(range(tree.word_count), key=lambda word_id: tree.get_code(word_id).tolist())
    assert layout.depths[leaf_indices].tolist() == tree.code_lengths.tolist()
    assert np.argsort(layout.rows[leaf_indices]).tolist() == expected_order


def test_path_is_highlighted_up_to_a_step_and_annotated(qtbot):
    renderer = show_widget(qtbot, create_renderer("abcd", [8, 4, 2, 1]))
    renderer.highlight_word(3, step_count=1)
    assert list(renderer.highlighted_path) == [4, 5]
    renderer.highlight_word(3)
    assert list(renderer.highlighted_path) == [4, 5, 6, 3]
    renderer.show_probabilities([0.999, 0.25, 0.001])
    assert list(renderer.path_annotations.values()) == [">99%", "25%", "<1%"]


def test_two_chinese_words_are_drawn_differently_by_every_canvas(qtbot):
    def draw_word(word):
        rank_list = RankList(1, QColor("blue"))
        rank_list.set_ranking([(word, 0.5)])
        plot = ScatterPlot(str)
        plot.set_points([word], np.zeros((1, 2)), np.zeros(1, int), 0)
        renderer = create_renderer([word, "x"], [2, 1])
        renderer.highlight_word(0)
        return [get_pixels(show_widget(qtbot, widget)) for widget in (rank_list, plot, renderer)]

    for first_pixels, second_pixels in zip(draw_word("网"), draw_word("吧"), strict=True):
        assert (first_pixels != second_pixels).any()
