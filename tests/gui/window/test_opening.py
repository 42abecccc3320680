import shutil
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QMessageBox

from support.app_context import create_small_run
from support.corpora import generate_zipf_text
from support.projects import FORMAT_FIXTURES, load_models, save_models
from support.qt import CONTROL, click, find_button, get_visible_text, wait_until
from support.window_driver import Key, StandardButton
from w2v_engine.storage.recovery import find_orphaned_recovery_files
from w2v_gui.controllers import files


def show_concordance(driver):
    page = driver.show_page("explore")
    click(page.tab_control.buttons["concordance"])
    return page.concordance_view


def test_invalid_file_leaves_the_open_project_unchanged(driver, project_path, tmp_path):
    expected_models = driver.project.models
    for file_name, expected_reason in (("empty.txt", "no words"), ("broken.w2v", "damaged")):
        (tmp_path / file_name).touch()
        driver.drop_files(tmp_path / file_name)
        driver.wait_until_idle()
        assert expected_reason in driver.banner_text
    assert driver.project.models == expected_models


def test_reading_can_be_cancelled(driver, tmp_path):
    path = tmp_path / "long.txt"
    path.write_text("我们今天下午在北京大学打篮球。\n" * 1_000_000)
    overlay = driver.window.file_progress
    driver.drop_files(path)
    wait_until(lambda: overlay.isVisible() and overlay.progress_bar.value() > 0)
    assert overlay.width() == driver.window.width()
    driver.save_screenshot("reading")
    click(overlay.cancel_button)
    driver.wait_until_idle()
    assert not driver.project.is_open
    assert driver.window.welcome_page.isEnabled()
    assert not overlay.isVisible()


def test_unrecognized_encoding_is_asked_for(driver, tmp_path):
    path = tmp_path / "mixed.txt"
    path.write_bytes(b"plain words\n" * 100_000 + "我们今天学习历史。\n".encode("gb18030") * 500)
    driver.drop_files(path)
    driver.enter_dialog_value("gb18030")
    corpus = wait_until(lambda: driver.project.corpus)
    assert "历史" in corpus.vocabulary.words


def test_exported_vectors_open_in_part_and_accept_an_added_corpus(trained_driver, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_WORD_COUNT_WITHOUT_PROMPT", 100)
    driver = trained_driver
    run = driver.project.runs[1]
    driver.export_vectors(tmp_path / "out.txt", model_index=1)
    driver.wait_until_idle()
    driver.drop_files(tmp_path / "out.txt")
    driver.enter_dialog_value(150)
    driver.wait_until_idle()
    assert driver.page.query_view.table.rows

    page = driver.show_page("train")
    (imported_model,) = driver.project.models
    assert list(driver.get_listed_neighbours()) == ["out"]
    wait_until(lambda: page.map_view.scatter_plot.label_rects)
    np.testing.assert_array_equal(imported_model.vectors.matrix, run.vectors.matrix[:150])
    assert "without a history" in get_visible_text(page.loss_view)
    assert not driver.workspace.training_toolbar.train_button.isEnabled()
    driver.save_screenshot("imported")
    driver.activate_window()
    driver.click_menu_item(0, 4, 1)  # File, Add to this work, Tutorial
    wait_until(driver.workspace.training_toolbar.train_button.isEnabled)


def test_project_saved_on_close_reopens_and_asks_for_its_moved_corpus(driver, tmp_path):
    text_path = tmp_path / "text.txt"
    text_path.write_text(generate_zipf_text(3000))
    driver.drop_files(text_path)
    wait_until(lambda: driver.project.runs)
    assert not driver.context.settings.is_watch_mode
    driver.finish_training()
    driver.press_key(Key.Key_Q, CONTROL)
    driver.answer_question(StandardButton.Cancel)
    assert driver.window.isVisible()
    driver.press_key(Key.Key_W, CONTROL)
    driver.answer_question(StandardButton.Save)
    driver.enter_file_path(tmp_path / "kept")
    wait_until(driver.window.welcome_page.isVisible)

    moved_path = text_path.rename(tmp_path / "moved.txt")
    click(wait_until(lambda: find_button(driver.window.welcome_page, "kept.w2v")))
    driver.wait_until_idle()
    assert driver.project.corpus is None
    assert len(driver.get_listed_neighbours()["HS"]) == 10
    other_path = tmp_path / "other.txt"
    other_path.write_text("some other text")
    train_button = driver.workspace.training_toolbar.train_button
    click(train_button)
    driver.enter_file_path(other_path)
    wait_until(lambda: "not the text" in driver.banner_text)
    click(train_button)
    driver.enter_file_path(moved_path)
    wait_until(lambda: len(driver.project.runs) == 4)
    assert not any(dialog.isVisible() for dialog in driver.window.findChildren(QMessageBox))


def test_every_unmoved_corpus_is_read_after_the_first_paint(driver, tmp_path):
    runs = [create_small_run(tmp_path / f"text{seed}.txt", seed) for seed in range(3)]
    save_models(tmp_path / "project.w2v", runs)
    driver.window.setUpdatesEnabled(False)
    driver.drop_files(tmp_path / "project.w2v")
    wait_until(lambda: driver.project.runs)
    click(driver.workspace.navigation_bar.buttons["explore"])
    click(driver.page.tab_control.buttons["concordance"])
    placeholder_label = driver.page.concordance_view.placeholder_label
    wait_until(lambda: placeholder_label.text() == "Reading text2.txt…")
    driver.wait_for_timer_ticks(3)
    assert not any(map(driver.project.get_corpus, driver.project.runs))

    driver.window.setUpdatesEnabled(True)

    def has_all_corpora():
        assert "not found" not in placeholder_label.text()
        return all(map(driver.project.get_corpus, driver.project.runs))

    wait_until(has_all_corpora)


@pytest.mark.parametrize(("input_name", "file_name"), [("text8", "text8"), ("corpus.v2", "corpus.v2/a.txt")])
def test_moved_file_or_directory_can_be_selected(driver, tmp_path, input_name, file_name):
    file_path = tmp_path / "old" / file_name
    file_path.parent.mkdir(parents=True)
    file_path.write_text(generate_zipf_text(3000))
    save_models(tmp_path / "project.w2v", [create_small_run(tmp_path / "old" / input_name)])
    shutil.move(tmp_path / "old", tmp_path / "new")
    driver.open_project(tmp_path / "project.w2v")
    view = show_concordance(driver)
    click(wait_until(lambda: find_button(view, "Find the text…")))
    driver.enter_file_path(tmp_path / "new" / input_name)
    wait_until(lambda: " lines" in view.hint_label.text())
    assert Path(driver.project.runs[0].corpus_metadata.inputs[0]) == tmp_path / "new" / input_name


def test_moved_corpus_of_a_version_1_file_can_be_selected(driver, tmp_path):
    driver.open_project(shutil.copy(FORMAT_FIXTURES / "version-1.w2v", tmp_path / "project.w2v"))
    assert driver.project.corpus is None
    corpus_path = shutil.copy(FORMAT_FIXTURES / "text.txt", tmp_path / "text8")
    click(driver.workspace.training_toolbar.train_button)
    driver.enter_dialog_value("In a file")
    driver.enter_file_path(corpus_path)
    wait_until(lambda: driver.project.corpus)


def test_small_corpus_gets_one_notice_for_both_runs(driver, tmp_path):
    (tmp_path / "text.txt").write_text(generate_zipf_text(3000))
    driver.drop_files(tmp_path / "text.txt")
    driver.finish_training()
    assert driver.banner_text.count("too small") == 1


def test_collapsed_vectors_get_a_notice(driver, tmp_path):
    run = create_small_run(tmp_path / "text.txt")
    run.weights.inputs[:] += 100
    save_models(tmp_path / "collapsed.w2v", [run])
    driver.open_project(tmp_path / "collapsed.w2v")
    assert "NS: The vectors have collapsed" in driver.banner_text


def test_recovery_copy_of_a_killed_process_is_offered_and_kept_until_saved(driver, recovery_path, tmp_path):
    (tmp_path / "text.txt").write_text(generate_zipf_text(3000))
    driver.drop_files(tmp_path / "text.txt")
    wait_until(lambda: recovery_path.exists() and all(run.history.is_finished for run in load_models(recovery_path)))
    assert find_orphaned_recovery_files() == []
    orphan_path = shutil.copy(recovery_path, recovery_path.with_name("1-0.w2v"))
    expected_weights = driver.project.runs[0].weights.padded
    driver.press_key(Key.Key_W, CONTROL)
    driver.answer_question(StandardButton.Discard)
    wait_until(lambda: not recovery_path.exists())

    driver.window.project_commands.offer_recovery()
    driver.answer_question(StandardButton.Open)
    wait_until(lambda: driver.project.runs)
    np.testing.assert_array_equal(driver.project.runs[0].weights.padded, expected_weights)
    assert driver.project.is_modified
    assert recovery_path.exists()
    assert not orphan_path.exists()
    driver.save_project_as(tmp_path / "recovered.w2v")
    wait_until(lambda: not recovery_path.exists())
