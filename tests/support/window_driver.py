"""Operates the main window through mouse and keyboard events."""

import os
import sys
import traceback

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QInputDialog, QMenu, QMessageBox, QSpinBox

from support import qt
from support.app_context import finish_training, has_pending_corpora, record_signals
from support.qt import CONTROL, NO_MODIFIER, click, press_key, process_events, type_text, wait_until
from support.train_page import get_listed_neighbours
from w2v_gui.models.navigation import PageName
from w2v_gui.views.async_view import AsyncView
from w2v_gui.window.figure_dialog import FigureDialog

Key = Qt.Key
StandardButton = QMessageBox.StandardButton
_FILE_MENU_INDEX = 0
_EXPORT_MENU_INDEX = 7
_VIEW_MENU_INDEX = 3
_THEME_MENU_INDEX = len(PageName)
_LANGUAGE_MENU_INDEX = _THEME_MENU_INDEX + 1
_MAX_LAYOUT_DEPTH = 20
_SCRIPT_FAILURE_EXIT_CODE = 3


class WindowDriver:
    def __init__(self, window):
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        self.window = window
        self.context = window.context
        self.project = window.context.project
        window.resize(1366, 768)
        self.activate_window()

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def page(self):
        """The current page. A theme or language change replaces it."""
        return self.workspace.current_page

    @property
    def banner_text(self):
        banner = self.window.banner
        return banner.message_label.text() if banner.isVisible() else ""

    def get_listed_neighbours(self):
        """Return the words that the Train page lists, by model name."""
        return get_listed_neighbours(self.workspace.pages[PageName.TRAIN].neighbours_view)

    def is_idle(self):
        if self.context.scheduler.is_busy or has_pending_corpora(self.context):
            return False
        return all(view.is_up_to_date for view in self.window.findChildren(AsyncView) if view.isVisible())

    def wait_until_idle(self):
        """Wait until no job is running and all visible views are up to date. Training must be paused or over."""
        process_events()
        wait_until(self.is_idle)
        for _ in range(_MAX_LAYOUT_DEPTH):  # A layout request climbs one parent in each pass.
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def wait_for_timer_ticks(self, tick_count):
        """Let the app deliver results `tick_count` times, before asserting that something has not happened."""
        with record_signals(self.context.timer, "timeout") as signal_names:
            wait_until(lambda: len(signal_names) >= tick_count)

    def activate_window(self):
        qt.activate_window(self.window)

    def press_key(self, key, modifiers=NO_MODIFIER):
        self.activate_window()
        press_key(QApplication.focusWidget() or self.window, key, modifiers)

    def click_menu_item(self, *indices):
        """Follow `indices` from the menu bar, skipping separators. They are the same in every language."""
        menu = self.window.menu_bar
        for index in indices:
            wait_until(menu.isVisible)
            actions = [action for action in menu.actions() if not action.isSeparator()]
            click(menu, menu.actionGeometry(actions[index]).center())
            menu = actions[index].menu()

    def set_theme(self, preference):
        """`preference` is "", "light" or "dark"."""
        self._select_appearance(_THEME_MENU_INDEX, ("", "light", "dark").index(preference))

    def set_language(self, preference):
        """`preference` is "", "en" or "zh"."""
        self._select_appearance(_LANGUAGE_MENU_INDEX, ("", "en", "zh").index(preference))

    def show_page(self, name):
        """Click the navigation button, and return the page. It waits for the views unless training is running."""
        click(self.workspace.navigation_bar.buttons[PageName(name)])
        if not self.context.training.is_running:
            self.wait_until_idle()
        return self.page

    def open_sample(self, name):
        click(self.window.welcome_page.sample_buttons[f"sample:{name}"])
        wait_until(lambda: self.context.training.active_runs)

    def drop_files(self, *paths):
        qt.drop_files(self.window, *paths)

    def open_project(self, path):
        """Drop a .w2v file on the window, and wait for the lookup of its corpora."""
        self.drop_files(path)
        wait_until(lambda: self.project.path == path and not self.context.files.is_busy)
        wait_until(lambda: not has_pending_corpora(self.context))

    def save_project_as(self, path):
        """Queue the save, without waiting for it."""
        self.press_key(Key.Key_S, CONTROL | Qt.KeyboardModifier.ShiftModifier)
        self.enter_file_path(path)

    def export_vectors(self, path, model_index=0):
        """Queue the export, without waiting for it."""
        self.activate_window()
        self.click_menu_item(_FILE_MENU_INDEX, _EXPORT_MENU_INDEX, model_index)
        self.enter_file_path(path)

    def finish_training(self):
        finish_training(self.context)
        self.wait_until_idle()

    def search_word(self, word):
        self.press_key(Key.Key_F, CONTROL)
        type_text(QApplication.focusWidget(), word)
        if not self.context.training.is_running:
            self.wait_until_idle()

    def wait_for_dialog(self, dialog_class):
        return qt.wait_for_dialog(self.window, dialog_class)

    def answer_question(self, standard_button):
        click(self.wait_for_dialog(QMessageBox).button(standard_button))

    def enter_dialog_value(self, value):
        """Accept an input dialog with an integer, or with the text of a choice."""
        dialog = self.wait_for_dialog(QInputDialog)
        if isinstance(value, int):
            type_text(dialog.findChild(QSpinBox), str(value), press_enter=False)
        else:
            qt.select_combo_item(dialog.findChild(QComboBox), value)
        press_key(dialog, Key.Key_Return)

    def enter_file_path(self, path):
        qt.enter_file_path(self.window, path)

    def enter_existing_file_path(self, path):
        """Accept a save dialog with `path`, and confirm its overwrite prompt, which runs a nested event loop."""
        self.wait_for_dialog(QFileDialog)
        timer = QTimer(interval=20)

        def confirm_overwrite():
            message_box = QApplication.activeModalWidget()
            if isinstance(message_box, QMessageBox):
                timer.stop()
                click(message_box.button(StandardButton.Yes))

        timer.timeout.connect(confirm_overwrite)
        timer.start()
        self.enter_file_path(path)
        timer.stop()

    def export_panel(self, panel, action_text, path=None):
        """Click `action_text` in the export menu of `panel`. With `path`, wait until that file is written."""
        click(panel.export_button)
        menu = self.wait_for_dialog(QMenu)
        action = next(action for action in menu.actions() if action.text() == action_text)
        click(menu, menu.actionGeometry(action).center())
        if action_text == "Save the picture…":
            click(self.wait_for_dialog(FigureDialog).save_button)
        if path:
            self.enter_file_path(path)
            wait_until(lambda: path.exists() and not self.context.files.is_busy)

    def save_screenshot(self, name):
        qt.save_screenshot(self.window, name)

    def _select_appearance(self, menu_index, item_index):
        self.click_menu_item(_VIEW_MENU_INDEX, menu_index, item_index)
        wait_until(lambda: self.window.is_appearance_applied and self.window.menu_bar.isVisible())
        process_events()  # This lays out the new menu bar.


def run_app_with_script(script, *inputs):
    """Run the app in this process as w2v-gui does, call `script(driver)` in its event loop, and exit."""
    from w2v_gui.app.process import run_application

    def run_script(window):
        try:
            script(WindowDriver(window))
        except BaseException:
            traceback.print_exc()
            os._exit(_SCRIPT_FAILURE_EXIT_CODE)

    sys.exit(run_application(inputs, lambda window: QTimer.singleShot(0, lambda: run_script(window))))
