from PySide6.QtCore import QPointF

from support.explore import DRINKS, create_random_model, drag_lasso
from support.projects import save_models
from support.qt import click, get_color_mask, scroll_wheel, select_combo_item, type_text, wait_until
from w2v_engine.queries.word_lists import WordList
from w2v_gui.style.theme import get_theme


def wait_for_map(driver, view):
    driver.wait_until_idle()
    view.plot.repaint()
    wait_until(lambda: not view.plot.is_animating)


def test_controls_change_the_projection_and_the_coloring(driver, page):
    view = page.map_view
    plot = view.plot
    type_text(view.options_bar.word_count_box, "100")
    driver.wait_until_idle()
    assert view.hint_label.text().startswith("100 of")
    assert "keeps" in view.status_bar.status_label.text()

    click(view.options_bar.method_control.buttons["pca"])
    wait_for_map(driver, view)
    assert "variance" in view.status_bar.status_label.text()
    assert len(plot.names) == len(page.state.exploration.model.vectors)

    initial_labels = set(plot.label_rects)
    scroll_wheel(plot, QPointF(*plot.get_pixel_positions(plot.names.index("篮球")).tolist()), 12)
    wait_until(lambda: set(plot.label_rects) - initial_labels)

    select_combo_item(view.options_bar.coloring_combo_box, "by frequency")
    wait_for_map(driver, view)
    assert plot.legend_labels[0] == "the commonest 100"
    assert get_color_mask(plot, get_theme().sequential[0]).any()


def test_lasso_on_word_axes_creates_a_list_that_colors_the_map(driver, page, tmp_path):
    view = page.map_view
    plot = view.plot
    click(view.options_bar.method_control.buttons["axes"])
    driver.wait_until_idle()
    assert "two words at the ends" in view.status_bar.status_label.text()
    type_text(view.options_bar.axes_edit, "北京 茶")
    wait_for_map(driver, view)
    assert plot.axis_labels == ("北京", "茶")

    click(view.lasso_button)
    drag_lasso(plot, 0.85)
    wait_for_map(driver, view)
    assert set(plot.names) == DRINKS
    assert not view.lasso_button.isChecked()

    click(view.status_bar.create_list_button)
    driver.export_panel(view, "Save the picture…", tmp_path / "map.svg")
    svg_text = (tmp_path / "map.svg").read_text("utf-8")
    assert "<image" not in svg_text
    assert "茶 →" in svg_text

    click(view.status_bar.show_all_button)
    select_combo_item(view.options_bar.coloring_combo_box, "by my lists")
    driver.wait_until_idle()
    assert len(plot.names) > 100
    assert plot.legend_labels[0] == "in no list"
    assert view.scene.coloring.groups.sum() == len(DRINKS)


def test_hint_says_how_many_lists_are_colored(driver, zipf_page):
    driver.context.word_lists.add_lists(WordList(f"list {index}", (f"w{index}",)) for index in range(11))
    select_combo_item(zipf_page.map_view.options_bar.coloring_combo_box, "by my lists")
    driver.wait_until_idle()
    assert "first 10 of 11 lists" in zipf_page.map_view.hint_label.text()


def test_lasso_list_holds_every_enclosed_word(driver, tmp_path):
    save_models(tmp_path / "project.w2v", [create_random_model(word_count=2100)])
    driver.open_project(tmp_path / "project.w2v")
    view = driver.page.map_view
    wait_until(view.options_bar.isVisible)
    click(view.options_bar.method_control.buttons["pca"])
    wait_for_map(driver, view)
    assert view.hint_label.text() == "2,100 of 2,100 words"
    click(view.lasso_button)
    drag_lasso(view.plot, 0)
    click(view.status_bar.create_list_button)
    assert len(driver.context.word_lists.current.accepted) == 2100
