"""Draws the vectors of one training step as arrows in a plane."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtGui import QColor

from w2v_engine.lessons.step_stages import StageKind, compute_plane_axes
from w2v_engine.presentation.step_explanation import StepExplanation
from w2v_gui.models.step_inspector import InspectedStep
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.arrow_plot import Arrow, ArrowPlot

_MAX_LABELED_TARGETS = 6
_MAX_BACKGROUND_WORDS = 39
_INACTIVE_TARGET_OPACITY = 0.35
_BACKGROUND_OPACITY = 0.22


class StepVectorPlot(ArrowPlot):
    def render_step(self, inspected: InspectedStep, explanation: StepExplanation) -> None:
        step = inspected.step
        values = explanation.values
        stage_kind = values.stage.kind
        # The first axis of `v`, `theta` and `x` is (before the update, after it), and the last is (x, y).
        axes = compute_plane_axes(step)
        v = np.stack([step.v_before, step.v_after]) @ axes
        theta = np.stack([step.theta_before, step.theta_after]) @ axes
        x = np.stack([values.x_before, values.x_after]) @ axes
        time_index = 1 if stage_kind == StageKind.UPDATE else 0
        background_tips = _get_background_tips(inspected)

        arrows = []
        if stage_kind == StageKind.GRADIENTS:
            arrows += _create_update_arrows(np.concatenate([v, theta], axis=1))
        if stage_kind != StageKind.CONTEXT:
            arrows.append(_create_arrow("x", "x", x[time_index], QColor(get_theme().text), 2.6))
        arrows += _create_target_arrows(inspected, explanation, theta[time_index])
        arrows += _create_context_arrows(inspected, v[time_index])
        arrows += _create_background_arrows(inspected, background_tips, has_labels=stage_kind == StageKind.CONTEXT)
        self.set_arrows(arrows, np.vstack([*v, *theta, x, background_tips]))


def _create_arrow(key: Hashable, label: str, tip: np.ndarray, color: QColor, line_width: float) -> Arrow:
    return Arrow(key, label, np.array([[0, 0], tip]), color, line_width)


def _create_update_arrows(tips: np.ndarray) -> list[Arrow]:
    """Connect each vector's tip before the update, `tips[0]`, to its tip after it, `tips[1]`."""
    color = QColor(get_theme().positive)
    return [Arrow(("update", index), "", endpoints, color, 1.6) for index, endpoints in enumerate(tips.swapaxes(0, 1))]


def _create_target_arrows(inspected: InspectedStep, explanation: StepExplanation, tips: np.ndarray) -> list[Arrow]:
    """Return one arrow for each distinct output vector of the decisions done so far."""
    values = explanation.values
    color = get_theme().get_role_color(inspected.simulator.settings.objective)
    rows = inspected.step.targets.rows.tolist()
    is_decision_stage = values.stage.kind == StageKind.DECISION
    arrows = []
    for j, row in enumerate(rows[: values.decisions_done]):
        if row in rows[:j]:
            continue
        is_current = is_decision_stage and j == values.decisions_done - 1
        has_label = is_current or len(rows) <= _MAX_LABELED_TARGETS
        label = explanation.format_theta_label(j) if has_label else ""
        opacity = _INACTIVE_TARGET_OPACITY if is_decision_stage and not is_current else 1
        arrows.append(_create_arrow(("θ", row), label, tips[j], apply_opacity(color, opacity), 2))
    return arrows


def _create_context_arrows(inspected: InspectedStep, tips: np.ndarray) -> list[Arrow]:
    words = inspected.simulator.vocabulary.words
    color = QColor(get_theme().muted_text)
    tip_by_word_id = dict(zip(inspected.step.context_ids, tips, strict=True))  # A repeated word gets one arrow.
    return [_create_arrow(("v", word_id), words[word_id], tip, color, 1.6) for word_id, tip in tip_by_word_id.items()]


def _get_background_tips(inspected: InspectedStep) -> np.ndarray:
    """Return all word vectors of a small two-dimensional model, and none of any other. Shape (n, 2)."""
    simulator = inspected.simulator
    if simulator.settings.dim == 2 and len(simulator.vocabulary) <= _MAX_BACKGROUND_WORDS:
        return simulator.v
    return np.zeros((0, 2))


def _create_background_arrows(inspected: InspectedStep, tips: np.ndarray, *, has_labels: bool) -> list[Arrow]:
    words = inspected.simulator.vocabulary.words
    color = apply_opacity(get_theme().muted_text, _BACKGROUND_OPACITY)
    arrows = []
    for word_id, tip in enumerate(tips):
        if word_id not in inspected.step.context_ids:
            label = words[word_id] if has_labels else ""
            arrows.append(_create_arrow(("v", word_id), label, tip, color, 1))
    return arrows
