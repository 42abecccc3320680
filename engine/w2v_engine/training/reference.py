"""One training step in plain NumPy, symbol for symbol as in docs/maths.md. The kernel is tested against it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.word2vec.huffman import HuffmanTree
from w2v_engine.word2vec.settings import Architecture, ContextMode, Settings


class Targets(NamedTuple):
    """The output rows that a word is scored against, each with its label. HS and NS differ in nothing else."""

    rows: np.ndarray
    labels: np.ndarray


class StepResult(NamedTuple):
    """The values computed for one center word. CBOW makes one prediction, and skip-gram one per context word."""

    x: np.ndarray  # (prediction_count, dim): the projection
    s: np.ndarray  # (prediction_count, target_count): σ(x·θ)
    g: np.ndarray  # (prediction_count, target_count): label - s
    loss: float  # -log likelihood, summed over the predictions
    theta_gradient: np.ndarray  # (target_count, dim): the ascent direction of each target's θ
    v_gradient: np.ndarray  # (context_count, dim): the ascent direction of each context word's v


def get_hs_targets(tree: HuffmanTree, w: int) -> Targets:
    """Return the inner nodes on the path of word `w`. Bit 0 is the positive class."""
    return Targets(tree.get_path(w), 1.0 - tree.get_code(w))


def get_ns_targets(w: int, negatives: Sequence[int]) -> Targets:
    """Return word `w` with label 1, then the `negatives` other than `w` with label 0."""
    other_words = [u for u in negatives if u != w]
    rows = np.array([w, *other_words])
    return Targets(rows, (rows == w).astype(float))


def compute_step(
    v: np.ndarray, theta: np.ndarray, context: Sequence[int], targets: Targets, settings: Settings
) -> StepResult:
    """Compute the forward pass and the gradients for the word ids in `context`, without changing any weight."""
    x = v[list(context)].astype(float)
    if settings.architecture is Architecture.CBOW:
        x = x.sum(axis=0, keepdims=True)
        if settings.context is ContextMode.MEAN:
            x = x / len(context)
    scores = x @ theta[targets.rows].T
    s = np.exp(-np.logaddexp(0, -scores))
    loss = np.logaddexp(0, np.where(targets.labels == 1, -scores, scores)).sum()
    g = targets.labels - s
    # In CBOW every context word gets the whole of ∂L/∂x, even when x is their mean.
    v_gradient = np.broadcast_to(g @ theta[targets.rows], (len(context), x.shape[1]))
    return StepResult(x=x, s=s, g=g, loss=float(loss), theta_gradient=g.T @ x, v_gradient=v_gradient)


def apply_update(
    v: np.ndarray, theta: np.ndarray, context: Sequence[int], targets: Targets, step: StepResult, eta: float
) -> None:
    """Apply gradient ascent in place at learning rate `eta`. A row that occurs twice gets both updates."""
    np.add.at(theta, targets.rows, eta * step.theta_gradient)
    np.add.at(v, list(context), eta * step.v_gradient)


def apply_weight_decay(v: np.ndarray, theta: np.ndarray, weight_decay: float, eta: float, epochs: float) -> None:
    """Descend the penalty λ/2 · (‖v‖² + ‖θ‖²) in place, for a fraction `epochs` of an epoch at learning rate `eta`."""
    factor = np.exp(-weight_decay * eta * epochs)
    v *= factor
    theta *= factor
