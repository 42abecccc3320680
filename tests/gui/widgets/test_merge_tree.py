import numpy as np
import pytest
from PySide6.QtGui import QColor

from support.qt import get_color_mask, show_widget, wait_until
from w2v_gui.style.theme import LIGHT_THEME
from w2v_gui.widgets.merge_tree import LeafLabel, MergeTreeDiagram


@pytest.fixture
def diagram(qtbot):
    diagram = show_widget(qtbot, MergeTreeDiagram(QColor("#0000ff")))
    leaf_labels = [LeafLabel("a", "0"), LeafLabel("b", "10"), LeafLabel("c", "11")]
    diagram.set_tree(np.array([[0, 4], [1, 2]]), [5, 2, 1, 8, 3], leaf_labels)
    return diagram


def test_next_pair_is_highlighted_until_the_tree_is_complete(diagram):
    highlight_mask = get_color_mask(diagram, LIGHT_THEME.highlight_fill)
    assert highlight_mask[:, 133:].sum() > 200
    assert highlight_mask[:, :133].sum() < 20
    diagram.set_merge_count(2)
    assert diagram.is_animating
    wait_until(lambda: diagram.transition_progress == 1)
    assert get_color_mask(diagram, LIGHT_THEME.highlight_fill).sum() < 20


def test_hidden_diagram_does_not_animate(diagram):
    diagram.set_merge_count(1)
    diagram.hide()
    diagram.set_merge_count(2)
    assert not diagram.is_animating
    assert diagram.transition_progress == 1
