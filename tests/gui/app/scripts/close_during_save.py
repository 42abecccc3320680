"""Closes the app while a save is blocked, and prints each run's progress. Usage: close_during_save.py DIRECTORY"""

import sys
from pathlib import Path

from support.app_context import BlockingSave
from support.qt import wait_until
from support.window_driver import run_app_with_script
from w2v_gui.controllers import saving


def close_during_save(driver):
    path = Path(sys.argv[1]) / "model.w2v"
    blocking_save = BlockingSave()
    saving.save_project_file = blocking_save
    driver.open_sample("tutorial")
    wait_until(lambda: all(run.history.chunks_done for run in driver.project.runs))
    driver.context.training.stop()
    wait_until(lambda: driver.context.training.is_idle)
    print([run.history.chunks_done for run in driver.project.runs])

    driver.save_project_as(path)
    driver.window.close()
    driver.wait_for_timer_ticks(5)
    assert driver.window.isVisible()
    assert not path.exists()
    blocking_save.release_event.set()


run_app_with_script(close_during_save)
