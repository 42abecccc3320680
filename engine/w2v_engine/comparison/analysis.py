"""Everything that a report or a plot shows about a set of models."""

from dataclasses import dataclass

from w2v_engine.comparison.comparison import Comparison
from w2v_engine.comparison.disagreement import Disagreement
from w2v_engine.comparison.findings import Findings


@dataclass(frozen=True, eq=False, repr=False)
class ComparisonAnalysis:
    comparison: Comparison
    findings: Findings | None  # None for fewer than two models
    disagreement: Disagreement | None  # between the first and the last model, if they share enough words
