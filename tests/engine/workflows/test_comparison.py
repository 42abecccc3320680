import json

import pytest

from support.comparison import create_measured_run
from support.corpora import generate_zipf_text
from support.projects import load_models, save_models
from w2v_engine.errors import UserError
from w2v_engine.progress import CancelledError
from w2v_engine.workflows.comparison import (
    ComparisonOptions,
    compare_loaded_models,
    compare_objectives,
    compare_saved_models,
    measure_run,
    needs_replicates,
)
from w2v_engine.workflows.training import open_training_output

SMALL_SETTINGS = {"epochs": 1, "dim": 8}
SINGLE_SEED = ComparisonOptions(seed_count=1, thread_count=1)


def test_result_is_plain_json_and_progress_never_decreases(tutorial_corpus):
    fractions = []
    options = ComparisonOptions(seed_count=2, thread_count=1, cloze_text="我 打 __")
    result = compare_objectives(tutorial_corpus, SMALL_SETTINGS, None, options, fractions.append)
    description = result.to_dict()
    assert json.loads(json.dumps(description, allow_nan=False)) == description
    assert [len(run["perplexity_by_seed"]) for run in description["runs"]] == [2, 2]
    assert list(description["fill"]) == ["HS", "NS"]
    assert description["verdict"][0] in repr(result)
    assert fractions == sorted(fractions)
    assert 0.5 < fractions[-1] <= 1


def test_interruption_keeps_the_finished_run(tutorial_corpus, tmp_path):
    def interrupt_second_run(fraction):
        if fraction > 0.34:
            raise KeyboardInterrupt

    with open_training_output(tmp_path / "model.w2v", []) as output, pytest.raises(UserError, match="w2v resume"):
        compare_objectives(
            tutorial_corpus, SMALL_SETTINGS, None, ComparisonOptions(output=output), interrupt_second_run
        )
    hs_run, _ = load_models(tmp_path / "model.partial.w2v")
    assert len(hs_run.replicates) == 2


def test_cancellation_keeps_the_completed_replicates(tutorial_corpus):
    run = create_measured_run(tutorial_corpus, **SMALL_SETTINGS)

    def cancel_after_first_replicate(fraction):
        if run.replicates:
            raise CancelledError

    with pytest.raises(CancelledError):
        measure_run(run, tutorial_corpus, 3, 1, cancel_after_first_replicate)
    assert len(run.replicates) == 1
    assert needs_replicates(run, 3)


def test_saved_runs_without_their_corpus_are_compared_by_saved_scores(create_corpus, tmp_path):
    corpus = create_corpus(generate_zipf_text(6000))
    original = compare_objectives(corpus, SMALL_SETTINGS, None, SINGLE_SEED)
    paths = [tmp_path / "a.w2v", tmp_path / "b.w2v"]
    for path, run in zip(paths, original.models, strict=True):
        save_models(path, [run])
    (tmp_path / "text.txt").unlink()
    notices = []

    entries = compare_saved_models(paths, (), ComparisonOptions(), notices.append).to_dict()["runs"]

    assert [entry["name"] for entry in entries] == ["a HS", "b NS"]
    assert entries[1]["perplexity"] == original.to_dict()["runs"][1]["perplexity"]
    assert "a HS gets no new perplexity" in str(notices[0])


def test_loaded_models_get_unique_names(tutorial_corpus):
    runs = [create_measured_run(tutorial_corpus, seed=seed, **SMALL_SETTINGS) for seed in (1, 2)]
    result = compare_loaded_models(runs, None, SINGLE_SEED)
    assert [model.name for model in result.models] == ["NS", "NS 2"]


def test_one_model_is_rejected(tutorial_corpus):
    run = create_measured_run(tutorial_corpus, **SMALL_SETTINGS)
    with pytest.raises(UserError, match="needs two runs"):
        compare_loaded_models([run, run], tutorial_corpus, SINGLE_SEED)
