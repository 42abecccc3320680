"""Copies or saves the picture or table of any panel."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from w2v_engine.progress import Progress
from w2v_engine.workflows.exports import export_picture, export_table, format_clipboard_text
from w2v_engine.workflows.sources import ProtectedSources
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.widgets.dialogs import open_dialog
from w2v_gui.widgets.image_export import Figure, FigureFormat, render_pictures
from w2v_gui.widgets.panel import Panel, RowLoader
from w2v_gui.widgets.table import DataTable
from w2v_gui.window.figure_caption import build_caption
from w2v_gui.window.figure_dialog import FigureDialog


class PanelExporter(QObject):
    def __init__(self, scheduler: JobScheduler, dialogs: DialogService, parent: QObject) -> None:
        super().__init__(parent)
        self._dialogs = dialogs
        self._copy_runner = scheduler.create_runner(owner=self)
        self._figure_format = FigureFormat()  # as last exported
        self._picture_suffix = ".png"

    def attach_panels(self, parent: QWidget) -> None:
        """Handle the export button of each panel in `parent`, and the copy shortcut of each table."""
        for panel in parent.findChildren(Panel):
            panel.export_requested.connect(self._show_export_menu)
        for table in parent.findChildren(DataTable):
            table.copy_requested.connect(self._copy_selected_rows)

    def _show_export_menu(self) -> None:
        panel = self.sender()
        assert isinstance(panel, Panel)
        name = panel.title_label.text()
        load_rows = panel.create_row_loader()
        load_coordinates = panel.create_coordinate_loader()
        menu = QMenu(panel)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if panel.picture_widget:
            menu.addAction(self.tr("Save the picture…"), partial(self._open_figure_dialog, panel))
        if load_coordinates:
            save_coordinates = partial(self._save_table, load_coordinates, self.tr("{0} coordinates").format(name))
            menu.addAction(self.tr("Save the coordinates…"), save_coordinates)
        if load_rows:
            menu.addAction(self.tr("Copy the table"), partial(self._copy_table, load_rows))
            menu.addAction(self.tr("Save the table…"), partial(self._save_table, load_rows, name))
        button = panel.export_button
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _copy_selected_rows(self) -> None:
        table = self.sender()
        assert isinstance(table, DataTable)
        rows = table.prepend_header(table.selected_rows or table.rows)
        QApplication.clipboard().setText(format_clipboard_text(rows))

    def _copy_table(self, load_rows: RowLoader) -> None:
        self._copy_runner.submit(
            lambda progress: format_clipboard_text(load_rows(progress)), QApplication.clipboard().setText
        )

    def _save_table(self, load_rows: RowLoader, name: str) -> None:
        def write_table(path: Path, sources: ProtectedSources, progress: Progress) -> None:
            export_table(path, load_rows(progress), sources)

        self._dialogs.export_file(name, self._dialogs.get_table_file_types(), write_table)

    def _open_figure_dialog(self, panel: Panel) -> None:
        if panel.picture_widget is None:  # The panel can change while its menu is open.
            return
        name = panel.title_label.text()
        figure = Figure(panel.picture_widget, name, build_caption(panel))
        dialog = FigureDialog(figure, self._figure_format, self._picture_suffix, panel)
        dialog.accepted.connect(partial(self._save_picture, dialog, name))
        open_dialog(dialog)

    def _save_picture(self, dialog: FigureDialog, name: str) -> None:
        self._figure_format = dialog.figure_format
        self._picture_suffix = dialog.format_control.value
        # All formats are rendered now, because the file dialog can still change the suffix.
        picture_by_suffix = render_pictures(dialog.figure, self._figure_format)

        def write_picture(path: Path, sources: ProtectedSources, progress: Progress) -> None:
            export_picture(path, picture_by_suffix[path.suffix.lower()], sources)

        filter_by_suffix = {
            ".png": self.tr("PNG picture (*.png)"),
            ".svg": self.tr("SVG drawing (*.svg)"),
            ".pdf": self.tr("PDF document (*.pdf)"),
        }
        file_types = {filter_by_suffix[suffix]: suffix for suffix in (self._picture_suffix, *filter_by_suffix)}
        self._dialogs.export_file(name, file_types, write_picture)
