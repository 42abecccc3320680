"""Sets each tuned run against the classic run of the same text, objective and architecture."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from w2v_engine.comparison.comparison import Comparison
from w2v_engine.models import Run


class PresetFinding(NamedTuple):
    tuned: Run
    classic: Run
    set_count: int  # the evaluation sets on which both have a score
    win_count: int  # those on which `tuned` is significantly better
    loss_count: int
    tuned_stability: float | None  # the seed stability; None without replicates
    classic_stability: float | None


def compare_presets(comparison: Comparison) -> list[PresetFinding]:
    """Return no findings unless every model belongs to one pair."""
    pairs = _pair_runs(comparison.runs)
    if 2 * len(pairs) != len(comparison.models):
        return []
    return [_compare_pair(comparison, tuned, classic) for tuned, classic in pairs]


def _pair_runs(runs: Sequence[Run]) -> list[tuple[Run, Run]]:
    """Return (tuned, classic) pairs."""
    groups = defaultdict(list)
    for run in runs:
        groups[run.corpus_metadata.fingerprint, run.settings.objective, run.settings.architecture].append(run)
    pairs = []
    for group in groups.values():
        tuned_runs = [run for run in group if run.settings.is_tuned]
        classic_runs = [run for run in group if not run.settings.is_tuned]
        if len(tuned_runs) == len(classic_runs) == 1:
            pairs.append((tuned_runs[0], classic_runs[0]))
    return pairs


def _compare_pair(comparison: Comparison, tuned: Run, classic: Run) -> PresetFinding:
    leads = [
        comparison.estimate_score_difference(evaluation_set, tuned, classic)
        for evaluation_set in comparison.scores
        if comparison.get_score_values(evaluation_set, tuned) and comparison.get_score_values(evaluation_set, classic)
    ]
    return PresetFinding(
        tuned=tuned,
        classic=classic,
        set_count=len(leads),
        win_count=sum(bool(lead.is_significant and lead.value > 0) for lead in leads),
        loss_count=sum(bool(lead.is_significant and lead.value < 0) for lead in leads),
        tuned_stability=comparison.seed_stabilities.get(tuned),
        classic_stability=comparison.seed_stabilities.get(classic),
    )
