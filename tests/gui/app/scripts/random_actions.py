"""Perform seeded random actions in the window, without waiting for their results, and fail on any error or hang.

Pages, controls and menu items are discovered at run time. All files are written in DIRECTORY.
The names of the visited pages are printed on exit.
"""

import argparse
import faulthandler
import os
import random
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QToolButton,
)

from support.corpora import generate_zipf_text
from support.qt import LEFT_BUTTON, click, drag, move_mouse, press_key, scroll_wheel, type_text, wait_until
from support.training import shorten_default_training
from support.window_driver import Key, run_app_with_script
from w2v_engine.corpus.samples import SAMPLES
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.models.navigation import PageName
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.widgets.tab_order import iterate_focusable_widgets

TEXTS = (
    "篮球",
    "茶, 咖啡, 北京",
    "w1 - w2 + w3",
    "w1 w2",
    "我 今天 __ 篮球",
    "",
    "<b>&",
    "coffee",
    "北京 茶",
    "2, 5",
    "zzz",
    "，",
)
NUMBERS = ("1", "2", "3", "10", "100", "0.01", "50")
KEYS = (
    Key.Key_Right,
    Key.Key_Left,
    Key.Key_Down,
    Key.Key_Up,
    Key.Key_Return,
    Key.Key_Home,
    Key.Key_Delete,
    Key.Key_Tab,
)
INPUT_FILES = {
    "words.txt": generate_zipf_text(60_000),
    "short.txt": "w1 w2 w3\nw2 w3\n",
    "one.txt": "好 好 好",
    "empty.txt": "",
    "table.csv": "id,text\n" + "1,我今天下午在北京打篮球\n2,他喝咖啡也喝茶\n" * 300,
    "vectors.vec": "3 2\nw1 1 0\nw2 0 1\n篮球 1 1\n",
    "broken.w2v": "PK",
}
SMALL_SAMPLES = ("sample:tutorial", "sample:news")
DELAYS_MS = (0, 0, 0, 5, 40)  # The longest exceeds the interval at which the window delivers job results.
VIEW_CHECK_INTERVAL = 150  # in actions
HANG_TIMEOUT_SECONDS = 90
ERROR_EXIT_CODE = 3


class RandomActionTester:
    def __init__(self, driver, input_directory, seed, action_count):
        self.driver = driver
        self.input_directory = input_directory
        self.rng = random.Random(seed)
        self.remaining_action_count = action_count
        self.actions_until_check = self.rng.randrange(VIEW_CHECK_INTERVAL)
        self.use_counts = Counter()
        self.visited_pages = set()

    def run_step(self):
        faulthandler.dump_traceback_later(HANG_TIMEOUT_SECONDS, exit=True)
        self.remaining_action_count -= 1
        self.actions_until_check -= 1
        if self.remaining_action_count < 0 and not QApplication.activeModalWidget():
            self.driver.window.close()  # A confirmation dialog gets a random answer too.
        elif self.actions_until_check < 0 and self.can_check_views():
            self.actions_until_check = VIEW_CHECK_INTERVAL
            self.check_views()
        else:
            self.perform_action()
        QTimer.singleShot(self.rng.choice(DELAYS_MS), self.run_step)

    def perform_action(self):
        dialog = QApplication.activeModalWidget()
        popup = QApplication.activePopupWidget()
        if dialog:
            self.answer_dialog(dialog)
        elif popup:
            if isinstance(popup, QMenu):
                self.trigger_menu_item(popup)
            popup.close()
        else:
            weight_by_action = {
                lambda: self.trigger_menu_item(self.driver.window.menu_bar): 7,
                lambda: self.driver.drop_files(self.choose_input_file()): 1,
                self.use_workspace: 92,
            }
            [action] = self.rng.choices(list(weight_by_action), list(weight_by_action.values()))
            action()

    def use_workspace(self):
        driver = self.driver
        if not driver.project.is_open:
            sample_button = driver.window.welcome_page.sample_buttons["sample:tutorial"]
            if sample_button.isEnabled():
                click(sample_button)
            return
        if not driver.workspace.isVisible():
            return  # It has just been rebuilt, and Qt shows it in the next event.
        self.visited_pages.add(driver.context.navigation.page)
        parents = (driver.page, driver.workspace.navigation_bar, driver.window.centralWidget())
        [parent] = self.rng.choices(parents, (70, 6, 24))
        controls = [control for control in iterate_focusable_widgets(parent) if control.isEnabled()]
        if controls:
            self.use_control(self.choose_control(controls))

    def choose_control(self, controls):
        """Prefer controls that have been used least, so that a short run reaches rarely visible ones."""
        keys = [get_control_key(control) for control in controls]
        weights = [1 / (1 + self.use_counts[key]) for key in keys]
        [index] = self.rng.choices(range(len(controls)), weights)
        self.use_counts[keys[index]] += 1
        return controls[index]

    def use_control(self, control):
        if isinstance(control, QPushButton | QToolButton) and control.menu():
            self.trigger_menu_item(control.menu())  # A click would block in the menu's event loop.
        elif isinstance(control, QAbstractButton):
            click(control)
        elif isinstance(control, QAbstractSpinBox):
            type_text(control, self.rng.choice(NUMBERS))
        elif isinstance(control, QLineEdit | QPlainTextEdit):
            type_text(control, self.rng.choice(TEXTS))
        elif isinstance(control, QComboBox):
            press_key(control, Key.Key_Home)
            for _ in range(self.rng.randrange(max(control.count(), 1))):
                press_key(control, Key.Key_Down)
        else:
            self.send_input_event(control)

    def send_input_event(self, control):
        surface = control.viewport() if isinstance(control, QAbstractScrollArea) else control
        points = [QPointF(self.rng.random() * surface.width(), self.rng.random() * surface.height()) for _ in range(4)]
        match self.rng.choice(("click", "drag", "scroll", "hover", "key")):
            case "click":
                QTest.mouseClick(surface, LEFT_BUTTON, pos=points[0].toPoint())
            case "drag":
                drag(surface, *points)
            case "scroll":
                scroll_wheel(surface, points[0], self.rng.randint(-5, 5))
            case "hover":
                move_mouse(surface, points[0])
            case "key":
                press_key(control, self.rng.choice(KEYS))

    def trigger_menu_item(self, menu):
        if isinstance(menu, QMenu):
            menu.aboutToShow.emit()
        actions = [action for action in menu.actions() if is_action_allowed(action)]
        if not actions:
            return
        action = self.rng.choice(actions)
        if action.menu():
            self.trigger_menu_item(action.menu())
        else:
            action.trigger()

    def answer_dialog(self, dialog):
        if isinstance(dialog, QFileDialog | QInputDialog) and self.rng.random() < 0.25:
            dialog.reject()
        elif isinstance(dialog, QFileDialog):
            self.accept_file_dialog(dialog)
        elif isinstance(dialog, QInputDialog):
            dialog.accept()
        else:
            buttons = [button for button in dialog.findChildren(QAbstractButton) if button.isVisible()]
            click(self.rng.choice([button for button in buttons if button.isEnabled()]))

    def accept_file_dialog(self, dialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            if self.rng.random() < 0.5:
                dialog.selectNameFilter(self.rng.choice(dialog.nameFilters()))
            path = self.input_directory / f"saved{self.rng.randrange(3)}"
        else:
            path = self.choose_input_file()
        file_name_edit = dialog.findChild(QLineEdit, "fileNameEdit")
        file_name_edit.setCompleter(None)
        type_text(file_name_edit, str(path), press_enter=False)
        # The overwrite prompt runs a nested event loop, so a timer answers it.
        prompt_timer = QTimer(interval=20)
        prompt_timer.timeout.connect(self.answer_message_box)
        prompt_timer.start()
        dialog.accept()
        prompt_timer.stop()

    def answer_message_box(self):
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QMessageBox):
            self.answer_dialog(dialog)

    def choose_input_file(self):
        return self.rng.choice(sorted(path for path in self.input_directory.iterdir() if path.is_file()))

    def can_check_views(self):
        if QApplication.activeModalWidget() or self.driver.context.files.is_busy:
            return False
        return self.driver.workspace.isVisible() and bool(self.driver.project.visible_models)

    def check_views(self):
        """Stop training, and check that the views agree with the models."""
        driver = self.driver
        context = driver.context
        previous_page = context.navigation.page
        context.training.stop()
        model = driver.project.visible_models[-1]
        word = model.vectors.words[0]
        context.selection.select(word)
        context.navigation.set_page(PageName.TRAIN)
        for panel in driver.page.panels:
            if panel.is_maximized:
                panel.maximize_button.click()

        wait_until(lambda: shows_top_cosines(driver.page.neighbours_view, model), 60)
        wait_until(lambda: word in driver.page.neighbours_view.title_label.text())
        assert set(driver.page.neighbours_view.rank_lists) <= set(driver.project.visible_models)
        assert tuple(driver.workspace.run_list.rows) == driver.project.models
        assert context.get_page_state(ExploreState).exploration.model in driver.project.models
        context.navigation.set_page(previous_page)


def get_control_key(control):
    """Identify a control across rebuilds of its page."""
    text = control.text() if isinstance(control, QAbstractButton) else ""
    return type(control).__name__, control.accessibleName(), text


def is_action_allowed(action):
    """Exclude Quit and the samples that take long to train."""
    if not action.isEnabled() or action.isSeparator() or action.shortcut().toString() == "Ctrl+Q":
        return False
    large_samples = [sample for name, sample in SAMPLES.items() if name not in SMALL_SAMPLES]
    return all(translate_message(sample.title) != action.text() for sample in large_samples)


def shows_top_cosines(neighbours_view, model):
    """Whether the view lists the brute-force cosines of the nearest neighbours of word 0."""
    rank_list = neighbours_view.rank_lists.get(model)
    if rank_list is None:
        return False
    matrix = model.vectors.matrix.astype(float)
    norms = np.maximum(np.linalg.norm(matrix, axis=1), 1e-30)
    cosines = matrix @ matrix[0] / norms / norms[0]
    expected_cosines = np.sort(cosines[1:])[::-1][:10]
    listed_cosines = [entry.value for entry in rank_list.entries]
    return len(listed_cosines) == len(expected_cosines) and np.allclose(listed_cosines, expected_cosines, atol=1e-3)


def exit_on_exception():
    """Extend the app's exception hook, which reports an error and continues."""
    report_exception = sys.excepthook

    def report_and_exit(*exception_info):
        report_exception(*exception_info)
        os._exit(ERROR_EXIT_CODE)

    sys.excepthook = report_and_exit


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, metavar="DIRECTORY")
    parser.add_argument("seed", type=int, metavar="SEED")
    parser.add_argument("action_count", type=int, metavar="ACTION_COUNT")
    arguments = parser.parse_args()
    directory = arguments.directory.resolve()
    os.environ["W2V_HOME"] = str(directory / "home")
    input_directory = directory / "files"
    input_directory.mkdir(parents=True, exist_ok=True)
    for name, content in INPUT_FILES.items():
        (input_directory / name).write_text(content, "utf-8")

    def start_tester(driver):
        exit_on_exception()
        tester = RandomActionTester(driver, input_directory, arguments.seed, arguments.action_count)
        QApplication.instance().aboutToQuit.connect(lambda: print(*sorted(tester.visited_pages)))
        tester.run_step()

    faulthandler.enable()
    shorten_default_training()
    run_app_with_script(start_tester)


if __name__ == "__main__":
    main()
