from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QMessageBox

from support.connections import count_connections
from support.qt import click, get_color_mask, get_visible_text, type_text, wait_until
from support.window_driver import Key
from w2v_gui.models.appearance import AppearanceModel
from w2v_gui.models.navigation import PageName
from w2v_gui.style.theme import DARK_THEME


def test_appearance_change_keeps_training_and_is_remembered(driver):
    driver.open_sample("tutorial")
    driver.show_page("explore")
    expected_runs = driver.project.runs
    driver.set_theme("dark")
    driver.set_language("zh")
    assert driver.context.training.active_runs == expected_runs
    assert driver.workspace.pages[PageName.EXPLORE].isVisible()
    type_text(driver.page.query_edit, "没这个词")
    wait_until(lambda: "没有作为一个词出现" in get_visible_text(driver.window))
    restored_appearance = AppearanceModel()
    assert restored_appearance.theme_preference == "dark"
    assert restored_appearance.language_preference == "zh"


def test_theme_change_keeps_the_banner_and_the_maximized_panel(driver, project_path):
    expected_text = driver.banner_text
    assert "too small" in expected_text
    click(driver.page.map_view.maximize_button)
    driver.set_theme("dark")
    assert driver.banner_text == expected_text
    assert driver.page.map_view.isVisible()
    assert not driver.page.loss_view.isVisible()
    click(driver.page.map_view.maximize_button)
    assert driver.page.loss_view.isVisible()


def test_rebuilt_views_leave_no_connections_behind(driver, project_path):
    def show_all_pages():
        for page_name in PageName:
            driver.show_page(page_name)

    show_all_pages()
    expected_counts = count_connections(driver.context)
    assert expected_counts["ProjectModel", "visibility_changed()"] > 0
    driver.set_theme("dark")
    show_all_pages()
    assert count_connections(driver.context) == expected_counts


def test_theme_follows_the_system(driver):
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    wait_until(lambda: get_color_mask(driver.window, DARK_THEME.window).mean() > 0.3)


def test_views_refresh_when_the_window_is_restored_and_not_while_it_is_minimized(driver, project_path):
    driver.wait_until_idle()
    previous_neighbours = driver.get_listed_neighbours()
    driver.window.setWindowState(Qt.WindowState.WindowMinimized)
    driver.context.selection.select("w7")
    driver.wait_until_idle()
    assert driver.get_listed_neighbours() == previous_neighbours
    driver.window.setWindowState(Qt.WindowState.WindowNoState)
    expected_words = [neighbour.word for neighbour in driver.project.runs[0].neighbours("w7")]
    wait_until(lambda: driver.get_listed_neighbours() == {"NS": expected_words})


def test_tab_key_follows_the_reading_order(trained_driver):
    workspace = trained_driver.workspace
    workspace.open_button.setFocus()
    focused_widgets = []
    while len(focused_widgets) < 2 or focused_widgets[-1] is not focused_widgets[0]:
        focused_widgets.append(QApplication.focusWidget())
        trained_driver.press_key(Key.Key_Tab)
        assert len(focused_widgets) < 100
    expected_order = [
        workspace.training_toolbar.train_button,
        workspace.search_box.line_edit,
        workspace.settings_form.controls["dim"],
        trained_driver.page.tree_view.context_edit,
        trained_driver.page.map_view.scatter_plot,
    ]
    assert [widget for widget in focused_widgets if widget in expected_order] == expected_order


def test_about_dialog_credits_the_algorithm_and_the_samples(driver):
    driver.click_menu_item(4, 1)
    dialog = driver.wait_for_dialog(QMessageBox)
    wait_until(lambda: "Mikolov" in get_visible_text(dialog))
    assert "Peking University" in get_visible_text(dialog)
    click(dialog.buttons()[0])
