from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from support.qt import click, get_visible_text, move_mouse, select_combo_item, type_text, wait_until
from support.train_page import get_tooltip_text


def test_hidden_views_do_no_work(driver):
    driver.open_sample("tutorial")
    loss_view = driver.page.loss_view
    map_view = driver.page.map_view
    wait_until(lambda: map_view.scatter_plot.names)
    wait_until(lambda: loss_view.plots["hs"].series)
    click(loss_view.maximize_button)
    submitted_at = map_view.computation.submitted_at
    names = map_view.scatter_plot.names
    point_count = len(loss_view.plots["hs"].series[0].x)
    wait_until(lambda: len(loss_view.plots["hs"].series[0].x) > point_count + 3)
    assert not map_view.isVisible()
    assert map_view.computation.submitted_at == submitted_at
    assert map_view.scatter_plot.names is names
    click(loss_view.maximize_button)
    wait_until(lambda: map_view.scatter_plot.names is not names)


def test_theme_change_keeps_the_state_of_the_views(trained_driver):
    old_page = trained_driver.page
    type_text(old_page.tree_view.context_edit, "我 打 __")
    select_combo_item(old_page.map_view.model_combo_box, "NS")
    click(old_page.map_view.method_control.buttons["pca"])
    click(trained_driver.workspace.settings_form.expand_button)
    type_text(trained_driver.workspace.settings_form.thread_count_box, "2")
    trained_driver.wait_until_idle()
    probability_text = old_page.tree_view.probability_label.text()
    map_response = old_page.map_view.computation.response

    trained_driver.set_theme("dark")
    trained_driver.wait_until_idle()
    page = trained_driver.page
    assert page is not old_page
    assert page.tree_view.context_edit.text() == "我 打 __"
    assert page.tree_view.probability_label.text() == probability_text
    assert page.map_view.model_combo_box.currentText() == "NS"
    assert page.map_view.method_control.value == "pca"
    assert page.map_view.computation.response is map_response
    assert page.map_view.scatter_plot.names == map_response.result.frame.words
    assert trained_driver.workspace.settings_form.thread_count_box.isVisible()
    assert trained_driver.workspace.settings_form.thread_count_box.text() == "2"


def test_markup_in_words_stays_text(driver, tmp_path):
    input_path = tmp_path / "<i>.txt"
    input_path.write_text("<b>x</b> a&b =1+1 <img/src=x>\n" * 50)
    driver.drop_files(input_path)
    wait_until(lambda: driver.project.models)
    form = driver.show_page("corpus").form
    select_combo_item(form.controls["split"], "at spaces only")
    click(form.apply_button)
    wait_until(lambda: len(driver.project.models) == 4)
    driver.finish_training()
    driver.search_word("<b>x</b>")
    assert "Neighbours of <b>x</b>" in get_visible_text(driver.page.neighbours_view)
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in driver.workspace.findChildren(QLabel))
    plot = driver.page.map_view.scatter_plot
    label_rect = wait_until(lambda: plot.label_rects.get("<b>x</b>"))
    move_mouse(plot, label_rect.center())
    assert get_tooltip_text() == "<b>x</b>: 50 uses"
