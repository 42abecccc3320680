"""Trains the news sample, searches it, saves it and reopens it. Usage: train_and_reopen.py DIRECTORY"""

import sys
from pathlib import Path

import numpy as np
from PySide6.QtCore import QTimer

from support.corpora import COUNTRIES
from support.qt import CONTROL, click, get_color_mask, get_pixels, get_visible_text, wait_until
from support.training import shorten_default_training
from support.window_driver import Key, run_app_with_script
from w2v_gui.style.theme import get_theme


def get_curve_masks(page):
    plots = page.loss_view.plots
    return [get_color_mask(plot, get_theme().get_role_color(objective)) for objective, plot in plots.items()]


def wait_for_map_and_tree(page):
    wait_until(lambda: page.map_view.scatter_plot.label_rects)
    wait_until(lambda: page.tree_view.renderer.path_annotations)


def save_screenshot(driver, name):
    wait_until(lambda: not driver.page.map_view.scatter_plot.is_animating)
    driver.save_screenshot(name)


def capture_views(driver, min_fraction_done):
    """Return the pixels of each live view, and the width of each loss curve, at this progress of training."""
    page = driver.page
    wait_until(lambda: min(run.history.fraction_done for run in driver.project.runs) > min_fraction_done)
    wait_for_map_and_tree(page)
    wait_until(lambda: len(page.neighbours_view.rank_lists) == 2)
    wait_until(lambda: "words/s" in get_visible_text(driver.workspace.training_toolbar))
    assert driver.context.training.is_running
    widgets = [
        *page.loss_view.plots.values(),
        page.tree_view.renderer,
        page.map_view.scatter_plot,
        *page.neighbours_view.rank_lists.values(),
    ]
    curve_widths = np.array([mask.any(axis=0).sum() for mask in get_curve_masks(page)])
    return [get_pixels(widget) for widget in widgets], curve_widths


def check_live_views(driver):
    early_images, early_curve_widths = capture_views(driver, 0.1)
    driver.save_screenshot("2-early")
    fraction_done = max(run.history.fraction_done for run in driver.project.runs)
    late_images, late_curve_widths = capture_views(driver, fraction_done + 0.25)
    driver.save_screenshot("3-later")
    for early_image, late_image in zip(early_images, late_images, strict=True):
        assert (early_image != late_image).any(axis=2).sum() > 100
    assert (early_curve_widths > 5).all()
    assert (late_curve_widths > early_curve_widths + 20).all()


def save_and_reopen(driver, path):
    driver.press_key(Key.Key_S, CONTROL)
    driver.enter_file_path(path)
    wait_until(lambda: driver.project.path == path)
    assert not driver.project.is_modified
    driver.press_key(Key.Key_W, CONTROL)
    wait_until(lambda: path.name in get_visible_text(driver.window.welcome_page))
    click(driver.window.welcome_page.browse_button)
    driver.enter_file_path(path)
    wait_until(lambda: driver.project.runs)


def train_and_reopen(driver):
    driver.save_screenshot("1-welcome")
    driver.open_sample("news")
    assert [run.name for run in driver.project.runs] == ["HS", "NS"]
    assert driver.context.selection.word == "法国"
    check_live_views(driver)

    driver.finish_training()
    for words in driver.get_listed_neighbours().values():
        assert len(set(words) & COUNTRIES) >= 5
    save_screenshot(driver, "4-trained")
    driver.search_word("下午")
    expected_neighbours = driver.get_listed_neighbours()
    for words in expected_neighbours.values():
        assert "上午" in words[:3]
    wait_until(lambda: "下午" in driver.page.map_view.scatter_plot.label_rects)
    save_screenshot(driver, "5-searched")

    save_and_reopen(driver, Path(sys.argv[1]) / "新闻 模型.w2v")
    driver.search_word("下午")
    assert driver.get_listed_neighbours() == expected_neighbours
    for mask in get_curve_masks(driver.page):
        assert mask.sum() > 200
    wait_for_map_and_tree(driver.page)
    save_screenshot(driver, "6-reopened")
    print("done")
    QTimer.singleShot(0, lambda: driver.press_key(Key.Key_Q, CONTROL))


shorten_default_training()
run_app_with_script(train_and_reopen)
