"""Renaming runs, adding and switching corpora, restoring the view, and exporting the method."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QLineEdit

from support.app_context import create_small_run
from support.corpora import generate_zipf_text
from support.projects import save_models
from support.qt import CONTROL, click, press_key, select_combo_item, type_text, wait_until
from w2v_engine.projection.coloring import ColoringMode
from w2v_engine.projection.options import ProjectionMethod


def toggle_run(driver, run):
    press_key(driver.workspace.run_list.rows[run].check_box, Qt.Key.Key_Space)


def test_renamed_run_is_shown_and_exported_under_its_new_name(driver, project_path, tmp_path):
    (run,) = driver.project.runs
    driver.wait_until_idle()
    click(driver.workspace.run_list.rows[run].rename_button)
    type_text(driver.wait_for_dialog(QInputDialog).findChild(QLineEdit), " Before 1945 ")
    driver.wait_until_idle()
    assert driver.workspace.run_list.rows[run].check_box.text() == "Before 1945"
    assert [rank_list.accessibleName() for rank_list in driver.page.neighbours_view.rank_lists.values()] == [run.name]
    assert driver.project.is_modified

    driver.activate_window()
    driver.click_menu_item(0, 8)  # File, Export the method
    driver.enter_file_path(tmp_path / "method.html")
    wait_until((tmp_path / "method.html").exists)
    assert "<h3>Before 1945</h3>" in (tmp_path / "method.html").read_text("utf-8")


def test_added_text_keeps_the_options_and_the_earlier_corpus_can_be_trained_again(driver, project_path, tmp_path):
    context = driver.context
    context.reading.set_option("stop_words", ("w1",))
    (tmp_path / "other.txt").write_text(generate_zipf_text(2000, seed=1))
    driver.click_menu_item(0, 4, 0)  # File, Add to this work, a file
    driver.enter_file_path(tmp_path / "other.txt")
    wait_until(lambda: driver.project.corpus_metadata.name == "other.txt")
    driver.wait_until_idle()
    assert len(driver.project.runs) == 1
    assert "w1" not in driver.project.corpus.vocabulary.ids

    combo_box = driver.workspace.corpus_summary.corpus_combo_box
    select_combo_item(combo_box, "text.txt")
    assert context.reading.model.options.stop_words == ()
    context.settings.set_override("dim", 8)
    context.settings.set_override("epochs", 1)
    driver.press_key(Qt.Key.Key_R, CONTROL)
    driver.finish_training()
    rows = driver.workspace.run_list.rows.values()
    assert [row.summary_label.text().split(" · ")[0] for row in rows] == ["text.txt"] * 3
    select_combo_item(combo_box, "other.txt")
    assert driver.project.corpus.metadata.options.stop_words == ("w1",)


def test_explore_follows_the_ticked_runs_and_reopening_restores_the_view(driver, tmp_path):
    path = tmp_path / "project.w2v"
    runs = [create_small_run(tmp_path / f"text{seed}.txt", seed) for seed in range(3)]
    for run, name in zip(runs, "abc", strict=True):
        run.name = name
    save_models(path, runs)
    driver.open_project(path)
    first_run, second_run, third_run = driver.project.runs
    projection = driver.context.view_state.projection
    projection.set_method(ProjectionMethod.PCA)
    toggle_run(driver, first_run)
    toggle_run(driver, third_run)
    combo_box = driver.show_page("explore").model_combo_box
    assert [combo_box.itemText(index) for index in range(combo_box.count())] == ["a", "b"]
    assert combo_box.currentText() == second_run.name

    select_combo_item(combo_box, "a")
    projection.set_coloring_mode(ColoringMode.FREQUENCY)
    projection.select_subset([first_run.vectors.ids[word] for word in ("w2", "w4", "w6")])
    driver.search_word("w4")
    driver.press_key(Qt.Key.Key_S, CONTROL)
    driver.wait_until_idle()
    driver.press_key(Qt.Key.Key_W, CONTROL)
    wait_until(lambda: not driver.project.is_open)
    projection.set_coloring_mode(ColoringMode.CLUSTER)

    driver.open_project(path)
    assert [model.name for model in driver.project.visible_models] == ["a", "b"]
    assert driver.project.corpus_metadata.name == "text1.txt"
    assert driver.context.selection.word == "w4"
    assert driver.show_page("explore").model_combo_box.currentText() == "a"
    assert projection.coloring_mode is ColoringMode.FREQUENCY
    assert sorted(driver.project.runs[0].vectors.words[word_id] for word_id in projection.layout.word_ids) == [
        "w2",
        "w4",
        "w6",
    ]
    assert not driver.project.is_modified
