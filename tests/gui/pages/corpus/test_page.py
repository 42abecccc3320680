import csv

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor

from support.corpora import generate_zipf_text
from support.qt import click, get_color_mask, get_visible_text, press_key, select_combo_item, type_text, wait_until
from support.train_page import get_listed_neighbours
from support.window_driver import Key
from w2v_gui.style.theme import get_theme
from w2v_gui.window.column_dialog import ColumnDialog


def show_corpus(driver, corpus):
    driver.project.replace(corpus=corpus)
    driver.wait_until_idle()
    return driver.show_page("corpus")


def select_first_characters(text_browser, count):
    text_browser.moveCursor(QTextCursor.MoveOperation.Start)
    for _ in range(count):
        press_key(text_browser, Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)


def test_wrongly_segmented_word_is_corrected_from_the_preview(driver, tmp_path):
    rows = "".join(f"{index},孔明曰：此计甚妙。第{index}次，刘备听了很高兴,<b>x y</b>\n" for index in range(40))
    input_path = tmp_path / "三国.csv"
    input_path.write_text("id,正文,note\n" + rows, encoding="gbk")
    driver.drop_files(input_path)
    press_key(driver.wait_for_dialog(ColumnDialog), Key.Key_Return)
    wait_until(lambda: driver.project.models)
    driver.finish_training()
    page = driver.show_page("corpus")
    text_browser = page.tokens_view.text_browser
    list_editor = page.form.list_editor
    table = page.frequency_view.table
    assert "孔明曰" in text_browser.toPlainText()
    assert "too small to trust" in get_visible_text(page.zipf_view)
    assert get_color_mask(page.zipf_view.plot, get_theme().accent).sum() > 100

    select_first_characters(text_browser, 2)
    click(page.tokens_view.protect_button)
    driver.wait_until_idle()
    assert text_browser.toPlainText().split()[:2] == ["孔明", "曰"]
    assert list_editor.text_edit.toPlainText() == "孔明"

    select_combo_item(list_editor.list_combo_box, "Aliases")
    type_text(list_editor.text_edit, "孔明 = 诸葛亮\n错", press_enter=False)
    wait_until(lambda: ("诸葛亮", 40) in [row[:2] for row in table.rows])
    assert "left out: 2" in get_visible_text(page.form)

    click(page.form.apply_button)
    wait_until(lambda: len(driver.project.models) == 4)
    driver.finish_training()
    driver.search_word("孔明")
    assert driver.context.selection.word == "诸葛亮"
    assert list(get_listed_neighbours(driver.page.neighbours_view)) == ["HS 2", "NS 2"]

    driver.show_page("corpus")
    click(page.form.column_button)
    dialog = driver.wait_for_dialog(ColumnDialog)
    for name in ("正文", "note"):
        press_key(dialog.check_boxes[name], Key.Key_Space)
    click(dialog.accept_button)
    wait_until(lambda: table.rows[0][0] == "x")
    click(page.form.revert_button)
    wait_until(lambda: "诸葛亮" in text_browser.toPlainText())


def test_columns_are_chosen_before_training_and_rows_are_filtered(driver, tmp_path):
    input_path = tmp_path / "survey.csv"
    rows = [
        f"{year},The tea was {word} today.,Please open earlier.\n" for year, word in [(1990, "hot"), (2000, "cold")]
    ]
    input_path.write_text("year,liked,wish\n" + "".join(rows) * 20)
    driver.drop_files(input_path)
    dialog = driver.wait_for_dialog(ColumnDialog)
    assert dialog.selected_columns == ("liked",)
    assert dialog.table.item(2, 1).text() == "The tea was cold today."
    assert not driver.project.models
    press_key(dialog.check_boxes["liked"], Key.Key_Space)
    assert not dialog.accept_button.isEnabled()
    press_key(dialog.check_boxes["liked"], Key.Key_Space)
    press_key(dialog.check_boxes["wish"], Key.Key_Space)
    press_key(dialog, Key.Key_Return)
    wait_until(lambda: driver.project.models)
    assert driver.project.corpus.text_columns == ("liked", "wish")

    driver.finish_training()
    page = driver.show_page("corpus")
    type_text(page.form.filter_editor.line_edit, "year")
    assert "field=value" in page.form.filter_editor.hint_label.text()
    type_text(page.form.filter_editor.line_edit, "year=2000")
    driver.wait_until_idle()
    words = [row[0] for row in page.frequency_view.table.rows]
    assert "cold" in words
    assert "hot" not in words


def test_options_that_leave_no_text_can_be_undone_in_place(driver, create_corpus):
    page = show_corpus(driver, create_corpus("alpha\n" * 5))
    view = page.tokens_view
    select_first_characters(view.text_browser, 5)
    click(view.stop_word_button)
    driver.wait_until_idle()
    assert not view.is_content_shown
    assert not page.form.apply_button.isEnabled()
    click(view.placeholder_button)
    driver.wait_until_idle()
    assert view.is_content_shown
    assert not page.form.revert_button.isEnabled()


def test_frequency_table_exports_every_word(driver, create_corpus, tmp_path):
    text = generate_zipf_text(6000, word_count=5000)
    expected_words = set(text.split())
    view = show_corpus(driver, create_corpus(text)).frequency_view
    assert view.hint_label.text() == f"1,000 of {len(expected_words):,} words"
    output_path = tmp_path / "words.csv"
    driver.export_panel(view, "Save the table…", output_path)
    with output_path.open(encoding="utf-8-sig", newline="") as file:
        assert {row["word"] for row in csv.DictReader(file)} == expected_words


def test_theme_change_keeps_the_options_the_draft_and_the_search(driver, create_corpus):
    old_page = show_corpus(driver, create_corpus("Red apple\ngreen pear\n"))
    old_page.form.controls["keep_case"].setFocus()
    driver.press_key(Key.Key_Space)
    type_text(old_page.tokens_view.search_edit, "apple")
    select_combo_item(old_page.form.list_editor.list_combo_box, "Aliases")
    type_text(old_page.form.list_editor.text_edit, "unfinished", press_enter=False)
    driver.set_theme("dark")
    driver.wait_until_idle()
    page = driver.page
    assert page is not old_page
    assert page.form.controls["keep_case"].isChecked()
    assert page.form.list_editor.list_combo_box.value == "aliases"
    assert page.form.list_editor.text_edit.toPlainText() == "unfinished"
    assert page.tokens_view.search_edit.text() == "apple"
    assert page.tokens_view.text_browser.toPlainText().split() == ["Red", "apple"]
