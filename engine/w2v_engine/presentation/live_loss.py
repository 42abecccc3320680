"""Loss curves of runs that may still be training, with axes that stay steady as points are added."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from w2v_engine.models import Run

_SAME_LEVEL_TOLERANCE = 0.03  # relative; closer reference lines would overlap
_Y_STEPS_PER_POWER_OF_TWO = 16
_BOTTOM_MARGIN_STEPS = 0.5
_TOP_MARGIN_STEPS = 0.3
_X_MARGIN_FACTOR = 1.04
_X_TICK_SPACINGS = (1, 2, 5, 10, 20, 50, 100, 200)
_MAX_X_TICKS = 10


@dataclass(frozen=True)
class NamedLossCurve:
    name: str
    epochs: np.ndarray
    losses: np.ndarray


@dataclass(frozen=True)
class LiveLossChart:
    curves: list[NamedLossCurve]  # newest run first
    untrained_losses: list[float]  # the distinct values among the runs
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    x_tick_spacing: int


def build_live_loss_chart(runs: Sequence[Run]) -> LiveLossChart:
    """`runs` is not empty, is ordered oldest first, and has one objective."""
    curves = [NamedLossCurve(run.name, *run.history.compute_loss_curve()) for run in reversed(runs)]
    untrained_losses = _collect_untrained_losses(runs)
    losses = list(untrained_losses)
    for curve in curves:
        losses += curve.losses.tolist()
    epoch_count = max(run.settings.epochs for run in runs)
    return LiveLossChart(
        curves=curves,
        untrained_losses=untrained_losses,
        x_range=(0, epoch_count * _X_MARGIN_FACTOR),
        y_range=_choose_y_range(losses or [1.0]),
        x_tick_spacing=_choose_tick_spacing(epoch_count),
    )


def _collect_untrained_losses(runs: Sequence[Run]) -> list[float]:
    losses: list[float] = []
    for run in runs:
        loss = run.history.untrained_loss
        if loss and not any(math.isclose(loss, other, rel_tol=_SAME_LEVEL_TOLERANCE) for other in losses):
            losses.append(loss)
    return losses


def _choose_y_range(losses: Sequence[float]) -> tuple[float, float]:
    """Round outwards to coarse steps, so that the axis does not move with every new point."""
    step = 2 ** math.floor(math.log2(max(losses))) / _Y_STEPS_PER_POWER_OF_TWO
    bottom_steps = max(math.floor(min(losses) / step - _BOTTOM_MARGIN_STEPS), 0)
    top_steps = math.ceil(max(losses) / step + _TOP_MARGIN_STEPS)
    return bottom_steps * step, top_steps * step


def _choose_tick_spacing(epoch_count: int) -> int:
    for spacing in _X_TICK_SPACINGS:
        if epoch_count <= _MAX_X_TICKS * spacing:
            return spacing
    return _X_TICK_SPACINGS[-1]
