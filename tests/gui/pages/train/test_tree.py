import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF

from support.qt import click, drag, get_color_mask, move_mouse, scroll_wheel, type_text
from support.train_page import get_tooltip_text
from w2v_gui.style.theme import get_theme


def test_tree_shows_the_code_and_probabilities_for_a_typed_context(trained_driver):
    view = trained_driver.page.tree_view
    run = trained_driver.project.models[0]
    first_example = view.context_edit.text()
    assert "__" in first_example
    click(view.next_example_button)
    trained_driver.wait_until_idle()
    assert view.context_edit.text() != first_example

    type_text(view.context_edit, "我 今天 下午 打 __ 火星")
    trained_driver.wait_until_idle()
    word_id = run.vectors.ids["篮球"]
    code = run.tree.get_code(word_id)
    x = np.mean([run.weights.inputs[run.vectors.ids[word]] for word in ("我", "今天", "下午", "打")], axis=0)
    s = 1 / (1 + np.exp(-run.weights.outputs[run.tree.get_path(word_id)] @ x))
    expected = np.where(code == 0, s, 1 - s)
    click(view.collapse_button)
    displayed = [float(text.strip("<>%")) / 100 for text in view.renderer.path_annotations.values()]
    assert displayed == pytest.approx(expected, abs=0.01)
    assert f"= {expected.prod():.2g}" in view.probability_label.text()
    assert "火星" in view.probability_label.text()
    assert view.code_label.text() == "Code " + "".join(map(str, code))
    assert get_color_mask(view.renderer, get_theme().hs).sum() > 500

    trained_driver.search_word("足球")
    assert view.context_edit.text() == "我 今天 下午 打 __ 火星"
    assert "p(足球 | context)" in view.probability_label.text()


def test_tree_expands_pans_zooms_and_selects(trained_driver):
    view = trained_driver.page.tree_view
    renderer = view.renderer
    run = trained_driver.project.models[0]
    word_count = run.tree.word_count
    nodes = renderer.tree_layout.nodes.tolist()
    collapsed_node = next(node for node in nodes if node >= word_count and not renderer.is_expanded[node])
    position = renderer.get_node_position(collapsed_node)
    move_mouse(renderer, position)
    assert f"{run.tree.leaf_counts[collapsed_node]} words" in get_tooltip_text()

    click(renderer, position)
    assert len(renderer.tree_layout.nodes) == len(nodes) + 2
    assert (renderer.get_node_position(collapsed_node) - position).manhattanLength() < 1
    click(renderer, position)
    assert len(renderer.tree_layout.nodes) == len(nodes)
    drag(renderer, QPoint(300, 20), QPoint(330, 30))
    assert (renderer.get_node_position(collapsed_node) - position - QPointF(30, 10)).manhattanLength() < 1
    previous_zoom = renderer.zoom
    scroll_wheel(renderer, position, 2)
    assert renderer.zoom > previous_zoom

    for _ in range(3):
        click(view.expand_button)
    leaves = [node for node in renderer.tree_layout.nodes.tolist() if node < word_count]
    leaves.remove(renderer.highlighted_path[-1])
    leaf = next(node for node in leaves if renderer.rect().contains(renderer.get_node_position(node).toPoint()))
    click(renderer, renderer.get_node_position(leaf))
    assert trained_driver.context.selection.word == run.vectors.words[leaf]


def test_tree_of_an_untrained_corpus_follows_min_count(driver, create_corpus):
    driver.project.replace(corpus=create_corpus("a a a b b c\n"))
    driver.wait_until_idle()
    view = driver.page.tree_view
    assert view.hint_label.text() == "3 words, 1.5 steps on average"
    driver.context.settings.set_override("min_count", 3)
    driver.wait_until_idle()
    assert "needs two words" in view.placeholder_label.text()
