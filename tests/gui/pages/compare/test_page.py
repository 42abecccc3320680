import openpyxl
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from support.app_context import create_small_run
from support.qt import click, click_row, get_color_mask, get_visible_text, select_combo_item, type_text, wait_until
from support.replicates import BlockingMeasurement
from support.window_driver import Key
from w2v_engine.workflows.projects import create_project, save_project_file
from w2v_engine.workflows.sources import ProtectedSources
from w2v_gui.models.comparison import CompareSection
from w2v_gui.style.theme import get_theme

CLOZE_TEXT = "I drank a cup of __"
DRINKS = {"coffee", "tea", "milk", "cocoa", "juice"}


def wait_for_comparison(driver):
    wait_until(lambda: driver.page.state.controller.is_up_to_date)
    driver.wait_until_idle()


def show_section(driver, section):
    click(driver.page.section_control.buttons[section])
    wait_for_comparison(driver)


def get_first_column(table):
    return [row[0] for row in table.rows]


def get_curve_width(chart, objective):
    """Return the number of pixel columns that contain the objective's color."""
    return get_color_mask(chart, get_theme().get_role_color(objective)).any(axis=0).sum()


def load_evaluation_set(driver, path):
    path.write_text("balls: 篮球 排球 网球\nfruit: 苹果 香蕉 北京\ncities: 上海 广州\n", encoding="utf-8")
    view = driver.page.quality_view
    click(view.load_button)
    driver.enter_file_path(path)
    wait_until(lambda: path.name in get_first_column(view.score_table))


def export_report(driver, path):
    wait_until(driver.page.verdict_view.report_button.isEnabled)
    click(driver.page.verdict_view.report_button)
    driver.enter_file_path(path)
    wait_until(path.exists)
    return path.read_text("utf-8")


def test_one_click_compares_hs_and_ns_in_every_section(trained_driver, tmp_path):
    """One test covers all sections, because training the pair and its replicates takes most of the time."""
    driver = trained_driver
    page = driver.show_page("compare")
    wait_for_comparison(driver)
    assert "not measured" in page.verdict_view.verdict_label.text()
    click(driver.workspace.training_toolbar.speed_control.buttons[True])
    click(page.verdict_view.train_pair_button)
    chart = page.curve_view.chart
    wait_until(lambda: len(chart.series) == 2 and min(len(series.x) for series in chart.series) > 3)
    early_widths = {objective: get_curve_width(chart, objective) for objective in ("hs", "ns")}
    assert driver.context.training.is_running
    assert not page.verdict_view.report_button.isEnabled()
    driver.finish_training()
    wait_for_comparison(driver)
    assert [len(run.replicates) for run in driver.project.visible_runs] == [2, 2]
    for objective, early_width in early_widths.items():
        assert get_curve_width(chart, objective) > early_width + 50
    assert "not measured" not in page.verdict_view.verdict_label.text()
    assert get_first_column(page.final_perplexity_view.table) == ["unigram", "HS 2", "NS 2"]

    assert_prediction_section_exports(driver, tmp_path)
    assert_loaded_set_lists_its_mistakes(driver, tmp_path)
    assert_selected_word_is_on_both_maps(driver)
    assert_cloze_predicts_drinks(driver)
    assert "HS 2" in export_report(driver, tmp_path / "report.html")


def assert_prediction_section_exports(driver, output_directory):
    curve_view = driver.page.curve_view
    final_view = driver.page.final_perplexity_view
    driver.export_panel(curve_view, "Save the picture…", output_directory / "curves.png")
    assert QImage(str(output_directory / "curves.png")).size().toTuple() == (2667, 1500)  # the default slide
    driver.export_panel(curve_view, "Save the picture…", output_directory / "curves.svg")
    assert "million words seen" in (output_directory / "curves.svg").read_text("utf-8")
    driver.export_panel(final_view, "Save the table…", output_directory / "final.xlsx")
    sheet = openpyxl.load_workbook(output_directory / "final.xlsx").active
    assert sheet["B3"].value == pytest.approx(final_view.table.rows[1][1])
    driver.export_panel(final_view, "Copy the table")
    wait_until(lambda: QApplication.clipboard().text().startswith("run\tperplexity"))


def assert_loaded_set_lists_its_mistakes(driver, input_directory):
    show_section(driver, CompareSection.QUALITY)
    load_evaluation_set(driver, input_directory / "own.txt")
    view = driver.page.quality_view
    click_row(view.score_table, len(view.score_table.rows) - 1)
    wait_until(view.mistake_table.isVisible)
    assert "北京" in get_first_column(view.mistake_table)
    assert view.hint_label.text().startswith("NS 2, own.txt: ")
    click(view.back_button)
    wait_until(view.score_table.isVisible)


def assert_selected_word_is_on_both_maps(driver):
    page = driver.page
    show_section(driver, CompareSection.DISAGREEMENT)
    assert len(page.overlap_view.chart.series) == 3
    click_row(page.disagreement_view.table, 2)
    word = driver.context.selection.word
    assert word == page.disagreement_view.table.rows[2][0]
    show_section(driver, CompareSection.MAPS)
    wait_until(lambda: all(word in scatter_plot.label_rects for scatter_plot in page.map_view.scatter_plots))


def assert_cloze_predicts_drinks(driver):
    show_section(driver, CompareSection.CLOZE)
    view = driver.page.cloze_view
    assert "__" in view.text_edit.text()
    type_text(view.text_edit, CLOZE_TEXT)
    driver.wait_until_idle()
    assert len(view.rank_lists) == 2
    for rank_list in view.rank_lists.values():
        assert DRINKS & {entry.name for entry in rank_list.entries[:5]}


def test_sweep_queues_runs_and_plots_them(trained_driver):
    driver = trained_driver
    page = driver.show_page("compare")
    select_combo_item(page.verdict_view.parameter_combo_box, "Window")
    assert page.verdict_view.values_edit.text() == "2, 5, 10"
    type_text(page.verdict_view.values_edit, "1, 6")
    wait_until(lambda: len(driver.project.visible_runs) == 4)
    wait_for_comparison(driver)
    assert len(page.tradeoff_view.chart.annotations) == 4
    assert len(page.cost_view.table.rows) == 4
    assert all(run.history.is_finished for run in driver.project.visible_runs)
    show_section(driver, CompareSection.PREDICTION)
    assert "different windows" in get_visible_text(page.curve_view)


def test_six_visible_runs_are_shown_or_named_as_omitted(driver, tmp_path):
    runs = [create_small_run(tmp_path / "text.txt", dim=dim) for dim in range(4, 10)]
    for run in runs:
        run.name = f"dim {run.settings.dim}"
    save_project_file(tmp_path / "project.w2v", create_project(runs), ProtectedSources(runs))
    driver.open_project(tmp_path / "project.w2v")
    for run in driver.project.runs[:4]:
        driver.workspace.run_list.rows[run].check_box.setFocus()
        driver.press_key(Key.Key_Space)
    page = driver.show_page("compare")
    show_section(driver, CompareSection.CLOZE)
    assert [run.name for run in page.cloze_view.rank_lists] == [run.name for run in runs]
    show_section(driver, CompareSection.DISAGREEMENT)
    assert "dim 4 and dim 9: the first and last of 6 ticked runs" in page.disagreement_view.hint_label.text()
    assert str(tmp_path) not in export_report(driver, tmp_path / "report.html")
    assert driver.window.width() == 1366


def test_theme_change_keeps_all_choices_and_running_replicates(trained_driver, monkeypatch, tmp_path):
    driver = trained_driver
    measurement = BlockingMeasurement(monkeypatch)
    old_page = driver.show_page("compare")
    click(old_page.curve_view.axis_control.buttons[True])
    select_combo_item(old_page.verdict_view.parameter_combo_box, "Dimensions")
    type_text(old_page.verdict_view.values_edit, "7, 9", press_enter=False)
    show_section(driver, CompareSection.QUALITY)
    load_evaluation_set(driver, tmp_path / "own.txt")
    select_combo_item(old_page.tradeoff_view.measure_combo_box, "perplexity")
    show_section(driver, CompareSection.CLOZE)
    type_text(old_page.cloze_view.text_edit, CLOZE_TEXT)
    click(old_page.verdict_view.replicate_button)
    wait_until(lambda: measurement.call_count == 1)

    driver.set_theme("dark")
    page = driver.page
    assert page is not old_page
    assert page.section_control.value == CompareSection.CLOZE
    assert page.cloze_view.text_edit.text() == CLOZE_TEXT
    assert page.verdict_view.parameter_combo_box.currentText() == "Dimensions"
    assert page.verdict_view.values_edit.text() == "7, 9"
    assert page.verdict_view.replicate_button.text() == "Stop measuring"
    assert measurement.call_count == 1
    click(page.verdict_view.replicate_button)
    assert page.verdict_view.replicate_button.text() == "Measure the noise"
    show_section(driver, CompareSection.QUALITY)
    assert "own.txt" in get_first_column(page.quality_view.score_table)
    assert page.tradeoff_view.measure_combo_box.currentText() == "perplexity"
    show_section(driver, CompareSection.PREDICTION)
    assert page.curve_view.axis_control.value is True
    assert str(page.curve_view.chart.spec.x_label) == "seconds of training"
