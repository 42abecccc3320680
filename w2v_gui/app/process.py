"""Configures the process for a responsive GUI thread and a clean exit, and runs the event loop."""

import gc
import signal
import sys
from collections.abc import Callable
from itertools import cycle

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication
from threadpoolctl import threadpool_limits

from w2v_gui.app.error_log import install_exception_hook
from w2v_gui.app.warm_up import warm_up_engine
from w2v_gui.style.fonts import install_fonts
from w2v_gui.style.icons import load_app_icon
from w2v_gui.window.main_window import MainWindow

_GIL_SWITCH_INTERVAL_SECONDS = 0.0001  # the longest that the GUI thread waits for the GIL
_GC_CHECK_INTERVAL_MS = 33
_GC_ALLOCATION_THRESHOLD = 2000
_GC_GENERATION_SCHEDULE = ([0] * 5 + [1]) * 20 + [2]  # Older generations are collected less often.


def configure_application(app: QApplication) -> None:
    app.setApplicationName("Word2Vec Explorer")
    app.setWindowIcon(load_app_icon())
    install_fonts(app)
    app.setStyle("Fusion")


def run_application(inputs: tuple[str, ...], on_shown: Callable[[MainWindow], object] | None = None) -> int:
    """Show the window, open `inputs`, and return the exit code once the window is closed and all workers have ended."""
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    configure_application(app)
    sys.setswitchinterval(_GIL_SWITCH_INTERVAL_SECONDS)
    threadpool_limits(1)  # BLAS threads would compete with the trainers for the cores.
    _move_garbage_collection_to_gui_thread(app)

    window = MainWindow()
    context = window.context
    install_exception_hook(context.notifications)
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window, window.close))
    window.show()
    app.processEvents()

    window.workspace.show_current_page()  # Built behind the welcome page, so that the first corpus opens sooner.
    context.scheduler.create_runner().submit(warm_up_engine, lambda _: gc.freeze())
    if inputs:
        context.files.open_inputs(*inputs)
    window.project_commands.offer_recovery()
    if on_shown:
        on_shown(window)
    exit_code = app.exec()
    context.shut_down()
    return exit_code


def _move_garbage_collection_to_gui_thread(parent: QObject) -> None:
    """Automatic collection can run on any thread, and would then destroy Qt objects on a worker."""
    gc.disable()
    gc.freeze()
    generations = cycle(_GC_GENERATION_SCHEDULE)

    def collect_garbage() -> None:
        if gc.get_count()[0] > _GC_ALLOCATION_THRESHOLD:
            gc.collect(next(generations))

    timer = QTimer(parent, interval=_GC_CHECK_INTERVAL_MS)
    timer.timeout.connect(collect_garbage)
    timer.start()
