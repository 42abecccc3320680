import gc
import weakref

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDoubleSpinBox, QInputDialog

from support.projects import load_models
from support.qt import CONTROL, click, find_button, press_key, type_text, wait_until
from support.window_driver import Key
from w2v_engine.word2vec.settings import Objective

NS_ONLY = (Objective.NS,)


def get_progress(runs):
    return [run.history.chunks_done for run in runs]


def test_diverged_runs_are_reported_and_keep_finite_weights(trained_driver):
    workspace = trained_driver.workspace
    click(workspace.settings_form.expand_button)
    type_text(workspace.settings_form.controls["rate"], "50")
    click(workspace.training_toolbar.train_button)
    trained_driver.finish_training()
    assert "rate 50" in trained_driver.banner_text
    assert all(run.weights.is_finite() for run in trained_driver.project.runs)
    trained_driver.save_screenshot("diverged")


def test_diverged_run_resumes_at_a_lower_rate(driver, project_path):
    workspace = driver.workspace
    click(workspace.settings_form.expand_button)
    type_text(workspace.settings_form.controls["rate"], "50")
    click(workspace.training_toolbar.objective_control.buttons[NS_ONLY])
    click(workspace.training_toolbar.train_button)
    wait_until(lambda: "diverged" in driver.banner_text)
    run = driver.project.runs[-1]
    resume_button = workspace.run_list.rows[run].resume_button
    wait_until(resume_button.isVisible)
    click(resume_button)
    dialog = driver.wait_for_dialog(QInputDialog)
    assert dialog.doubleValue() == 0.025
    type_text(dialog.findChild(QDoubleSpinBox), "0.02", press_enter=False)
    press_key(dialog, Key.Key_Return)
    wait_until(lambda: run.history.is_finished)
    assert run.settings.rate == 0.02
    assert run.weights.is_finite()


def test_finished_run_gets_more_epochs(driver, project_path):
    click(find_button(driver.workspace.run_list, "Train this run for more epochs"))
    driver.enter_dialog_value(3)
    driver.finish_training()
    assert len(driver.project.runs[0].history.epoch_losses()) == 5


def test_project_saved_during_training_resumes_to_the_same_weights(driver, tutorial_corpus, tmp_path):
    driver.open_sample("tutorial")
    wait_until(lambda: min(get_progress(driver.project.runs)) > 5)
    driver.press_key(Key.Key_S, CONTROL)
    driver.enter_file_path(tmp_path / "model.w2v")
    wait_until(lambda: driver.project.path)
    driver.finish_training()
    assert driver.project.is_modified
    for saved_run, live_run in zip(load_models(tmp_path / "model.w2v"), driver.project.runs, strict=True):
        assert not saved_run.history.is_finished
        np.testing.assert_array_equal(saved_run.train(tutorial_corpus, 1).weights.padded, live_run.weights.padded)


def test_closing_the_project_frees_every_run(driver):
    driver.open_sample("tutorial")
    driver.finish_training()
    for page_name in ("corpus", "compare", "explore", "learn", "train"):
        driver.show_page(page_name)
    weights = weakref.WeakSet(run.weights for run in driver.project.runs)
    assert len(weights) == 2
    QTimer.singleShot(0, lambda: driver.press_key(Key.Key_W, CONTROL))
    wait_until(driver.window.welcome_page.isVisible)

    def are_weights_freed():
        gc.collect()
        return not weights

    wait_until(are_weights_freed, timeout_seconds=10)


def test_removed_runs_are_freed_without_garbage_collection(trained_driver):
    project = trained_driver.project
    page = trained_driver.show_page("compare")
    click(page.verdict_view.train_pair_button)
    wait_until(lambda: len(project.runs) == 4)
    trained_driver.finish_training()
    weights = weakref.WeakSet(run.weights for run in project.visible_runs)
    assert len(weights) == 2

    def remove_visible_runs():
        for run in project.visible_runs:
            project.remove_model(run)

    QTimer.singleShot(0, remove_visible_runs)  # Qt deletes the rows only when control returns to an event loop.
    wait_until(lambda: not weights, timeout_seconds=10)
