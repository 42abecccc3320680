import numpy as np
import pytest
from PySide6.QtGui import QColor

from support.qt import click, get_color_mask, show_widget
from w2v_gui.widgets.tree_canvas import TreeCanvas
from w2v_gui.widgets.tree_layout import compute_tree_layout

CHILDREN = np.array([[5, 6], [0, 1], [2, 3]])  # Leaves are 0..3, and the root is 4.


@pytest.fixture
def canvas(qtbot):
    canvas = show_widget(qtbot, TreeCanvas(lambda node: (f"node {node}", "note"), str))
    canvas.set_tree(CHILDREN)
    return canvas


def test_layout_centers_parents_between_their_children():
    layout = compute_tree_layout(CHILDREN, np.isin(np.arange(7), [4, 5]))
    assert layout.nodes.tolist() == [4, 5, 6, 0, 1]
    assert layout.rows.tolist() == [1.25, 0.5, 2, 0, 1]
    assert layout.parent_rows.tolist() == [1.25, 1.25, 1.25, 0.5, 0.5]


def test_highlighted_path_is_drawn_and_other_subtrees_collapse(canvas):
    assert not get_color_mask(canvas, "#ff0000").any()
    canvas.highlight_path([4, 6, 3], QColor("#ff0000"))
    canvas.annotate_path(["25%"])
    assert get_color_mask(canvas, "#ff0000").sum() > 100
    assert canvas.tree_layout.nodes.tolist() == [4, 5, 6, 2, 3]


def test_toggled_node_stays_under_the_pointer(canvas):
    canvas.item_clicked.connect(canvas.toggle_node)
    position = canvas.get_node_position(6)
    click(canvas, position)
    assert canvas.tree_layout.nodes.tolist() == [4, 5, 6, 0, 1]
    assert canvas.get_node_position(6) == position


def test_end_of_a_deep_path_is_visible(canvas):
    leaf_count = 70
    children = np.column_stack([np.arange(leaf_count - 1), np.arange(leaf_count + 1, 2 * leaf_count)])
    children[-1, 1] = leaf_count - 1
    canvas.set_tree(children)
    canvas.highlight_path([*range(leaf_count, 2 * leaf_count - 1), leaf_count - 1], QColor("#ff0000"))
    assert canvas.rect().contains(canvas.get_node_position(leaf_count - 1).toPoint())
