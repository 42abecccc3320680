"""Divides a simulated training step into stages, and computes the values that each stage shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from w2v_engine.lessons.step_simulator import SimulatedStep, StepSimulator
from w2v_engine.word2vec.settings import Architecture


class StageKind(StrEnum):
    CONTEXT = "context"
    PROJECTION = "projection"
    DECISION = "decision"
    GRADIENTS = "gradients"
    UPDATE = "update"


class Stage(NamedTuple):
    kind: StageKind
    decision_index: int = 0


@dataclass(frozen=True, eq=False)
class StageValues:
    """One prediction at one stage: CBOW's only prediction, or skip-gram's from the word at `context_index`."""

    stage: Stage
    context_index: int
    x_before: np.ndarray
    x_after: np.ndarray
    s: np.ndarray  # σ(x·θ) for each target
    g: np.ndarray  # label - s
    label_probabilities: np.ndarray  # the probability of each target's label
    likelihood_before: float
    likelihood_after: float
    decisions_done: int


def list_stages(steps: Sequence[SimulatedStep]) -> list[Stage]:
    """Return the stages for showing `steps` side by side: one decision for each target of the longest."""
    decision_count = max(len(step.targets.rows) for step in steps)
    return [
        Stage(StageKind.CONTEXT),
        Stage(StageKind.PROJECTION),
        *(Stage(StageKind.DECISION, index) for index in range(decision_count)),
        Stage(StageKind.GRADIENTS),
        Stage(StageKind.UPDATE),
    ]


def compute_stage_values(
    simulator: StepSimulator, step: SimulatedStep, stage: Stage, context_index: int = 0
) -> StageValues:
    context_index = min(context_index, len(step.context_ids) - 1)
    row = 0 if simulator.settings.architecture == Architecture.CBOW else context_index
    s = step.before.s[row]
    match stage.kind:
        case StageKind.CONTEXT | StageKind.PROJECTION:
            decisions_done = 0
        case StageKind.DECISION:
            decisions_done = min(stage.decision_index + 1, len(s))
        case StageKind.GRADIENTS | StageKind.UPDATE:
            decisions_done = len(s)
    return StageValues(
        stage=stage,
        context_index=context_index,
        x_before=step.before.x[row],
        x_after=step.after.x[row],
        s=s,
        g=step.before.g[row],
        label_probabilities=np.where(step.targets.labels == 1, s, 1 - s),
        likelihood_before=float(np.prod(1 - np.abs(step.before.g[row]))),
        likelihood_after=float(np.prod(1 - np.abs(step.after.g[row]))),
        decisions_done=decisions_done,
    )


def compute_plane_axes(step: SimulatedStep) -> np.ndarray:
    """Return the two directions that best preserve the norms of the step's vectors, as columns."""
    vectors = np.vstack([step.v_before, step.theta_before])
    dim = vectors.shape[1]
    if dim <= 2:
        return np.eye(dim, 2)
    return np.linalg.svd(np.nan_to_num(vectors), full_matrices=False).Vh[:2].T


def select_noise_words(simulator: StepSimulator, step: SimulatedStep, max_count: int) -> list[tuple[str, float]]:
    """Return the drawn negatives, padded with the most frequent words, by rank and with their noise probabilities."""
    words = simulator.vocabulary.words
    candidate_ids = list(dict.fromkeys([*step.negative_ids, *range(min(max_count, len(words)))]))
    word_ids = sorted(candidate_ids[:max_count])
    return [(words[word_id], float(simulator.noise_distribution[word_id])) for word_id in word_ids]
