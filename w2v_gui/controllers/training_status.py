"""Estimates the speed and remaining time of training from the wall clock."""

import time
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from w2v_engine.models import Run

_MAX_SAMPLE_COUNT = 20
_MIN_ELAPSED_SECONDS = 1e-3


class TrainingStatus(NamedTuple):
    """The first three fields describe the slowest run."""

    fraction_done: float
    epoch: int  # from 1
    epoch_count: int
    words_per_second: float  # summed over all runs
    remaining_seconds: float | None  # None until progress has been measured


class _ProgressSample(NamedTuple):
    timestamp: float
    epochs_done: list[float]  # one value for each run


class StatusEstimator:
    """Averages over the last `_MAX_SAMPLE_COUNT` calls of `estimate_status`."""

    def __init__(self) -> None:
        self._samples: deque[_ProgressSample] = deque(maxlen=_MAX_SAMPLE_COUNT)

    def reset(self) -> None:
        """Call this whenever the active runs or their speed change."""
        self._samples.clear()

    def estimate_status(self, runs: Sequence[Run], token_count: int) -> TrainingStatus:
        epoch_rates = self._measure_epoch_rates(runs)
        remaining_seconds = [
            (run.settings.epochs - run.history.epochs_done) / epoch_rate
            for run, epoch_rate in zip(runs, epoch_rates, strict=True)
            if epoch_rate > 0
        ]
        slowest_run = min(runs, key=lambda run: run.history.fraction_done)
        return TrainingStatus(
            fraction_done=slowest_run.history.fraction_done,
            epoch=min(int(slowest_run.history.epochs_done) + 1, slowest_run.settings.epochs),
            epoch_count=slowest_run.settings.epochs,
            words_per_second=sum(epoch_rates) * token_count,
            remaining_seconds=max(remaining_seconds, default=None),
        )

    def _measure_epoch_rates(self, runs: Sequence[Run]) -> list[float]:
        """Return the epochs per second of each run."""
        latest = _ProgressSample(time.perf_counter(), [run.history.epochs_done for run in runs])
        if self._samples and self._samples[0].epochs_done == latest.epochs_done:
            self.reset()  # Time without progress, such as compilation, does not count.
        self._samples.append(latest)
        earliest = self._samples[0]
        elapsed_seconds = max(latest.timestamp - earliest.timestamp, _MIN_ELAPSED_SECONDS)
        epoch_pairs = zip(earliest.epochs_done, latest.epochs_done, strict=True)
        return [(end - start) / elapsed_seconds for start, end in epoch_pairs]
