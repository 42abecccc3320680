"""Runs independent trainings at the same time. With one thread each, their results do not depend on the core count."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent import futures

from w2v_engine.progress import CancelledError, Progress

_PROGRESS_INTERVAL_SECONDS = 0.05


def run_in_parallel[ResultT](
    tasks: Sequence[Callable[[Progress], ResultT]],
    on_result: Callable[[ResultT], object],
    worker_count: int | None,
    progress: Progress,
) -> None:
    """Pass each result to `on_result` as soon as the earlier ones are passed. By default there is a worker per core.

    `on_result` and `progress` are called on the caller's thread. An exception stops all tasks before it propagates.
    """
    fractions = [0.0] * len(tasks)
    stop_event = threading.Event()

    def run_task(index: int) -> ResultT:
        def record_progress(fraction: float) -> None:
            if stop_event.is_set():
                raise CancelledError
            fractions[index] = fraction

        result = tasks[index](record_progress)
        fractions[index] = 1
        return result

    executor = futures.ThreadPoolExecutor(worker_count or os.process_cpu_count(), "replicate")
    try:
        for future in [executor.submit(run_task, index) for index in range(len(tasks))]:
            progress(sum(fractions) / len(tasks))
            while not futures.wait([future], _PROGRESS_INTERVAL_SECONDS).done:
                progress(sum(fractions) / len(tasks))
            on_result(future.result())
    finally:
        stop_event.set()
        executor.shutdown(cancel_futures=True)
