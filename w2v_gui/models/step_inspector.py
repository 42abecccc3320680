"""The training step that is being inspected: the simulators, the sentence, and the stage that is shown."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from w2v_engine.lessons.step_examples import Simulators, StepExample, train_tiny_epoch
from w2v_engine.lessons.step_simulator import SimulatedStep, StepSimulator
from w2v_engine.lessons.step_stages import Stage, list_stages
from w2v_engine.models import Run
from w2v_engine.word2vec.settings import Architecture, Objective
from w2v_gui.models.text_input import TextInputModel

_MIN_SENTENCE_WORDS = 2


@dataclass(frozen=True, eq=False)
class InspectedStep:
    """Compared by identity, so that it can be part of a view's request."""

    simulator: StepSimulator
    step: SimulatedStep


class StepInspectorModel(QObject):
    """The simulators hold copies of the weights, so no method changes a run."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.sentence_input = TextInputModel()
        self._run: Run | None = None
        self._tiny_architecture = Architecture.CBOW
        self._simulators: Simulators = {}
        self._steps: dict[Objective, InspectedStep] = {}
        self._sentence: list[str] = []
        self._unknown_words: list[str] = []
        self._stages: list[Stage] = []
        self._center_index = 0
        self._context_index = 0
        self._stage_index = 0
        self._applied_step_count = 0
        self._derivation_objectives: set[Objective] = set()

    @property
    def run(self) -> Run | None:
        """The run that the simulators are copied from, or None for the tiny model."""
        return self._run

    @property
    def tiny_architecture(self) -> Architecture:
        return self._tiny_architecture

    @property
    def architecture(self) -> Architecture:
        return self._run.settings.architecture if self._run else self._tiny_architecture

    @property
    def simulators(self) -> Simulators:
        """Empty until an example is set."""
        return self._simulators

    @property
    def steps(self) -> dict[Objective, InspectedStep]:
        """One for each simulator, or none if the sentence is too short."""
        return dict(self._steps)

    @property
    def sentence(self) -> tuple[str, ...]:
        return tuple(self._sentence)

    @property
    def unknown_words(self) -> tuple[str, ...]:
        return tuple(self._unknown_words)

    @property
    def center_index(self) -> int:
        """The index in `sentence` of the word to predict."""
        return self._center_index

    @property
    def context_index(self) -> int:
        """The index, among the context words, of the one that skip-gram predicts from."""
        return self._context_index

    @property
    def stage_index(self) -> int:
        return self._stage_index

    @property
    def stage_count(self) -> int:
        return len(self._stages)

    @property
    def stage(self) -> Stage:
        """Requires `steps`."""
        return self._stages[self._stage_index]

    @property
    def applied_step_count(self) -> int:
        return self._applied_step_count

    def is_derivation_shown(self, objective: Objective) -> bool:
        return objective in self._derivation_objectives

    def toggle_derivation(self, objective: Objective) -> None:
        self._derivation_objectives ^= {objective}
        self.changed.emit()

    def reset(self, run: Run | None, tiny_architecture: Architecture) -> None:
        """Discard the simulators."""
        self._run = run
        self._tiny_architecture = tiny_architecture
        self._simulators = {}
        self._applied_step_count = 0
        self._simulate_steps()

    def set_example(self, example: StepExample) -> None:
        if example.simulators is not self._simulators:
            self._applied_step_count = 0
        self._simulators = example.simulators
        self._sentence = example.sentence
        self._unknown_words = example.unknown_words
        if example.sentence:
            self.sentence_input.replace_text(" ".join(example.sentence))
        self.set_center_index(example.center_index)

    def set_center_index(self, center_index: int) -> None:
        """Also returns to the first stage."""
        self._center_index = center_index
        self._context_index = 0
        self._stage_index = 0
        self._simulate_steps()

    def set_context_index(self, context_index: int) -> None:
        if context_index != self._context_index:
            self._context_index = context_index
            self.changed.emit()

    def move_by_stages(self, offset: int) -> None:
        stage_index = self._clamp_stage_index(self._stage_index + offset)
        if stage_index != self._stage_index:
            self._stage_index = stage_index
            self.changed.emit()

    def apply_step(self) -> None:
        """Update the simulators' weights, and simulate the same position again."""
        for inspected in self._steps.values():
            inspected.simulator.apply_step(inspected.step)
        self._applied_step_count += 1
        self._simulate_steps()

    def train_epoch(self, language: str) -> None:
        """For the tiny model only. `language` selects its built-in sentences."""
        seed = self._applied_step_count
        self._applied_step_count += train_tiny_epoch(self._simulators, language, self._sentence, seed)
        self._simulate_steps()

    def _simulate_steps(self) -> None:
        """The last stage stays selected even if the number of stages changes."""
        was_at_last_stage = 0 < self._stage_index == len(self._stages) - 1
        self._steps = {}
        self._stages = []
        if self._simulators and len(self._sentence) >= _MIN_SENTENCE_WORDS:
            for objective, simulator in self._simulators.items():
                step = simulator.simulate_position(self._sentence, self._center_index, seed=self._applied_step_count)
                self._steps[objective] = InspectedStep(simulator, step)
            self._stages = list_stages([inspected.step for inspected in self._steps.values()])
        if was_at_last_stage:
            self._stage_index = len(self._stages) - 1
        self._stage_index = self._clamp_stage_index(self._stage_index)
        self.changed.emit()

    def _clamp_stage_index(self, stage_index: int) -> int:
        return max(min(stage_index, len(self._stages) - 1), 0)
