import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QInputDialog,
    QMessageBox,
    QSpinBox,
    QWidget,
)

from support.qt import (
    click,
    confirm_replacement,
    enter_file_path,
    press_key,
    select_combo_item,
    show_widget,
    type_text,
    wait_for_dialog,
)
from w2v_gui.widgets.dialogs import DialogLauncher


@pytest.fixture
def window(qtbot):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    return show_widget(qtbot, QWidget())


@pytest.fixture
def launcher(window, tmp_path):
    return DialogLauncher(window, lambda: str(tmp_path))


@pytest.mark.parametrize(("button_name", "expected"), [("Yes", ["yes"]), ("Cancel", [])])
def test_question_runs_the_callback_of_the_clicked_button(window, launcher, button_name, expected):
    calls = []
    launcher.ask_question("Remove?", {QMessageBox.StandardButton.Yes: lambda: calls.append("yes")})
    click(wait_for_dialog(window, QMessageBox).button(QMessageBox.StandardButton[button_name]))
    assert calls == expected


def test_integer_dialog_accepts_a_maximum_beyond_int32(window, launcher):
    values = []
    launcher.ask_integer("Words:", 10**12, 10**12, values.append)
    dialog = wait_for_dialog(window, QInputDialog)
    type_text(dialog.findChild(QSpinBox), "12", press_enter=False)
    press_key(dialog, Qt.Key.Key_Return)
    assert values == [12]


def test_choice_dialog_reports_the_selected_item(window, launcher):
    values = []
    launcher.ask_choice("Encoding:", ["utf-8", "big5"], values.append)
    dialog = wait_for_dialog(window, QInputDialog)
    select_combo_item(dialog.findChild(QComboBox), "big5")
    press_key(dialog, Qt.Key.Key_Return)
    assert values == ["big5"]


def test_save_dialog_sanitizes_the_stem_and_appends_the_suffix(window, launcher, tmp_path):
    paths = []
    launcher.ask_save_path("Save", "a/b", {"CSV (*.csv)": ".csv"}, paths.append)
    assert wait_for_dialog(window, QFileDialog).selectedFiles() == [(tmp_path / "a b.csv").as_posix()]
    enter_file_path(window, tmp_path / "result")
    assert paths == [tmp_path / "result.csv"]


def test_decimal_dialog_keeps_small_values(window, launcher):
    values = []
    launcher.ask_decimal("Rate:", 0.025, (0, 1), values.append)
    dialog = wait_for_dialog(window, QInputDialog)
    type_text(dialog.findChild(QDoubleSpinBox), "0.00005", press_enter=False)
    press_key(dialog, Qt.Key.Key_Return)
    assert values == [0.00005]


def test_save_dialog_accepts_an_existing_file_after_confirmation(window, launcher, tmp_path):
    paths = []
    existing_path = tmp_path / "result.csv"
    existing_path.touch()
    launcher.ask_save_path("Save", "result", {"CSV (*.csv)": ".csv"}, paths.append)
    with confirm_replacement():
        enter_file_path(window, existing_path)
    assert paths == [existing_path]
