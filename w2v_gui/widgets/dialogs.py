"""Window-modal dialogs that return immediately and report through callbacks, so the views keep updating."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QLabel, QMessageBox, QWidget

_WINDOW_TITLE = "Word2Vec Explorer"
_DECIMALS = 6
_MAX_INT32 = 2**31 - 1
_RESERVED_FILE_NAME_CHARACTERS = re.compile(r'[/\\:*?"<>|]')


class DialogLauncher:
    """No callback is called for a dialog that is cancelled."""

    def __init__(self, parent: QWidget, get_directory: Callable[[], str]) -> None:
        """`get_directory` returns the initial directory of file dialogs."""
        self._parent = parent
        self._get_directory = get_directory

    def ask_open_paths(
        self,
        title: str,
        on_accept: Callable[[list[str]], object],
        file_mode: QFileDialog.FileMode = QFileDialog.FileMode.ExistingFiles,
    ) -> None:
        dialog = QFileDialog(self._parent, title, self._get_directory())
        dialog.setFileMode(file_mode)
        dialog.filesSelected.connect(on_accept)
        open_dialog(dialog)

    def ask_save_path(
        self, title: str, stem: str, suffix_by_filter: Mapping[str, str], on_accept: Callable[[Path], object]
    ) -> None:
        """Propose `stem` with the suffix of the first name filter."""
        default_suffix = next(iter(suffix_by_filter.values()))
        dialog = QFileDialog(self._parent, title, self._get_directory())
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(suffix_by_filter))
        dialog.setDefaultSuffix(default_suffix)
        dialog.filterSelected.connect(lambda name_filter: dialog.setDefaultSuffix(suffix_by_filter[name_filter]))
        dialog.selectFile(_RESERVED_FILE_NAME_CHARACTERS.sub(" ", stem) + default_suffix)
        dialog.fileSelected.connect(lambda path: on_accept(Path(path)))
        open_dialog(dialog)

    def ask_question(self, text: str, callbacks: Mapping[QMessageBox.StandardButton, Callable[[], object]]) -> None:
        """Offer Cancel and the buttons in `callbacks`, the first of which is the default."""
        dialog = QMessageBox(
            QMessageBox.Icon.Question, _WINDOW_TITLE, "", QMessageBox.StandardButton.Cancel, self._parent
        )
        dialog.setTextFormat(Qt.TextFormat.PlainText)
        dialog.setText(text)
        for button in callbacks:
            dialog.addButton(button)
        dialog.setDefaultButton(next(iter(callbacks)))

        def run_callback(result_code: int) -> None:
            callback = callbacks.get(QMessageBox.StandardButton(result_code))
            if callback is not None:
                callback()

        dialog.finished.connect(run_callback)
        open_dialog(dialog)

    def ask_integer(self, prompt: str, initial_value: int, maximum: int, on_accept: Callable[[int], object]) -> None:
        """Accept a value in 1..`maximum`."""
        dialog = QInputDialog(self._parent)
        dialog.setIntRange(1, min(maximum, _MAX_INT32))
        dialog.setIntValue(min(initial_value, dialog.intMaximum()))
        dialog.intValueSelected.connect(on_accept)
        _open_input_dialog(dialog, prompt)

    def ask_decimal(
        self, prompt: str, initial_value: float, limits: tuple[float, float], on_accept: Callable[[float], object]
    ) -> None:
        dialog = QInputDialog(self._parent)
        dialog.setDoubleDecimals(_DECIMALS)
        dialog.setDoubleRange(*limits)
        dialog.setDoubleStep(initial_value / 10)
        dialog.setDoubleValue(initial_value)
        dialog.doubleValueSelected.connect(on_accept)
        _open_input_dialog(dialog, prompt)

    def ask_text(self, prompt: str, initial_text: str, on_accept: Callable[[str], object]) -> None:
        dialog = QInputDialog(self._parent)
        dialog.setTextValue(initial_text)
        dialog.textValueSelected.connect(on_accept)
        _open_input_dialog(dialog, prompt)

    def ask_choice(self, prompt: str, choices: Sequence[str], on_accept: Callable[[str], object]) -> None:
        dialog = QInputDialog(self._parent)
        dialog.setComboBoxItems(choices)
        dialog.textValueSelected.connect(on_accept)
        _open_input_dialog(dialog, prompt)


def _open_input_dialog(dialog: QInputDialog, prompt: str) -> None:
    dialog.setWindowTitle(_WINDOW_TITLE)
    dialog.setLabelText(prompt.replace("&", "&&"))  # A single & marks a mnemonic.
    for label in dialog.findChildren(QLabel):
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setWordWrap(True)
        label.setMinimumWidth(380)
    open_dialog(dialog)


def open_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
