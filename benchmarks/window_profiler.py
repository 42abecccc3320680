"""Measures the duration of actions in the real window, and the event loop latency that they cause."""

import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from measurement import measure_median_seconds, measure_seconds
from w2v_gui.app.process import run_application
from w2v_gui.models.navigation import PageName
from w2v_gui.pages.page import Page
from w2v_gui.window.main_window import MainWindow

_TICK_SECONDS = 0.005
_IDLE_SECONDS = 0.45  # One job may start another, so an action has ended only after this long without a job.
_FRAME_COUNT = 15


@dataclass
class WindowProfile:
    """Each dictionary is keyed by the name of an action or widget."""

    duration_seconds: dict[str, float] = field(default_factory=dict)
    p99_latency_seconds: dict[str, float] = field(default_factory=dict)
    max_latency_seconds: dict[str, float] = field(default_factory=dict)
    frame_seconds: dict[str, float] = field(default_factory=dict)
    speed_ratios: dict[str, float] = field(default_factory=dict)


def wait_until(condition: Callable[[], object]) -> list[float]:
    """Run the event loop until `condition()` is truthy. Return the latency of each timer tick, in seconds."""
    event_loop = QEventLoop()
    timer = QTimer(interval=round(1000 * _TICK_SECONDS), timerType=Qt.TimerType.PreciseTimer)
    tick_times = [time.perf_counter()]

    def record_tick() -> None:
        tick_times.append(time.perf_counter())
        if condition():
            event_loop.quit()

    timer.timeout.connect(record_tick)
    timer.start()
    event_loop.exec()
    timer.stop()
    return np.maximum(np.diff(tick_times) - _TICK_SECONDS, 0).tolist()


class WindowProfiler:
    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self.context = window.context
        self.profile = WindowProfile()

    def measure_action(
        self, name: str, action: Callable[[], object], is_finished: Callable[[], object] | None = None
    ) -> float:
        """Return the duration in seconds. Without `is_finished`, the action ends with its last job."""
        start_time = time.perf_counter()
        last_busy_time = start_time

        def is_idle() -> bool:
            nonlocal last_busy_time
            if self.context.scheduler.is_busy:
                last_busy_time = time.perf_counter()
            return time.perf_counter() - last_busy_time > _IDLE_SECONDS

        latencies = [measure_seconds(action), *wait_until(is_finished or is_idle)]
        end_time = time.perf_counter() if is_finished else last_busy_time
        self.profile.duration_seconds[name] = end_time - start_time
        _record_maximum(self.profile.p99_latency_seconds, name, float(np.percentile(latencies, 99)))
        _record_maximum(self.profile.max_latency_seconds, name, max(latencies))
        return end_time - start_time

    def measure_wait(self, name: str, is_finished: Callable[[], object] | None = None) -> None:
        """Measure background work that has already started."""
        self.measure_action(name, lambda: None, is_finished)

    def measure_navigation(self, page_name: PageName, name: str = "") -> Page:
        self.measure_action(name or f"{page_name} page", lambda: self.context.navigation.set_page(page_name))
        return self.window.workspace.pages[page_name]

    def measure_frame(self, name: str, widget: QWidget) -> None:
        self.profile.frame_seconds[name] = measure_median_seconds(widget.repaint, repeat_count=_FRAME_COUNT)


def run_in_window(benchmark: Callable[[WindowProfiler], None]) -> None:
    """Start the app, call `benchmark` in its event loop, and exit the process."""

    def run_benchmark(window: MainWindow) -> None:
        try:
            profiler = WindowProfiler(window)
            profiler.measure_wait("warm up")
            benchmark(profiler)
        except Exception:
            traceback.print_exc()
            QApplication.exit(1)
        else:
            QApplication.exit()

    sys.exit(run_application((), lambda window: QTimer.singleShot(0, lambda: run_benchmark(window))))


def _record_maximum(values: dict[str, float], name: str, value: float) -> None:
    values[name] = max(value, values.get(name, 0))
