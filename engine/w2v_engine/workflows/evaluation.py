"""Scores one model's vectors on evaluation sets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from w2v_engine.evaluation.datasets import EvaluationSet, get_built_in_sets, load_evaluation_set
from w2v_engine.evaluation.evaluator import EvaluationScore, Evaluator
from w2v_engine.evaluation.options import DEFAULT_VOCABULARY_SIZE
from w2v_engine.models import Model
from w2v_engine.presentation.specs import format_cell
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.workflows.results import SequenceResult, convert_to_json_rows
from w2v_engine.workflows.validation import validate_count


class ScoredSet(NamedTuple):
    evaluation_set: EvaluationSet
    score: EvaluationScore


@dataclass(frozen=True, eq=False, repr=False)
class EvaluationResult(SequenceResult[ScoredSet]):
    scores: dict[EvaluationSet, EvaluationScore]
    max_mistakes: int  # per set, in `to_dict`; `scores` has all of them

    @property
    def items(self) -> list[ScoredSet]:
        return [ScoredSet(evaluation_set, score) for evaluation_set, score in self.scores.items()]

    def format_item(self, item: ScoredSet) -> str:
        value = format_cell(item.score.value, ".3f")
        return f"{item.evaluation_set.name} {value} (coverage {item.score.coverage:.0%})"

    def to_dict(self) -> list[dict[str, Any]]:
        return [
            {
                "set": str(evaluation_set.name),
                "kind": evaluation_set.kind.value,
                "score": score.value,
                "coverage": score.coverage,
                "asked": len(score.covered_indices),
                "total": score.item_count,
                "wrong": convert_to_json_rows(score.mistakes[: self.max_mistakes]),
            }
            for evaluation_set, score in self.scores.items()
        ]


def load_evaluation_sets(paths: Iterable[str | Path]) -> list[EvaluationSet]:
    return [load_evaluation_set(Path(path)) for path in paths]


def evaluate_model(
    model: Model,
    evaluation_sets: Sequence[EvaluationSet] = (),
    vocabulary_size: int = DEFAULT_VOCABULARY_SIZE,
    max_mistakes: int = 0,
    progress: Progress = ignore_progress,
) -> EvaluationResult:
    """Score `model` on `evaluation_sets`, by default the built-in ones, using its `vocabulary_size` first words."""
    vocabulary_size = validate_count("vocabulary", vocabulary_size)
    max_mistakes = validate_count("wrong", max_mistakes, minimum=0)
    evaluation_sets = evaluation_sets or get_built_in_sets()
    evaluator = Evaluator(model.vectors, vocabulary_size)
    scores = {}
    for index, evaluation_set in enumerate(evaluation_sets):
        set_progress = split_progress(progress, index, len(evaluation_sets))
        scores[evaluation_set] = evaluator.score_set(evaluation_set, set_progress)
    return EvaluationResult(scores, max_mistakes)
