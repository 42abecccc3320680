"""Each API function's `to_dict()` equals the `--json` output of its command."""

import pytest

from support.cli import run_w2v_json
from w2v_engine import api
from w2v_engine.cli import commands

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

SMALL_SETTINGS = {"threads": 1, "dim": 8, "epochs": 1}
SMALL_FLAGS = ["--threads", 1, "--dim", 8, "--epochs", 1]
TIMING_KEYS = {"train_seconds", "seconds", "words_per_second", "verdict"}  # The verdict includes the speed.


@pytest.fixture(autouse=True)
def change_to_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def mask_timings(value):
    if isinstance(value, dict):
        return {key: None if key in TIMING_KEYS else mask_timings(item) for key, item in value.items()}
    if isinstance(value, list):
        return [mask_timings(item) for item in value]
    return value


def test_every_command_has_a_function():
    assert set(commands.commands) <= set(api.__all__)


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (lambda model: api.neighbours(model, "茶 - 杯 + 碗", top=4), ["neighbours", "茶 - 杯 + 碗", "--top", 4]),
        (lambda model: api.neighbours(model, "tea", seeds=2), ["neighbours", "tea", "--seeds", 2]),
        (lambda model: api.similarity(model, "tea", "milk", "London"), ["similarity", "tea", "milk", "London"]),
        (lambda model: api.contexts(model, "篮球", top=3), ["contexts", "篮球", "--top", 3]),
        (lambda model: api.contexts(model, "茶", "咖啡", top=None), ["contexts", "茶", "咖啡", "--all"]),
        (
            lambda model: api.suggest(model, ["tea", "milk"], reject="cup"),
            ["suggest", "tea", "milk", "--reject", "cup"],
        ),
        (lambda model: api.project(model, top=30), ["project", "map.csv", "--top", 30]),
        (lambda model: api.project(model, axes=["he", "she"]), ["project", "map.csv", "--axes", "he she"]),
        (lambda model: api.export("vectors.bin", model), ["export", "vectors.bin"]),
        (lambda model: api.evaluate(model, wrong=2), ["evaluate", "--wrong", 2]),
    ],
    ids=lambda value: None if callable(value) else " ".join(map(str, value)),
)
def test_model_result_equals_json_output(run_path, call, arguments):
    (model,) = api.load(run_path)
    result = call(model)
    assert result.to_dict()
    assert result.to_dict() == run_w2v_json(arguments[0], run_path, *arguments[1:])
    assert len(repr(result)) < 1000


def test_align_equals_json_output(run, run_path):
    assert api.align(run, run, words="tea").to_dict() == run_w2v_json("align", run_path, run_path, "--word", "tea")


def test_evaluate_with_one_set_equals_json_output_and_has_the_score_attributes(run, run_path, tmp_path):
    path = tmp_path / "groups.txt"
    path.write_text("first: tea coffee london zzz\nsecond: milk paris rome\n")
    result = api.evaluate(run, path, wrong=10)
    (expected,) = run_w2v_json("evaluate", run_path, "--set", path, "--wrong", 10)
    assert result.to_dict() == [expected]
    assert result.value == expected["score"]
    assert result.coverage == 6 / 7
    assert len(result.mistakes) == len(expected["wrong"]) > 0


def test_corpus_equals_json_output(tutorial_corpus):
    assert api.corpus(tutorial_corpus, top=5).to_dict() == run_w2v_json("corpus", "sample:tutorial", "--top", 5)


def test_lm_equals_json_output(tutorial_corpus):
    result = api.lm(tutorial_corpus, order=2, score="我 今天 打 篮球", next="我")
    expected = run_w2v_json("lm", "sample:tutorial", "--order", 2, "--score", "我 今天 打 篮球", "--next", "我")
    assert result.to_dict() == expected


def test_train_and_resume_equal_json_output(tutorial_corpus):
    run = api.train(tutorial_corpus, **SMALL_SETTINGS)
    expected = run_w2v_json("train", "sample:tutorial", "-o", "m.w2v", *SMALL_FLAGS)
    assert mask_timings(run.to_dict()) == mask_timings(expected)
    resumed = api.resume(run, epochs=2, threads=1).to_dict()
    assert len(resumed["loss"]) == 3
    assert mask_timings(resumed) == mask_timings(run_w2v_json("resume", "m.w2v", "--epochs", 2, "--threads", 1))


def test_compare_of_a_corpus_and_of_models_equal_json_output(tutorial_corpus):
    result = api.compare(tutorial_corpus, seeds=1, fill="我 打 __", output="m.w2v", **SMALL_SETTINGS)
    expected = run_w2v_json("compare", "sample:tutorial", "--seeds", 1, "--fill", "我 打 __", *SMALL_FLAGS)
    assert mask_timings(result.to_dict()) == mask_timings(expected)
    assert api.compare(*api.load("m.w2v"), seeds=1).to_dict() == run_w2v_json("compare", "m.w2v", "--seeds", 1)
