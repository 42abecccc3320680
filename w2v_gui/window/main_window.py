"""The main window, which owns the `AppContext` and rebuilds its views for another theme or language."""

from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from w2v_gui.controllers.context import AppContext
from w2v_gui.i18n.language import apply_language, get_language
from w2v_gui.pages.welcome.page import WelcomePage
from w2v_gui.style.theme import apply_theme, get_theme
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.tab_order import update_tab_order
from w2v_gui.window.banner import NotificationBanner
from w2v_gui.window.dialog_service import WindowDialogService
from w2v_gui.window.file_progress import FileProgressOverlay
from w2v_gui.window.geometry import restore_window_geometry, save_window_geometry
from w2v_gui.window.menu_bar import MenuBar
from w2v_gui.window.project_commands import ProjectCommands
from w2v_gui.window.training_commands import TrainingCommands
from w2v_gui.window.workspace import Workspace

_REBUILD_RETRY_MS = 30
_HISTORY_STEP_BY_BUTTON = {Qt.MouseButton.BackButton: -1, Qt.MouseButton.ForwardButton: 1}


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.context = AppContext(partial(WindowDialogService, self))
        dialogs = cast(WindowDialogService, self.context.dialogs)
        self.project_commands = ProjectCommands(self.context, dialogs)
        self.training_commands = TrainingCommands(self.context, dialogs)
        self._is_close_confirmed = False
        self._has_scheduled_lookups = False
        self._rebuild_timer = QTimer(self, singleShot=True, interval=_REBUILD_RETRY_MS)
        self._rebuild_timer.timeout.connect(self._rebuild_views)
        self.setAcceptDrops(True)
        self._build_views()
        self._update_title()
        restore_window_geometry(self)

        project = self.context.project
        for signal in (project.path_changed, project.models_changed, project.corpus_changed, project.modified_changed):
            signal.connect(self._update_title)
        project.open_changed.connect(self._update_visible_page)
        self.context.files.busy_changed.connect(self._update_enabled_widgets)
        self.context.appearance.changed.connect(self._rebuild_timer.start)
        self.context.corpus_locator.lookups_scheduled.connect(self._start_lookups_after_paint)

    @property
    def is_appearance_applied(self) -> bool:
        appearance = self.context.appearance
        return get_theme() is appearance.theme and get_language() == appearance.language

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._has_scheduled_lookups:
            self._has_scheduled_lookups = False
            # The child widgets are painted after this method returns, and before the timer fires.
            QTimer.singleShot(0, self, self.context.corpus_locator.start_lookups)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resize_overlay()

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        update_tab_order(self)
        return super().focusNextPrevChild(is_forward)

    def closeEvent(self, event: QCloseEvent) -> None:
        is_confirmed = self._is_close_confirmed
        self._is_close_confirmed = False
        write_queue = self.context.scheduler.write_queue
        if write_queue.is_busy:
            event.ignore()
            write_queue.call_when_idle(self._schedule_close)
        elif self.context.project.is_modified and not is_confirmed:
            event.ignore()
            self.project_commands.confirm_close(self._schedule_confirmed_close)
        else:
            save_window_geometry(self)
            self.context.timer.stop()
            self.context.training.stop()
            self.context.recovery.discard_copy()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _get_local_paths(event) and not self.context.files.is_reading:
            event.acceptProposedAction()
            self.welcome_page.set_drag_active(True)

    def dragLeaveEvent(self, event: QEvent) -> None:
        self.welcome_page.set_drag_active(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self.welcome_page.set_drag_active(False)
        self.project_commands.open_inputs(*_get_local_paths(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        step = _HISTORY_STEP_BY_BUTTON.get(event.button())
        if step is not None:
            self.context.selection.move_in_history(step)

    def _build_views(self) -> None:
        """Views read their text and colors when they are constructed."""
        context = self.context
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_language(app, context.appearance.language)
        apply_theme(app, context.appearance.theme)

        self.welcome_page = WelcomePage()
        self.welcome_page.open_requested.connect(self.project_commands.open_inputs)
        self.welcome_page.browse_requested.connect(self.project_commands.browse_files)
        self.welcome_page.lessons_requested.connect(self.project_commands.open_lessons)
        self.workspace = Workspace(context, self.training_commands)
        self.menu_bar = MenuBar(context, self.project_commands, self.training_commands, self.workspace)
        self.setMenuBar(self.menu_bar)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome_page)
        self._stack.addWidget(self.workspace)

        central_widget = QWidget()
        self.banner = NotificationBanner(context.notifications, central_widget)
        layout = create_column(self.banner, self._stack, spacing=0, parent=central_widget)
        layout.setStretchFactor(self._stack, 1)
        self.file_progress = FileProgressOverlay(context.files, central_widget)
        self._update_visible_page()
        self.setCentralWidget(central_widget)
        self._resize_overlay()

    def _rebuild_views(self) -> None:
        if self.is_appearance_applied:
            return
        # The callback of an open dialog or of a file job may refer to a view.
        if self.context.files.is_busy or QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._rebuild_timer.start()
            return
        previous_widget = self.takeCentralWidget()
        assert previous_widget is not None
        previous_widget.deleteLater()
        self._build_views()

    def _resize_overlay(self) -> None:
        self.file_progress.resize(self.width(), self.file_progress.sizeHint().height())

    def _update_visible_page(self) -> None:
        if self.context.project.is_open:
            self._stack.setCurrentWidget(self.workspace)
        else:
            self._stack.setCurrentWidget(self.welcome_page)

    def _update_enabled_widgets(self) -> None:
        for widget in (self.welcome_page, self.workspace.training_toolbar, self.workspace.run_list):
            widget.setEnabled(not self.context.files.is_busy)

    def _update_title(self) -> None:
        project = self.context.project
        name = project.path.name if project.path else project.default_file_stem
        self.setWindowTitle(f"{name}[*] – Word2Vec Explorer" if name else "Word2Vec Explorer[*]")
        self.setWindowModified(project.is_modified)

    def _start_lookups_after_paint(self) -> None:
        self._has_scheduled_lookups = True
        self.update()

    def _schedule_close(self) -> None:
        QTimer.singleShot(0, self, self.close)

    def _schedule_confirmed_close(self) -> None:
        self._is_close_confirmed = True
        self._schedule_close()


def _get_local_paths(event: QDropEvent) -> list[str]:
    return [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
