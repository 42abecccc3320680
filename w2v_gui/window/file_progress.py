"""The progress of opening or saving a file, with a Cancel button."""

from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from w2v_gui.controllers.files import FileController
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.labels import ElidedLabel
from w2v_gui.widgets.layouts import create_row


class FileProgressOverlay(QFrame):
    """Covers the top of its parent. Inserting it into the layout would resize and redraw every view."""

    def __init__(self, files: FileController, parent: QWidget) -> None:
        super().__init__(parent)
        set_style_role(self, StyleRole.TOOLBAR)
        self._files = files
        self.description_label = ElidedLabel()
        self.progress_bar = QProgressBar()
        self.progress_bar.setTextVisible(False)
        self.cancel_button = create_button(self.tr("Cancel"), files.cancel)
        widgets = (self.description_label, self.progress_bar, self.cancel_button)
        layout = create_row(*widgets, margins=(14, 6, 10, 6), spacing=14, parent=self)
        layout.setStretchFactor(self.progress_bar, 1)
        files.busy_changed.connect(self._show_status)
        files.progress_changed.connect(self._show_status)
        self._show_status()

    def _show_status(self) -> None:
        self.description_label.setText(self._files.description)
        self.progress_bar.setValue(round(100 * self._files.fraction_done))
        self.setVisible(self._files.is_busy)
