import numpy as np
import pytest

from w2v_engine import api
from w2v_engine.comparison.comparison import Comparison
from w2v_engine.comparison.presets import compare_presets
from w2v_engine.evaluation.datasets import get_built_in_sets
from w2v_engine.evaluation.evaluator import Evaluator
from w2v_engine.models import Run


@pytest.fixture(scope="module")
def result(tutorial_corpus):
    return api.compare(tutorial_corpus, vary={"preset": ["classic", "tuned"]}, seeds=2, epochs=2, dim=16)


def test_verdict_pairs_the_presets_within_each_objective(result):
    pairs = [(finding.tuned.name, finding.classic.name) for finding in result.findings.presets]
    assert pairs == [("HS tuned", "HS classic"), ("NS tuned", "NS classic")]
    assert sum("With another seed, NS tuned keeps" in str(sentence) for sentence in result.verdict) == 1


def test_seed_stability_matches_brute_force(result):
    run = result.models[-1]
    neighbour_ids = []
    for vectors in (run.vectors, run.replicates[0].vectors):
        unit_rows = vectors.matrix / np.linalg.norm(vectors.matrix, axis=1, keepdims=True)
        neighbour_ids.append(np.argsort(-unit_rows @ unit_rows.T, axis=1)[:, 1:11])
    expected = np.mean([len(set(first) & set(second)) / 10 for first, second in zip(*neighbour_ids, strict=True)])
    assert result.to_dict()["runs"][-1]["seed_stability"] == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize(("trained_preset", "expected_counts"), [("tuned", (1, 0)), ("classic", (0, 1))])
def test_trained_run_beats_an_untrained_one(tutorial_corpus, trained_preset, expected_counts):
    runs = {preset: Run.create_untrained(tutorial_corpus, preset=preset, epochs=10) for preset in ("classic", "tuned")}
    runs[trained_preset].train(tutorial_corpus, 1)
    scores = {
        evaluation_set: {run: [Evaluator(run.vectors).score_set(evaluation_set)] for run in runs.values()}
        for evaluation_set in get_built_in_sets()
    }
    (finding,) = compare_presets(Comparison(list(runs.values()), scores))
    assert (min(finding.win_count, 1), min(finding.loss_count, 1)) == expected_counts


def test_unpaired_runs_give_no_finding(result):
    assert compare_presets(Comparison(result.models[:3], {})) == []
