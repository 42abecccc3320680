"""The imports are deferred, so that widget tests do not load the engine."""

import contextlib
import gc
import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

_THREAD_JOIN_TIMEOUT_SECONDS = 5


@contextlib.contextmanager
def _check_for_leaks():
    """Fail if a thread or a visible window is left. As in the app, garbage is collected only on the GUI thread."""
    previous_threads = set(threading.enumerate())
    gc.disable()
    yield
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()
    gc.collect()
    for thread in set(threading.enumerate()) - previous_threads:
        if not thread.name.startswith("cosines"):  # That thread pool is permanent.
            thread.join(_THREAD_JOIN_TIMEOUT_SECONDS)
            assert not thread.is_alive()
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def app_home(tmp_path, monkeypatch):
    """Preferences, recent files and recovery files of one test."""
    home_directory = tmp_path / "home"
    monkeypatch.setenv("W2V_HOME", str(home_directory))
    return home_directory


@pytest.fixture(scope="session")
def configured_app(qapp):
    from w2v_gui.app.process import configure_application

    configure_application(qapp)
    return qapp


@pytest.fixture
def context(qtbot, app_home):
    """An AppContext without a window. `context.dialogs` is a Mock."""
    from unittest.mock import create_autospec

    from w2v_gui.controllers.context import AppContext
    from w2v_gui.controllers.dialog_service import DialogService

    with _check_for_leaks():
        app_context = AppContext(lambda _: create_autospec(DialogService, instance=True))
        yield app_context
        app_context.shut_down()


@pytest.fixture
def trained_context(context):
    """The tutorial sample with finished HS and NS runs, without a window."""
    from support.app_context import finish_training

    context.files.open_inputs("sample:tutorial")
    finish_training(context)
    return context


@pytest.fixture
def driver(configured_app, qtbot, app_home):
    """A WindowDriver for a new main window."""
    from support.window_driver import WindowDriver
    from w2v_gui.i18n.language import Language, apply_language
    from w2v_gui.window.main_window import MainWindow

    with _check_for_leaks():
        window = MainWindow()
        window.show()
        yield WindowDriver(window)
        window.context.shut_down()
        window.deleteLater()
        apply_language(configured_app, Language.ENGLISH)


@pytest.fixture
def trained_driver(driver):
    """The tutorial sample with finished HS and NS runs, on the Train page."""
    driver.open_sample("tutorial")
    driver.finish_training()
    return driver
