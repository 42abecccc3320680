"""The window never drops a write, discards changes without asking, or overwrites other data."""

import stat
import sys
from functools import partial

import pytest
from PySide6.QtWidgets import QMessageBox

from support.app_context import BlockingSave, create_small_run
from support.lessons import start_network_training
from support.projects import load_models, save_models
from support.qt import CONTROL, click, find_button, wait_until
from support.window_driver import Key, StandardButton
from w2v_engine.errors import UserError
from w2v_engine.storage.project_file import load_project
from w2v_gui.controllers import saving


@pytest.fixture
def blocking_save(driver, monkeypatch):
    save = BlockingSave()
    monkeypatch.setattr(saving, "save_project_file", save)
    yield save
    save.release_event.set()


def add_one_epoch(driver):
    click(driver.workspace.run_list.rows[driver.project.runs[0]].resume_button)
    driver.enter_dialog_value(1)
    wait_until(lambda: driver.context.training.is_idle)


def assert_closing_asks_to_save(driver, other_path):
    expected_models = driver.project.models
    assert driver.window.isWindowModified()
    for close_project in (
        partial(driver.press_key, Key.Key_W, CONTROL),
        partial(driver.press_key, Key.Key_Q, CONTROL),
        partial(driver.drop_files, other_path),
    ):
        close_project()
        assert "Save your work first?" in driver.wait_for_dialog(QMessageBox).text()
        driver.answer_question(StandardButton.Cancel)
    assert driver.project.models == expected_models
    assert driver.window.isVisible()


def test_export_and_quit_wait_for_a_running_save(driver, project_path, blocking_save, tmp_path):
    add_one_epoch(driver)
    driver.press_key(Key.Key_S, CONTROL)
    driver.export_vectors(tmp_path / "vectors.bin")
    driver.press_key(Key.Key_Q, CONTROL)
    driver.wait_for_timer_ticks(5)
    assert driver.window.isVisible()
    assert not (tmp_path / "vectors.bin").exists()
    blocking_save.release_event.set()
    wait_until(driver.window.isHidden)
    assert load_models(project_path)[0].settings.epochs == 3
    assert (tmp_path / "vectors.bin").exists()


def test_opening_a_file_waits_for_a_running_save(driver, project_path, blocking_save, tmp_path):
    other_path = tmp_path / "other.w2v"
    save_models(other_path, [create_small_run(tmp_path / "other.txt", text_seed=1)])
    add_one_epoch(driver)
    driver.press_key(Key.Key_S, CONTROL)
    driver.drop_files(other_path)
    blocking_save.release_event.set()
    wait_until(lambda: driver.project.path == other_path)
    assert load_models(project_path)[0].settings.epochs == 3


def test_failed_save_cancels_quit_and_keeps_the_recovery_copy(driver, project_path, blocking_save, recovery_path):
    add_one_epoch(driver)
    wait_until(recovery_path.exists)
    blocking_save.error = UserError("The disk is full.")
    driver.press_key(Key.Key_Q, CONTROL)
    driver.answer_question(StandardButton.Save)
    driver.press_key(Key.Key_Q, CONTROL)
    blocking_save.release_event.set()
    wait_until(lambda: "The disk is full." in driver.banner_text)
    driver.wait_for_timer_ticks(5)
    assert driver.window.isVisible()
    assert driver.project.is_modified
    assert recovery_path.exists()

    blocking_save.error = None
    driver.press_key(Key.Key_Q, CONTROL)
    driver.answer_question(StandardButton.Save)
    wait_until(driver.window.isHidden)
    assert load_models(project_path)[0].settings.epochs == 3
    assert not recovery_path.exists()


def test_cancel_button_cancels_only_the_running_write(driver, project_path, blocking_save, tmp_path):
    original_bytes = project_path.read_bytes()
    add_one_epoch(driver)
    driver.press_key(Key.Key_S, CONTROL)
    driver.export_vectors(tmp_path / "vectors.bin")
    click(driver.window.file_progress.cancel_button)
    driver.wait_until_idle()
    assert project_path.read_bytes() == original_bytes
    assert (tmp_path / "vectors.bin").exists()
    assert driver.project.is_modified


def test_save_asks_only_after_an_external_change(driver, project_path, tmp_path):
    other_run = create_small_run(tmp_path / "other.txt", text_seed=1)
    driver.press_key(Key.Key_S, CONTROL)
    driver.press_key(Key.Key_S, CONTROL)
    driver.wait_until_idle()
    assert not driver.window.findChildren(QMessageBox)

    save_models(project_path, [other_run])
    external_bytes = project_path.read_bytes()
    driver.press_key(Key.Key_S, CONTROL)
    assert "Another program has changed project.w2v" in driver.wait_for_dialog(QMessageBox).text()
    driver.answer_question(StandardButton.Cancel)
    assert project_path.read_bytes() == external_bytes
    driver.press_key(Key.Key_S, CONTROL)
    driver.answer_question(StandardButton.Yes)
    driver.wait_until_idle()
    assert load_models(project_path)[0].corpus_metadata.name == "text.txt"

    save_models(project_path, [other_run])
    driver.press_key(Key.Key_S, CONTROL)
    driver.answer_question(StandardButton.No)
    driver.enter_file_path(tmp_path / "copy.w2v")
    wait_until(lambda: driver.project.path == tmp_path / "copy.w2v")
    assert load_models(project_path)[0].corpus_metadata.name == "other.txt"


def test_exports_refuse_the_corpus_and_files_of_another_kind(driver, project_path, tmp_path):
    (tmp_path / "notes.csv").write_text("id,note\n1,keep this\n")
    (tmp_path / "notes.w2v").write_text("keep this")
    driver.wait_until_idle()
    export_vectors = partial(driver.click_menu_item, 0, 7, 0)
    export_table = partial(driver.export_panel, driver.page.neighbours_view, "Save the table…")
    save_as = partial(driver.click_menu_item, 0, 6)
    for open_save_dialog, path, expected_reason in (
        (export_vectors, tmp_path / "text.txt", "is also the input"),
        (export_table, tmp_path / "notes.csv", "not an earlier output"),
        (save_as, tmp_path / "notes.w2v", "not an earlier output"),
    ):
        original_bytes = path.read_bytes()
        driver.activate_window()
        open_save_dialog()
        driver.enter_existing_file_path(path)
        driver.wait_until_idle()
        assert path.name in driver.banner_text
        assert expected_reason in driver.banner_text
        assert path.read_bytes() == original_bytes


def test_epochs_added_to_a_sample_are_a_modification(trained_driver, tmp_path):
    assert not trained_driver.window.isWindowModified()
    add_one_epoch(trained_driver)
    assert_closing_asks_to_save(trained_driver, tmp_path / "other.txt")


def test_vectors_from_the_neural_lesson_are_a_modification(driver, project_path, tmp_path):
    view = start_network_training(driver)
    if view.controller.is_training:
        click(view.train_button)
    wait_until(view.open_button.isEnabled)
    assert not driver.project.is_modified
    click(view.open_button)
    assert_closing_asks_to_save(driver, tmp_path / "other.txt")


def test_replicates_are_a_modification_and_are_saved(driver, project_path, tmp_path):
    button = driver.show_page("compare").verdict_view.replicate_button
    wait_until(button.isEnabled)
    click(button)
    wait_until(lambda: len(driver.project.runs[0].replicates) == 2)
    driver.wait_until_idle()
    assert_closing_asks_to_save(driver, tmp_path / "other.txt")
    driver.press_key(Key.Key_S, CONTROL)
    wait_until(lambda: not driver.project.is_modified)
    assert len(load_models(project_path)[0].replicates) == 2


def test_added_vector_files_are_a_modification_and_get_distinct_names(driver, project_path, tmp_path):
    for file_name in ("glove.6B.2d.txt", "glove.6B.3d.txt", "glove.6B.3d.txt"):
        (tmp_path / file_name).write_text("".join(f"w{index} 0.5 {index}.0 -1.0\n" for index in range(12)))
        driver.activate_window()
        driver.click_menu_item(0, 4, 0)  # File, Add to this work, a file
        driver.enter_file_path(tmp_path / file_name)
        driver.wait_until_idle()
    assert_closing_asks_to_save(driver, tmp_path / "other.txt")
    assert [model.name for model in driver.project.models[1:]] == ["glove.6B.2d", "glove.6B.3d", "glove.6B.3d 2"]


def test_imported_word_lists_are_saved_on_close(driver, project_path, tmp_path):
    (tmp_path / "terms.txt").write_text("w1\nw2\n")
    page = driver.show_page("explore")
    click(page.tab_control.buttons["word_lists"])
    click(wait_until(lambda: find_button(page, "Import lists from a spreadsheet")))
    driver.enter_file_path(tmp_path / "terms.txt")
    wait_until(lambda: driver.context.word_lists.lists)
    driver.press_key(Key.Key_W, CONTROL)
    driver.answer_question(StandardButton.Save)
    wait_until(driver.window.welcome_page.isVisible)
    assert load_project(project_path).word_lists[0].accepted == ("w1", "w2")


@pytest.mark.skipif(sys.platform == "win32", reason="requires POSIX permissions")
def test_config_and_state_directories_are_private(driver, project_path, recovery_path, app_home):
    add_one_epoch(driver)
    wait_until(recovery_path.exists)
    for name in ("config", "state", "state/recovery"):
        assert stat.S_IMODE((app_home / name).stat().st_mode) == 0o700, name
