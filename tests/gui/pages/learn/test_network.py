from support.lessons import open_lesson
from support.qt import click, find_button, get_color_mask, get_pixels, wait_until
from w2v_gui.models.navigation import PageName
from w2v_gui.pages.learn.chain_rule import ChainRuleView
from w2v_gui.pages.learn.network import NetworkView
from w2v_gui.pages.learn.network_evaluation import NetworkLossView, NetworkPerplexityView
from w2v_gui.pages.learn.softmax_cost import SoftmaxCostView
from w2v_gui.style.theme import get_theme


def test_trained_network_survives_a_theme_change_and_is_used_by_other_views(lesson_driver):
    view = open_lesson(lesson_driver, "network").findChild(NetworkView)
    assert not view.open_button.isEnabled()
    untrained_pixels = get_pixels(view.diagram)
    click(view.train_button)
    wait_until(view.open_button.isEnabled)
    lesson_driver.wait_until_idle()
    assert (get_pixels(view.diagram) != untrained_pixels).any()

    lesson_driver.set_theme("dark")
    lesson_driver.wait_until_idle()
    page = lesson_driver.page
    network_row, _, bigram_row, *_ = page.findChild(NetworkPerplexityView).table.rows
    assert network_row[1] < bigram_row[1]
    assert get_color_mask(page.findChild(NetworkLossView), get_theme().imported).any()

    cost_view = open_lesson(lesson_driver, "softmax_cost").findChild(SoftmaxCostView)
    assert cost_view.renderer.table.rows[0][0] == "neural, n = 3"
    chain_rule_view = open_lesson(lesson_driver, "chain_rule").findChild(ChainRuleView)
    click(find_button(chain_rule_view, "neural"))
    lesson_driver.wait_until_idle()
    assert [column.title for column in chain_rule_view.table.columns] == ["word", "given", "factor", "product"]

    click(open_lesson(lesson_driver, "network").findChild(NetworkView).open_button)
    assert lesson_driver.context.navigation.page is PageName.EXPLORE
    explore_page = lesson_driver.page
    assert explore_page.model_combo_box.currentText() == "NNLM"
    rows = wait_until(lambda: explore_page.query_view.table.rows)
    assert "球" in rows[0][0]
