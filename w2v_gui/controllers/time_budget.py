"""Limits the fraction of time that one kind of job takes from training."""

import math
import time

from w2v_engine.progress import Progress
from w2v_gui.jobs.job import JobFunction

_INITIAL_DURATION_SECONDS = 0.25  # an estimate, until a job has been timed


class TimeBudget:
    def __init__(self) -> None:
        self._duration_seconds = _INITIAL_DURATION_SECONDS
        self._finished_at = time.perf_counter()

    def get_delay_ms(self, idle_factor: float) -> int:
        """Return the time until the idle period reaches `idle_factor` times the last job's duration, or 0."""
        due_at = self._finished_at + idle_factor * self._duration_seconds
        return max(math.ceil(1000 * (due_at - time.perf_counter())), 0)

    def wrap_job[ResultT](self, function: JobFunction[ResultT]) -> JobFunction[ResultT]:
        """Return a job function that calls `function` and records its duration."""

        def run_timed(progress: Progress) -> ResultT:
            started_at = time.perf_counter()
            result = function(progress)
            self._finished_at = time.perf_counter()
            self._duration_seconds = self._finished_at - started_at
            return result

        return run_timed
