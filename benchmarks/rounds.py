"""Measure the window's memory over rounds of opening TEXT, training, visiting every page and closing."""

from functools import partial

import click
import psutil
from PySide6.QtCore import QTimer

from measurement import print_header, print_row, use_temporary_directory
from w2v_gui.models.navigation import PageName
from window_profiler import WindowProfiler, run_in_window, wait_until


def run_round(profiler: WindowProfiler, input_name: str) -> None:
    context = profiler.context
    context.files.open_inputs(input_name)
    wait_until(lambda: context.project.runs)
    context.settings.set_watch_mode(False)
    wait_until(lambda: context.training.is_idle)
    for page_name in PageName:
        profiler.measure_navigation(page_name)
    context.navigation.set_page(PageName.TRAIN)
    # Qt runs deferred deletions only in the event loop that requested them, so this must be called from that loop.
    profiler.measure_action("close", lambda: QTimer.singleShot(0, context.project.replace))


def measure_memory(input_name: str, round_count: int, profiler: WindowProfiler) -> None:
    print_header("round", "resident memory, MB")
    for round_number in range(1, round_count + 1):
        run_round(profiler, input_name)
        print_row(round_number, round(psutil.Process().memory_info().rss / 1e6))


@click.command(help=__doc__)
@click.argument("text")
@click.argument("round_count", type=int)
def main(text: str, round_count: int) -> None:
    with use_temporary_directory():
        run_in_window(partial(measure_memory, text, round_count))


if __name__ == "__main__":
    main()
