from PySide6.QtWidgets import QApplication, QPushButton

from support.explore import submit_query
from support.qt import click, get_color_mask, get_pixels, wait_until
from w2v_engine.workflows.stability import measure_stability
from w2v_gui.style.theme import get_theme


def test_list_gets_a_heat_map_and_sum_gets_arrows(driver, page):
    view = page.query_view
    submit_query(driver, "茶，咖啡，北京，牛奶")
    assert "odd one out is 北京" in view.summary_label.text()
    assert view.heat_map.isVisible()
    assert get_color_mask(view.heat_map, get_theme().accent).sum() > 1000
    driver.export_panel(view, "Copy the table")
    wait_until(lambda: QApplication.clipboard().text().startswith("\t茶\t咖啡"))

    previous_pixels = get_pixels(page.map_view.plot)
    submit_query(driver, "茶－杯＋碗")
    assert "≈" in view.summary_label.text()
    assert not view.heat_map.isVisible()
    assert len(page.map_view.plot.arrows) == 2
    assert (get_pixels(page.map_view.plot) != previous_pixels).any()


def test_stability_check_continues_through_a_theme_change_and_serves_later_queries(driver, zipf_page):
    page = zipf_page
    submit_query(driver, "w1")
    state = page.state
    click(page.query_view.stability_button)
    wait_until(lambda: state.stability_controller.is_running)
    driver.context.timer.stop()  # No result is delivered, so the check is still running after the rebuild.
    driver.set_theme("dark")
    view = driver.page.query_view
    wait_until(lambda: view.stability_button.text().endswith("Stop"))

    driver.context.timer.start()
    driver.wait_until_idle()
    assert "splits: 10" in view.stability_label.text()
    submit_query(driver, "w2")
    expected = measure_stability(state.exploration.model, "w2", 20).fractions
    assert {row[0]: row[3] for row in view.table.rows} == expected
    assert not view.stability_button.isVisible()


def test_unknown_word_lists_near_matches(driver, zipf_page):
    submit_query(driver, "w1x")
    view = zipf_page.query_view
    assert "w1x" in view.summary_label.text()
    assert ("w1",) in view.table.rows
    assert not view.stability_button.isVisible()
    click(view.estimate_button)
    driver.wait_until_idle()
    assert "no estimate" in view.summary_label.text()
    assert ("w1",) in view.table.rows


def test_unknown_word_is_estimated_only_on_request_and_is_marked(driver, page):
    view = page.query_view
    submit_query(driver, "曲棍球")
    assert "Estimate" not in view.summary_label.text()
    click(view.estimate_button)
    driver.wait_until_idle()
    assert view.summary_label.text().startswith("Estimate: 曲棍球")
    assert view.table.rows[0][0].endswith("球")
    assert not view.stability_button.isVisible()

    neighbours_view = driver.show_page("train").neighbours_view
    driver.search_word("冰球")
    assert neighbours_view.rank_lists == {}
    buttons = neighbours_view.findChildren(QPushButton)
    click(next(button for button in buttons if button.isVisible() and button.text() == "Estimate from its subwords"))
    driver.wait_until_idle()
    assert "estimated" in neighbours_view.accessibleName()
    assert driver.get_listed_neighbours()["NS"][0].endswith("球")
