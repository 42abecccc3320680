"""The state of the Compare page: the user's choices, and the latest comparison of the visible models."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

from w2v_engine.comparison.options import format_sweep_examples
from w2v_engine.evaluation.datasets import EvaluationSet
from w2v_engine.models import Model, Run
from w2v_engine.parameters import get_parameter
from w2v_engine.word2vec.settings import Settings
from w2v_engine.workflows.comparison import ComparisonResult

PERPLEXITY_MEASURE: Final = "perplexity"
_DEFAULT_SWEEP_PARAMETER = "negative"

type QualityMeasure = EvaluationSet | Literal["perplexity"]


class CompareSection(StrEnum):
    PREDICTION = "prediction"
    QUALITY = "quality"
    DISAGREEMENT = "disagreement"
    MAPS = "maps"
    CLOZE = "cloze"


class ScoreKey(NamedTuple):
    """Identifies one row of the quality table."""

    evaluation_set: EvaluationSet
    model: Model


class ComparisonModel(QObject):
    section_changed = Signal()
    sweep_changed = Signal()
    options_changed = Signal()  # `is_time_axis`, `quality_measure` or `selected_score`
    cloze_text_changed = Signal()
    evaluation_sets_changed = Signal()
    result_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._section = CompareSection.PREDICTION
        self._sweep_parameter_name = _DEFAULT_SWEEP_PARAMETER
        self._sweep_text = _get_example_values(_DEFAULT_SWEEP_PARAMETER)
        self._is_time_axis = False
        self._quality_measure: QualityMeasure | None = None
        self._selected_score: ScoreKey | None = None
        self._cloze_text = ""
        self._is_cloze_edited = False
        self._evaluation_sets: tuple[EvaluationSet, ...] = ()
        self._result: ComparisonResult | None = None

    @property
    def section(self) -> CompareSection:
        return self._section

    @property
    def sweep_parameter_name(self) -> str:
        return self._sweep_parameter_name

    @property
    def sweep_text(self) -> str:
        """The values to train with, as typed."""
        return self._sweep_text

    @property
    def is_time_axis(self) -> bool:
        """Whether perplexity curves are plotted against seconds instead of words."""
        return self._is_time_axis

    @property
    def quality_measure(self) -> QualityMeasure | None:
        """The y axis of the trade-off chart. None until the user selects one."""
        return self._quality_measure

    @property
    def selected_score(self) -> ScoreKey | None:
        """The score whose mistakes are listed."""
        return self._selected_score

    @property
    def cloze_text(self) -> str:
        return self._cloze_text

    @property
    def is_cloze_edited(self) -> bool:
        return self._is_cloze_edited

    @property
    def evaluation_sets(self) -> tuple[EvaluationSet, ...]:
        """The sets that the user has loaded."""
        return self._evaluation_sets

    @property
    def result(self) -> ComparisonResult | None:
        """Always of the visible models, but possibly of an earlier revision of them."""
        return self._result

    def set_section(self, section: CompareSection) -> None:
        if section != self._section:
            self._section = section
            self.section_changed.emit()

    def set_sweep_parameter(self, name: str) -> None:
        """Also reset `sweep_text` to the parameter's example values."""
        if name != self._sweep_parameter_name:
            self._sweep_parameter_name = name
            self._sweep_text = _get_example_values(name)
            self.sweep_changed.emit()

    def set_sweep_text(self, text: str) -> None:
        if text != self._sweep_text:
            self._sweep_text = text
            self.sweep_changed.emit()

    def set_time_axis(self, is_time_axis: bool) -> None:
        if is_time_axis != self._is_time_axis:
            self._is_time_axis = is_time_axis
            self.options_changed.emit()

    def set_quality_measure(self, measure: QualityMeasure) -> None:
        if measure != self._quality_measure:
            self._quality_measure = measure
            self.options_changed.emit()

    def select_score(self, key: ScoreKey | None) -> None:
        """A `key` that `result` has no score for, as from a row of an outdated table, selects nothing."""
        if key is not None and not self._has_score(key):
            key = None
        if key != self._selected_score:
            self._selected_score = key
            self.options_changed.emit()

    def edit_cloze_text(self, text: str) -> None:
        """Set the user's own text, which no example replaces."""
        self._is_cloze_edited = True
        self._set_cloze_text(text)

    def suggest_cloze_text(self, example: str) -> None:
        if not self._is_cloze_edited:
            self._set_cloze_text(example)

    def add_evaluation_sets(self, evaluation_sets: Iterable[EvaluationSet]) -> None:
        self._evaluation_sets = (*self._evaluation_sets, *evaluation_sets)
        self.evaluation_sets_changed.emit()

    def set_result(self, result: ComparisonResult | None) -> None:
        if result is self._result:
            return
        self._result = result
        self.select_score(self._selected_score)
        self.result_changed.emit()

    def _has_score(self, key: ScoreKey) -> bool:
        if self._result is None:
            return False
        return key.model in self._result.comparison.scores.get(key.evaluation_set, {})

    def _set_cloze_text(self, text: str) -> None:
        if text != self._cloze_text:
            self._cloze_text = text
            self.cloze_text_changed.emit()


def get_measurement_revision(runs: Iterable[Run]) -> object:
    """Return a value that changes whenever the weights, held-out scores or replicates of `runs` do."""
    return [(run.name, run.revision, len(run.replicates), _get_held_out_revision(run)) for run in runs]


def _get_held_out_revision(run: Run) -> object:
    record = run.held_out
    if record is None:
        return None
    final_chunks_done = None if record.final is None else record.final.chunks_done
    return id(record), len(record.live), final_chunks_done


def _get_example_values(parameter_name: str) -> str:
    return format_sweep_examples(get_parameter(Settings, parameter_name))
