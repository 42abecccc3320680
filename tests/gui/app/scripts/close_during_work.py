"""Closes the app during one kind of background work. Usage: close_during_work.py DIRECTORY ACTIVITY"""

import sys
from pathlib import Path

from PySide6.QtCore import QTimer

from support.lessons import start_network_training
from support.qt import click, wait_until
from support.training import shorten_default_training
from support.window_driver import StandardButton, run_app_with_script

DIRECTORY = Path(sys.argv[1])
ACTIVITY = sys.argv[2]


def start_reading(driver):
    path = DIRECTORY / "long.txt"
    path.write_text("我们今天下午在北京大学打篮球。\n" * 1_000_000)
    driver.drop_files(path)
    wait_until(lambda: driver.context.files.fraction_done > 0)


def start_training(driver):
    driver.open_sample("news")
    wait_until(lambda: driver.page.map_view.scatter_plot.names)
    toolbar = driver.workspace.training_toolbar
    if ACTIVITY == "training":
        click(toolbar.speed_control.buttons[False])
    elif ACTIVITY == "pause":
        click(toolbar.pause_button)


def start_page_job(driver):
    driver.open_sample("news")
    driver.finish_training()
    click(driver.workspace.navigation_bar.buttons[ACTIVITY])
    if ACTIVITY == "compare":
        replicates = driver.page.state.controller.replicates
        wait_until(driver.page.verdict_view.replicate_button.isEnabled)
        click(driver.page.verdict_view.replicate_button)
        wait_until(lambda: replicates.is_running)
    elif ACTIVITY == "explore":
        wait_until(lambda: driver.page.map_view.scene)
    elif ACTIVITY == "learn":
        start_network_training(driver)
    wait_until(lambda: driver.context.scheduler.is_busy)


def close_during_work(driver):
    if ACTIVITY == "reading":
        start_reading(driver)
    elif ACTIVITY in ("watching", "training", "pause"):
        start_training(driver)
    elif ACTIVITY != "warm-up":
        start_page_job(driver)
    assert driver.context.scheduler.is_busy or driver.context.training.is_busy

    def close_window():
        if not driver.window.close():
            driver.answer_question(StandardButton.Discard)

    QTimer.singleShot(0, close_window)


shorten_default_training()
run_app_with_script(close_during_work)
