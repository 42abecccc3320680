"""Simulates single training steps on a copy of a run, or on a tiny two-dimensional model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.memory import check_memory
from w2v_engine.messages import Message
from w2v_engine.models import Run
from w2v_engine.training.reference import (
    StepResult,
    Targets,
    apply_update,
    compute_step,
    get_hs_targets,
    get_ns_targets,
)
from w2v_engine.word2vec.huffman import build_huffman_tree, find_top_descendants
from w2v_engine.word2vec.sampling import compute_noise_distribution
from w2v_engine.word2vec.settings import Architecture, ContextMode, Objective, Settings

_TINY_SETTINGS = Settings(dim=2, window=2, negative=3, rate=0.25, context=ContextMode.SUM)
_TINY_SEED = 3
_TINY_MIN_NORM = 0.45
_TINY_MAX_NORM = 0.95
_EPOCH_RATE = 0.07
_WORDS_PER_NODE_LABEL = 3


class SimulatedStep(NamedTuple):
    """One training step, computed but not applied."""

    word_id: int
    context_ids: list[int]
    negative_ids: list[int]  # as drawn, so they may include `word_id`
    targets: Targets
    before: StepResult
    after: StepResult  # the same example, evaluated after the update
    v_before: np.ndarray  # shape (len(context_ids), dim)
    v_after: np.ndarray
    theta_before: np.ndarray  # shape (len(targets.rows), dim)
    theta_after: np.ndarray


@dataclass(eq=False)
class StepSimulator:
    vocabulary: Vocabulary
    settings: Settings
    v: np.ndarray
    theta: np.ndarray

    @classmethod
    def from_run(cls, run: Run) -> StepSimulator:
        """Copy the weights of `run`, which may be training."""
        check_memory(run.weights.padded.nbytes, Message("Use the tiny model instead."))
        with run.snapshot_lock.hold_snapshot():
            v = run.weights.inputs.copy()
            theta = run.weights.outputs.copy()
        return cls(run.vocabulary, run.settings, v, theta)

    @classmethod
    def create_tiny(
        cls, sentences: Sequence[Sequence[str]], objective: Objective, architecture: Architecture
    ) -> StepSimulator:
        """θ is initialized randomly, not with zeros as in word2vec, so that the first step moves every vector."""
        word_counts = Counter(word for sentence in sentences for word in sentence).most_common()
        vocabulary = Vocabulary([word for word, _ in word_counts], np.array([count for _, count in word_counts]))
        rng = np.random.default_rng(_TINY_SEED)
        shape = (2, len(vocabulary))  # v and θ
        angles = rng.uniform(0, 2 * np.pi, shape)
        norms = rng.uniform(_TINY_MIN_NORM, _TINY_MAX_NORM, shape)
        v, theta = np.stack([np.cos(angles), np.sin(angles)], axis=2) * norms[..., None]
        return cls(vocabulary, replace(_TINY_SETTINGS, objective=objective, architecture=architecture), v, theta)

    def __post_init__(self) -> None:
        self.tree = build_huffman_tree(self.vocabulary.counts)
        self.noise_distribution = compute_noise_distribution(self.vocabulary.counts)
        self.top_descendants = find_top_descendants(self.tree, _WORDS_PER_NODE_LABEL)

    def simulate_position(self, sentence: Sequence[str], center_index: int, seed: int = 0) -> SimulatedStep:
        """Simulate the step for `sentence[center_index]`, with the full window and no subsampling."""
        word_ids = [self.vocabulary.ids[word] for word in sentence]
        window = self.settings.window
        left_ids = word_ids[max(center_index - window, 0) : center_index]
        right_ids = word_ids[center_index + 1 : center_index + 1 + window]
        negative_ids: list[int] = []
        if self.settings.objective == Objective.NS:
            rng = np.random.default_rng([seed, center_index, *word_ids])
            negative_ids = rng.choice(len(self.vocabulary), self.settings.negative, p=self.noise_distribution).tolist()
        return self.simulate_step(word_ids[center_index], left_ids + right_ids, negative_ids)

    def simulate_step(self, word_id: int, context_ids: list[int], negative_ids: list[int]) -> SimulatedStep:
        if self.settings.objective == Objective.HS:
            targets = get_hs_targets(self.tree, word_id)
        else:
            targets = get_ns_targets(word_id, negative_ids)
        # The step runs on float64 copies of only the rows that it reads, with local indices into those copies.
        input_rows, context_indices = np.unique(context_ids, return_inverse=True)
        output_rows, target_indices = np.unique(targets.rows, return_inverse=True)
        v = self.v[input_rows].astype(float)
        theta = self.theta[output_rows].astype(float)
        local_context = context_indices.tolist()
        local_targets = Targets(target_indices, targets.labels)
        before = compute_step(v, theta, local_context, local_targets, self.settings)
        apply_update(v, theta, local_context, local_targets, before, self.settings.rate)
        return SimulatedStep(
            word_id=word_id,
            context_ids=context_ids,
            negative_ids=negative_ids,
            targets=targets,
            before=before,
            after=compute_step(v, theta, local_context, local_targets, self.settings),
            v_before=self.v[context_ids].astype(float),
            v_after=v[context_indices],
            theta_before=self.theta[targets.rows].astype(float),
            theta_after=theta[target_indices],
        )

    def apply_step(self, step: SimulatedStep) -> None:
        self.v[step.context_ids] = step.v_after
        self.theta[step.targets.rows] = step.theta_after

    def train_epoch(self, sentences: Sequence[Sequence[str]], seed: int) -> None:
        """Uses a lower learning rate: updates large enough to see one at a time would undo each other."""
        simulator = replace(self, settings=replace(self.settings, rate=_EPOCH_RATE))  # shares `v` and `theta`
        for sentence in sentences:
            if len(sentence) < 2:
                continue
            for center_index in range(len(sentence)):
                simulator.apply_step(simulator.simulate_position(sentence, center_index, seed))
