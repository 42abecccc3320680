"""A theme or language change rebuilds the page without losing its state."""

from PySide6.QtCore import QPointF

from support.explore import drag_lasso, show_tab
from support.qt import click, press_key, scroll_wheel, select_combo_item, type_text, wait_until
from support.window_driver import Key


def test_map_survives_theme_and_language_changes(driver, page):
    select_combo_item(page.model_combo_box, "HS")
    driver.wait_until_idle()
    view = page.map_view
    click(view.options_bar.method_control.buttons["axes"])
    type_text(view.options_bar.axes_edit, "北京 茶")
    click(view.options_bar.method_control.buttons["tsne"])
    type_text(view.options_bar.perplexity_box, "12")
    select_combo_item(view.options_bar.coloring_combo_box, "by frequency")
    driver.wait_until_idle()
    word_count = len(view.plot.names)
    click(view.lasso_button)
    drag_lasso(view.plot, 0.5)
    driver.wait_until_idle()
    scroll_wheel(view.plot, QPointF(100, 100), 3)
    click(view.lasso_button)
    type_text(page.query_edit, "not submitted", press_enter=False)
    show_tab(driver, "word_lists")
    type_text(page.word_list_view.word_edit, "tea coffee", press_enter=False)
    expected_words = list(view.plot.names)
    expected_layout = view.scene.layout
    expected_zoom = view.plot.zoom
    assert len(expected_words) < word_count
    assert expected_zoom > 1

    driver.set_theme("dark")
    driver.set_language("zh")
    driver.wait_until_idle()

    new_page = driver.page
    view = new_page.map_view
    assert new_page is not page
    assert new_page.model_combo_box.currentText() == "HS"
    assert new_page.word_list_view.isVisible()
    assert new_page.word_list_view.word_edit.text() == "tea coffee"
    assert new_page.query_edit.text() == "not submitted"
    assert view.scene.layout is expected_layout
    assert list(view.plot.names) == expected_words
    assert view.plot.zoom == expected_zoom
    assert view.plot.is_lasso_enabled
    assert view.lasso_button.isChecked()
    assert view.status_bar.show_all_button.isVisible()
    assert view.options_bar.perplexity_box.value() == 12
    assert view.options_bar.axes_edit.text() == "北京 茶"
    assert view.options_bar.coloring_combo_box.value == "frequency"

    click(view.options_bar.method_control.buttons["axes"])
    driver.set_theme("light")
    driver.wait_until_idle()
    view = driver.page.map_view
    assert view.options_bar.method_control.value == "axes"
    assert view.plot.axis_labels == ("北京", "茶")


def test_replay_and_alignment_survive_theme_and_language_changes(driver, page, tmp_path):
    click(page.map_mode_control.buttons["replay"])
    driver.wait_until_idle()
    press_key(page.replay_view.slider, Key.Key_Home)
    press_key(page.replay_view.slider, Key.Key_Right)
    scroll_wheel(page.replay_view.plot, QPointF(100, 100), 3)
    expected_animation = page.replay_view.animation
    words = page.state.exploration.model.vectors.words[:40]
    (tmp_path / "pairs.txt").write_text("".join(f"{word} {word}\n" for word in words), encoding="utf-8")
    show_tab(driver, "alignment")
    click(page.alignment_view.load_pairs_button)
    driver.enter_file_path(tmp_path / "pairs.txt")
    wait_until(lambda: "Of 40 pairs" in page.alignment_view.result_label.text())
    driver.wait_until_idle()
    expected_result = page.state.alignment.result
    expected_rows = page.alignment_view.table.rows

    driver.set_language("zh")
    driver.set_theme("dark")
    driver.wait_until_idle()

    new_page = driver.page
    assert new_page.state.alignment.result is expected_result
    assert "40" in new_page.alignment_view.anchor_combo_box.currentText()
    assert new_page.alignment_view.table.rows == expected_rows
    assert new_page.joint_map_view.is_content_shown
    show_tab(driver, "query")
    assert new_page.replay_view.animation is expected_animation
    assert new_page.replay_view.slider.value() == 1
    assert new_page.replay_view.plot.zoom > 1


def test_hidden_page_starts_no_job(driver, page):
    driver.show_page("train")
    driver.project.remove_model(page.state.exploration.model)
    driver.wait_until_idle()
    assert page.state.exploration.outcome is None
    assert page.state.projection.layout is None
    driver.show_page("explore")
    assert page.query_view.table.rows
    assert page.map_view.plot.names
