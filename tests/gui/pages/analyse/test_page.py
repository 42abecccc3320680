import csv
import re
import shlex
import threading

from PySide6.QtCore import QPointF
from PySide6.QtGui import QAction

from support.cli import run_w2v
from support.qt import click, click_header, click_row, press_key, select_combo_item, type_text, wait_until
from support.window_driver import Key
from w2v_gui.controllers.shared_view_state import SharedViewState
from w2v_gui.pages.analyse import concordance, differences


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def click_category(chart, index):
    view_box = chart.getViewBox()
    point = view_box.mapViewToScene(QPointF(index, view_box.viewRect().center().y()))
    click(chart.viewport(), chart.mapFromScene(point))


def open_first_excerpt(excerpt_list):
    excerpt_list.focusNextChild()
    press_key(excerpt_list, Key.Key_Return)


def split_at_1950(driver):
    bar = driver.page.grouping_bar
    select_combo_item(bar.field_combo_box, "year")
    driver.wait_until_idle()
    type_text(bar.breaks_edit, "1950")
    driver.wait_until_idle()


def test_word_by_group_leads_to_its_lines_and_survives_a_theme_change(driver, page, tmp_path, monkeypatch):
    monkeypatch.setattr(concordance, "MAX_DISPLAYED_LINE_COUNT", 25)
    type_text(page.grouping_bar.breaks_edit, "soon")
    driver.wait_until_idle()
    assert "soon" in page.usage_chart_view.placeholder_label.text()
    split_at_1950(driver)
    type_text(page.usage_bar.similar_edit, "money")
    driver.wait_until_idle()
    [series] = page.usage_chart_view.chart.series
    assert series.y[0] < 0 < series.y[1]
    assert not page.concordance_view.isVisible()

    click_category(page.usage_chart_view.chart, 1)
    driver.wait_until_idle()
    table = page.concordance_view.table
    assert "25 of 60 lines" in page.concordance_view.hint_label.text()
    driver.export_panel(page.concordance_view, "Save the table…", tmp_path / "lines.csv")
    header, *lines = read_csv(tmp_path / "lines.csv")
    assert [int(line[header.index("year")]) for line in lines] == sorted([*range(1950, 1980)] * 2)
    click_header(table, 1)
    preceding_words = [row[1].split()[-1] for row in table.rows]
    assert preceding_words == sorted(preceding_words)
    type_text(page.concordance_view.filter_edit, "1977")
    driver.wait_until_idle()
    assert [row[0] for row in table.rows] == ["#58 · 1977 · Tory"] * 2
    click_row(table, 0)
    driver.wait_until_idle()
    document_text = page.document_view.text_browser.toPlainText()
    assert "".join(table.rows[0][1:4]) in document_text

    type_text(page.usage_bar.similar_edit, "unsubmitted", press_enter=False)
    driver.set_theme("dark")
    driver.wait_until_idle()
    page = driver.page
    assert page.usage_bar.similar_edit.text() == "unsubmitted"
    assert page.grouping_bar.breaks_edit.text() == "1950"
    assert len(page.concordance_view.table.rows) == 2
    assert page.document_view.text_browser.toPlainText() == document_text
    click(page.document_view.maximize_button)
    click(page.document_view.close_button)
    assert page.usage_chart_view.isVisible()
    assert not page.document_view.isVisible()


def test_shifts_show_progress_and_can_be_cancelled_and_restarted(driver, page, monkeypatch):
    may_finish = threading.Event()
    rank_shifts = differences.rank_shifts

    def rank_shifts_when_allowed(*arguments, progress, **options):
        while not may_finish.wait(0.01):
            progress(0.5)
        return rank_shifts(*arguments, progress=progress, **options)

    monkeypatch.setattr(differences, "rank_shifts", rank_shifts_when_allowed)
    split_at_1950(driver)
    click(page.tab_control.buttons["differences"])
    view = page.shifts_view
    wait_until(lambda: "50%" in view.placeholder_label.text())
    click(view.placeholder_button)
    driver.wait_until_idle()
    assert view.placeholder_label.text() == "Cancelled."
    may_finish.set()
    click(view.placeholder_button)
    driver.wait_until_idle()
    assert view.table.rows[0][0] == "bank"

    click_header(view.table, 0)
    click_row(view.table, 1)
    driver.wait_until_idle()
    assert driver.context.selection.word == "boat"
    assert {row[2].lower() for row in page.concordance_view.table.rows} == {"boat"}


def test_scores_export_every_source_row_and_lead_to_documents(driver, page, source_rows, tmp_path):
    split_at_1950(driver)
    select_combo_item(page.grouping_bar.field_combo_box, "No groups")
    select_combo_item(page.grouping_bar.field_combo_box, "year")
    assert page.grouping_bar.breaks_edit.text() == "1950"
    click(page.tab_control.buttons["document_scores"])
    driver.wait_until_idle()
    assert "Type the words to count" in page.means_view.placeholder_label.text()
    type_text(page.document_scores_bar.words_edit, "tax, debt")
    select_combo_item(page.document_scores_bar.measure_combo_box, "Hits")
    driver.wait_until_idle()
    view = page.ranked_documents_view
    click(view.export_scores_button)
    driver.enter_file_path(tmp_path / "scores.csv")
    wait_until((tmp_path / "scores.csv").exists)
    expected_hits = [text.lower().count("tax") + text.lower().count("debt") for _, _, text in source_rows]
    assert [float(row[-1]) for row in read_csv(tmp_path / "scores.csv")[1:]] == expected_hits

    click_category(page.means_view.chart, 0)
    driver.wait_until_idle()
    open_first_excerpt(view.excerpt_list)
    driver.wait_until_idle()
    expected_document = expected_hits.index(max(expected_hits[:30]))
    assert page.document_view.text_browser.toPlainText().split() == source_rows[expected_document][2].split()
    click(page.document_view.similar_button)
    driver.wait_until_idle()
    assert page.search_view.isVisible()
    assert page.search_view.hint_label.text() == page.document_view.title_label.text()

    click(page.tab_control.buttons["word_scores"])
    bar = page.word_scores_bar
    type_text(bar.axis_inputs.negative_edit, "river")
    type_text(bar.axis_inputs.positive_edit, "money")
    type_text(bar.words_edit, "coin loan cash")
    type_text(bar.other_words_edit, "fish boat mud")
    driver.wait_until_idle()
    assert {row[0] for row in page.word_table_view.table.rows[:3]} == {"coin", "loan", "cash"}
    assert "effect size" in page.word_chart_view.summary_label.text()


def test_method_has_commands_that_repeat_the_exported_analyses(driver, page, project_path, tmp_path, monkeypatch):
    split_at_1950(driver)
    driver.export_panel(page.usage_chart_view, "Copy the table")
    expected_similarity = page.usage_chart_view.chart.series[0].y[0]
    click(page.tab_control.buttons["document_scores"])
    type_text(page.document_scores_bar.words_edit, "tax debt")
    driver.wait_until_idle()
    driver.export_panel(page.means_view, "Copy the table")
    expected_mean = page.means_view.chart.series[0].y[0]
    next(action for action in driver.window.findChildren(QAction) if "me&thod" in action.text()).trigger()
    driver.enter_file_path(tmp_path / "method.md")
    wait_until((tmp_path / "method.md").exists)

    method_text = (tmp_path / "method.md").read_text()
    [(file_name, content)] = re.findall(r"as (words-\S+)\n\n```text\n(.*?)```", method_text, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    (tmp_path / file_name).write_text(content)
    outputs = []
    for command in re.findall(r"^w2v ((?:groups|score) .*)", method_text, re.MULTILINE):
        subcommand, _, *arguments = shlex.split(command)
        outputs.append(run_w2v(subcommand, project_path, *arguments, "--json").stdout)
    assert len(outputs) == 2
    assert repr(float(expected_similarity)) in outputs[0]
    assert repr(float(expected_mean)) in outputs[1]

    driver.project.replace()
    assert driver.context.get_page_state(SharedViewState).analysis_log.list_methods() == []
