"""The result of a comparison, and its JSON form."""

from dataclasses import asdict, dataclass
from typing import Any

from w2v_engine.comparison.analysis import ComparisonAnalysis
from w2v_engine.comparison.cloze import ClozeCandidate
from w2v_engine.comparison.comparison import get_incomparability_reason
from w2v_engine.comparison.perplexity import get_live_scores
from w2v_engine.comparison.summaries import compute_training_cost, summarize_perplexity, summarize_unigram_perplexity
from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.presentation.verdict import describe_findings
from w2v_engine.training.records import compute_perplexity
from w2v_engine.workflows.results import convert_to_json_rows


@dataclass(frozen=True, eq=False, repr=False)
class ComparisonResult(ComparisonAnalysis):
    """It refers to the models. After one of them has trained further, compare them again."""

    cloze_predictions: dict[str, list[ClozeCandidate]]  # by run name

    @property
    def models(self) -> list[Model]:
        return self.comparison.models

    @property
    def verdict(self) -> list[Message]:
        return describe_findings(self.findings)

    @property
    def mean_overlap(self) -> float | None:
        """How many of a word's 10 nearest neighbours the models share on average. None unless there are two."""
        if self.disagreement is None or len(self.models) != 2:
            return None
        return float(self.disagreement.overlaps.mean())

    def __repr__(self) -> str:
        names = ", ".join(model.name for model in self.models)
        return "\n".join([f"<ComparisonResult: {names}>", *(str(sentence) for sentence in self.verdict)])

    def to_dict(self) -> dict[str, Any]:
        reason = get_incomparability_reason(self.models)
        unigram_summary = summarize_unigram_perplexity(self.comparison.runs) if reason is None else None
        return {
            "unigram_perplexity": None if unigram_summary is None else unigram_summary.overall,
            "not_comparable": None if reason is None else str(reason),
            "runs": [self._describe_model(model) for model in self.models],
            "verdict": [str(sentence) for sentence in self.verdict],
            "neighbours_in_common": self.mean_overlap,
            "fill": {name: convert_to_json_rows(candidates) for name, candidates in self.cloze_predictions.items()},
        }

    def _describe_model(self, model: Model) -> dict[str, Any]:
        scores = [
            {
                "set": str(evaluation_set.name),
                "score": self.comparison.compute_mean_score(evaluation_set, model),
                "coverage": self.comparison.get_coverage(evaluation_set, model),
            }
            for evaluation_set in self.comparison.scores
        ]
        description = {"name": model.name, "objective": model.model_type.value, "perplexity": None, "scores": scores}
        if isinstance(model, Run):
            return description | _describe_run(model) | {"seed_stability": self.comparison.seed_stabilities.get(model)}
        return description


def _describe_run(run: Run) -> dict[str, Any]:
    description: dict[str, Any] = {}
    summary = summarize_perplexity(run)
    if summary is not None:
        description["perplexity"] = summary.overall
        description["perplexity_by_seed"] = summary.by_seed
        description["curve"] = [
            [score.chunks_done / run.history.chunks_per_epoch, compute_perplexity(score.log_p)]
            for score in get_live_scores(run)
        ]
    description.update(compute_training_cost(run)._asdict())
    description["settings"] = asdict(run.settings)
    return description
