"""Checks that apply to every page, section and lesson of the window."""

import gc
import re
import threading
import weakref

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QPlainTextEdit, QWidget

import translate
from support.connections import count_connections
from support.page_tour import PageTour
from support.qt import get_color_mask, wait_until
from w2v_gui.style.theme import DARK_THEME, LIGHT_THEME
from w2v_gui.views.async_view import AsyncView
from w2v_gui.widgets.labels import ElidedLabel
from w2v_gui.widgets.tab_order import iterate_focusable_widgets
from w2v_gui.widgets.table import DataTable

CHINESE_CHARACTER = re.compile("[一-鿿：]")
ENGLISH_PHRASE = re.compile("[a-z]+ [a-z]+ [a-z]+ [a-z]+ [a-z]+")
HEIGHT_TOLERANCE_PIXELS = 2
WIDTH_TOLERANCE_PIXELS = 8


@pytest.fixture
def tour(driver):
    return PageTour(driver, "tutorial", "篮球", "茶 - 杯 + 碗")


def get_interface_texts(widget):
    texts = [widget.toolTip(), widget.accessibleName()]
    if isinstance(widget, QLabel | QAbstractButton):
        texts.append(widget.text())
    elif isinstance(widget, QLineEdit | QPlainTextEdit):
        texts.append(widget.placeholderText())
    elif isinstance(widget, QComboBox):
        texts += [widget.itemText(index) for index in range(widget.count())]
    elif isinstance(widget, DataTable):
        texts += [column.title for column in widget.columns]
    return [re.sub("</?qt>", "", text) for text in texts]


def is_clipped(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + HEIGHT_TOLERANCE_PIXELS
    if isinstance(widget, ElidedLabel) or not isinstance(widget, QLabel | QAbstractButton):
        return False
    return bool(widget.text()) and widget.sizeHint().width() > widget.width() + WIDTH_TOLERANCE_PIXELS


def is_english(text, source_strings):
    if CHINESE_CHARACTER.search(text):
        return False
    return text in source_strings or bool(ENGLISH_PHRASE.search(text))


def find_accessibility_problems(window):
    for control in iterate_focusable_widgets(window.centralWidget()):
        has_button_text = isinstance(control, QAbstractButton) and control.text()
        if not control.accessibleName() and not has_button_text:
            yield f"no accessible name: {type(control).__name__}"
        is_editor = isinstance(control, QLineEdit | QPlainTextEdit)
        if is_editor and not control.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            yield f"no input method: {control.accessibleName()}"


def find_text_problems(window, language, source_strings):
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        if is_clipped(widget):
            yield f"clipped: {widget.text()}"
        if language != "en":
            for text in get_interface_texts(widget):
                if is_english(text, source_strings):
                    yield f"untranslated: {text}"


@pytest.mark.parametrize(
    ("theme_name", "theme", "language"), [("light", LIGHT_THEME, "en"), ("dark", DARK_THEME, "zh")], ids=["en", "zh"]
)
def test_every_page_fits_and_is_labelled_and_translated(driver, tour, theme_name, theme, language):
    driver.set_theme(theme_name)
    driver.set_language(language)
    window = driver.window
    source_strings = {entry.source for entry in translate.read_catalog(translate.CATALOG_PATH)}
    first_stop_by_problem = {}
    for stop_name in tour.iterate_stops():
        assert window.size().toTuple() == (1366, 768), stop_name
        assert get_color_mask(window, theme.panel).mean() > 0.15, stop_name
        for problem in (*find_text_problems(window, language, source_strings), *find_accessibility_problems(window)):
            first_stop_by_problem.setdefault(problem, stop_name)
    assert first_stop_by_problem == {}


def count_views():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return sum(isinstance(widget, AsyncView) for widget in QApplication.allWidgets())


def test_appearance_change_after_using_every_page_leaves_no_connection_error_or_thread(driver, tour, qtlog):
    """pytest-qt fails the test if a slot raises, as one does when it refers to a deleted widget."""
    initial_threads = set(threading.enumerate())

    def has_worker_threads():
        new_threads = set(threading.enumerate()) - initial_threads
        return any(not thread.name.startswith("cosines") for thread in new_threads)  # That thread pool is permanent.

    expected_stop_names = list(tour.iterate_stops())
    expected_view_count = count_views()
    expected_connection_counts = count_connections(driver.context)
    assert expected_connection_counts["LessonModel", "changed()"] > 0
    driver.set_theme("dark")
    driver.set_language("zh")
    assert ["welcome", *tour.iterate_page_stops()] == expected_stop_names
    assert count_views() == expected_view_count
    assert count_connections(driver.context) == expected_connection_counts
    wait_until(lambda: not has_worker_threads())

    weights = weakref.WeakSet(run.weights for run in driver.project.runs)
    assert len(weights) == 4

    def are_weights_freed():
        gc.collect()
        return not weights

    # Closing makes most models emit their signals. Qt deletes the pages only when control returns to an event loop.
    QTimer.singleShot(0, driver.project.replace)
    wait_until(are_weights_freed, timeout_seconds=10)
    wait_until(lambda: not has_worker_threads())
    messages = [record.message for record in qtlog.records]
    assert [message for message in messages if "This plugin does not support" not in message] == []
