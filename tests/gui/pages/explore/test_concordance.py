import csv

from PySide6.QtWidgets import QApplication

from support.explore import show_tab, submit_query
from support.qt import get_color_mask, press_key, wait_until
from support.window_driver import Key
from w2v_gui.style.theme import get_theme


def read_data_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1:]


def test_sentences_and_shared_contexts_are_highlighted(driver, page):
    submit_query(driver, "网吧")
    show_tab(driver, "concordance")
    view = page.concordance_view
    assert view.text_browser.toPlainText().count("网吧") == 40
    press_key(view.pair_combo_box, Key.Key_Down)
    driver.wait_until_idle()
    assert "times near 网吧" in view.text_browser.toPlainText()
    assert get_color_mask(view.text_browser, get_theme().highlight_fill).sum() > 500


def test_export_holds_every_line_and_context(driver, zipf_page, tmp_path):
    lines = (tmp_path / "text.txt").read_text().splitlines()
    expected_lines = [line for line in lines if "w1" in line.split()]
    show_tab(driver, "concordance")
    view = zipf_page.concordance_view
    driver.search_word("w1")
    assert view.hint_label.text() == f"40 of {len(expected_lines)} lines"
    driver.export_panel(view, "Save the table…", tmp_path / "lines.csv")
    assert [row[0] for row in read_data_rows(tmp_path / "lines.csv")] == expected_lines
    driver.export_panel(view, "Copy the table")
    wait_until(lambda: QApplication.clipboard().text().splitlines()[1:] == expected_lines)

    driver.search_word("w1, w2")
    assert view.hint_label.text() == "Top 12 contexts of w1 and w2"
    driver.export_panel(view, "Save the table…", tmp_path / "contexts.csv")
    assert len(read_data_rows(tmp_path / "contexts.csv")) > 12
