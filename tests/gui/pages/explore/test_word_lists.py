from support.explore import DRINKS, show_tab
from support.qt import CONTROL, click, type_text, wait_until
from support.window_driver import Key
from w2v_engine.storage.project_file import load_project
from w2v_engine.storage.word_list_files import read_word_lists


def test_list_is_grown_from_the_keyboard_exported_and_saved(driver, page, tmp_path):
    show_tab(driver, "word_lists")
    view = page.word_list_view
    word_lists = driver.context.word_lists
    assert not view.undo_button.isEnabled()
    type_text(view.word_edit, "茶 咖啡")
    assert view.word_edit.text() == ""
    for _ in range(6):
        driver.wait_until_idle()
        suggestion = view.suggestion_table.rows[0][0]
        assert suggestion in view.example_label.text()
        driver.press_key(Key.Key_Right if suggestion in DRINKS else Key.Key_Left)
    assert set(word_lists.current.accepted) == DRINKS
    assert len(word_lists.current.rejected) == 2
    driver.press_key(Key.Key_Z, CONTROL)
    assert len(word_lists.current.rejected) == 1

    driver.export_panel(view, "Save the table…", tmp_path / "lists.xlsx")
    assert tuple(read_word_lists(tmp_path / "lists.xlsx")) == word_lists.lists
    click(view.import_button)
    driver.enter_file_path(tmp_path / "lists.xlsx")
    wait_until(lambda: len(word_lists.lists) == 2)

    driver.save_project_as(tmp_path / "project.w2v")
    wait_until(lambda: not driver.project.is_modified)
    saved_lists = load_project(tmp_path / "project.w2v").word_lists
    assert [word_list.name for word_list in saved_lists] == ["茶", "茶 2"]
    click(view.remove_button)
    assert driver.project.is_modified
    click(view.undo_button)
    assert len(word_lists.lists) == 2
