"""Makes a view raise during training, and then saves the project. Usage: save_after_view_error.py DIRECTORY"""

import sys
from pathlib import Path

from support.qt import get_visible_text, wait_until
from support.window_driver import run_app_with_script


def save_after_view_error(driver):
    driver.open_sample("tutorial")
    loss_view = driver.page.loss_view
    loss_view.build_request = lambda: 1 / 0
    wait_until(lambda: "Something went wrong" in driver.banner_text)
    driver.finish_training()
    assert "This view has failed" in get_visible_text(loss_view)
    assert driver.get_listed_neighbours()["HS"]
    driver.save_project_as(Path(sys.argv[1]) / "model.w2v")
    wait_until(lambda: driver.project.path)
    driver.window.close()


run_app_with_script(save_after_view_error)
