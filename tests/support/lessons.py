"""Operates the Learn page."""

from support.qt import click, select_combo_item, wait_until
from w2v_gui.pages.learn.network import NetworkView


def open_lesson(driver, name):
    """Select the lesson `name` of lessons.toml, and return the widget that holds its views."""
    page = driver.show_page("learn")
    index = [lesson.name for lesson in page.state.lessons.lessons].index(name)
    combo_box = page.lesson_view.combo_box
    select_combo_item(combo_box, combo_box.itemText(index))
    driver.wait_until_idle()
    return page.current_section


def start_network_training(driver):
    """Return the NetworkView once the network has its first loss point."""
    view = open_lesson(driver, "network").findChild(NetworkView)
    click(view.train_button)
    wait_until(lambda: view.controller.store.is_network_trained)
    return view
