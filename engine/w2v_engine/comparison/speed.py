"""Compares training speeds, if the timings were taken under the same conditions."""

from collections.abc import Sequence
from typing import NamedTuple

from w2v_engine.messages import Message
from w2v_engine.models import Run
from w2v_engine.word2vec.settings import Architecture

_MIN_SPEED_RATIO = 1.25
_MIN_OPERATION_RATIO = 1.1
_MAX_UTILIZATION_RATIO = 1.25
_MIN_SECONDS = 0.25


class SpeedDifference(NamedTuple):
    fastest: Run
    slowest: Run
    ratio: float  # of words per wall-clock second


class SpeedFinding(NamedTuple):
    """With neither field set, the speeds do not differ significantly."""

    difference: SpeedDifference | None = None
    incomparability_reason: Message | None = None


def compare_speeds(runs: Sequence[Run]) -> SpeedFinding | None:
    """Compare the fastest run with the slowest. A difference counts only if the operation counts explain it.

    Returns None unless there are at least two runs, and all have been timed.
    """
    if len(runs) < 2 or not all(run.history.words_per_second for run in runs):
        return None
    operation_counts = [_estimate_operations_per_token(run) for run in runs]
    if max(operation_counts) <= _MIN_OPERATION_RATIO * min(operation_counts):
        return SpeedFinding()
    reason = _get_incomparability_reason(runs)
    if reason is not None:
        return SpeedFinding(incomparability_reason=reason)
    fastest = max(runs, key=lambda run: run.history.words_per_second)
    slowest = min(runs, key=lambda run: run.history.words_per_second)
    wall_ratio = fastest.history.words_per_second / slowest.history.words_per_second
    cpu_ratio = _get_cpu_seconds_per_token(slowest) / _get_cpu_seconds_per_token(fastest)
    if min(wall_ratio, cpu_ratio) < _MIN_SPEED_RATIO:
        return SpeedFinding()
    if _estimate_operations_per_token(slowest) <= _MIN_OPERATION_RATIO * _estimate_operations_per_token(fastest):
        return SpeedFinding()
    return SpeedFinding(SpeedDifference(fastest, slowest, wall_ratio))


def _get_incomparability_reason(runs: Sequence[Run]) -> Message | None:
    if any(run.timer.token_count < run.history.sum_column("tokens") for run in runs):
        return Message("A saved run does not record the machine, thread count or load that it was timed with.")
    timers = [run.timer for run in runs]
    if len({count for timer in timers for count in timer.thread_counts}) > 1:
        return Message("These runs used different thread counts.")
    if any(min(timer.wall_seconds, timer.cpu_seconds) < _MIN_SECONDS for timer in timers):
        return Message("A run was too short to time reliably.")
    utilizations = [timer.cpu_seconds / timer.wall_seconds for timer in timers]
    if max(utilizations) > _MAX_UTILIZATION_RATIO * min(utilizations):
        return Message("The CPU load differed while these runs trained.")
    return None


def _get_cpu_seconds_per_token(run: Run) -> float:
    return run.timer.cpu_seconds / run.timer.token_count


def _estimate_operations_per_token(run: Run) -> float:
    """Return the number of weights updated per corpus token, which does not depend on any clock."""
    history = run.history
    input_rows_per_prediction = run.settings.window + 1 if run.settings.architecture is Architecture.CBOW else 1
    row_count = history.sum_column("decisions") + input_rows_per_prediction * history.sum_column("predictions")
    padded_dim: int = run.weights.padded.shape[1]
    return padded_dim * row_count / history.sum_column("tokens")
