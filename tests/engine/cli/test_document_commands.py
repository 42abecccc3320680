"""The commands for groups and scores, and their API functions, on a saved model of a table."""

import csv
from pathlib import Path

import pytest

from support.cli import run_w2v, run_w2v_json
from support.grouped_corpus import generate_token_lists
from w2v_engine import api

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

AXIS = "t1w0 t1w1 / t2w0"


@pytest.fixture(scope="module")
def model_path(tmp_path_factory):
    directory = tmp_path_factory.mktemp("documents")
    texts = [" ".join(tokens) for tokens in generate_token_lists(30)]
    texts[2] = ""
    with (directory / "table.csv").open("w", encoding="utf-8-sig", newline="") as file:
        rows = [[text, 1900 + index, "ab"[index % 2], f"-{index}.50", f"={index}"] for index, text in enumerate(texts)]
        csv.writer(file).writerows([["text", "year", "side", "change", "axis"], *rows])
    run = api.train(api.read(directory / "table.csv", column="text"), dim=8, epochs=1, threads=1, preset="classic")
    api.save(directory / "model.w2v", run)
    return directory / "model.w2v"


@pytest.fixture(autouse=True)
def change_to_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.txt").write_text("t3w0\nt3w1\n")


def read_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (lambda model: api.groups(model, "t0w0", "year", breaks=[1915]), "groups|t0w0|--by|year|--breaks|1915"),
        (lambda model: api.shifts(model, "side", min_count=60), "shifts|--by|side|--min-count|60"),
        (lambda model: api.keywords(model, "side"), "keywords|--by|side"),
        (lambda model: api.collocates(model, "t0w0"), "collocates|t0w0"),
        (lambda model: api.axis(model, AXIS, ["t3w0"], "t4w0 t4w1"), f"axis|{AXIS}|t3w0|t4w0,t4w1"),
        (lambda model: api.search(model, document=1), "search|--document|1"),
        (lambda model: api.contexts(model, "t0w0", by="side", group="b"), "contexts|t0w0|--by|side|--group|b"),
        (
            lambda model: api.score(model, lists={"mine": "t3w0 t3w1"}, axis=AXIS, by="side"),
            f"score|out.xlsx|--list|mine.txt|--axis|{AXIS}|--by|side",
        ),
    ],
    ids=lambda value: "" if callable(value) else value.partition("|")[0],
)
def test_result_equals_json_output_and_prints_as_text(model_path, call, arguments):
    command, *options = arguments.split("|")
    result = call(api.load(model_path)[0])
    assert result.to_dict()
    assert result.to_dict() == run_w2v_json(command, model_path, *options)
    assert len(repr(result)) < 4000
    assert run_w2v(command, model_path, *options).stdout.count("\n") > 3


def test_score_table_has_every_source_row_with_its_fields(model_path):
    run_w2v("score", model_path, "out.csv", "--list", "mine.txt", "--axis", AXIS)
    rows = read_rows("out.csv")
    assert [row["year"] for row in rows] == [str(year) for year in range(1900, 1930)]
    assert rows[2] == {
        "document": "3",
        "year": "1902",
        "side": "a",
        "change": "-2.50",
        "axis_2": "'=2",
        "tokens": "0",
        "mine": "",
        "axis": "",
    }


def test_score_never_replaces_the_source_table(model_path):
    table_path = model_path.with_name("table.csv")
    content = table_path.read_bytes()
    assert "also the input" in run_w2v("score", model_path, table_path, "--axis", AXIS).stderr
    assert table_path.read_bytes() == content


def test_exported_concordance_has_every_occurrence(model_path):
    run_w2v("contexts", model_path, "t0w0", "--by", "side", "--group", "b", "-o", "lines.csv")
    expected_count = run_w2v_json("groups", model_path, "t0w0", "--by", "side")["groups"][1]["count"]
    assert expected_count > 10
    assert [row["side"] for row in read_rows("lines.csv")] == ["b"] * expected_count


def test_missing_field_lists_the_fields(model_path):
    assert "year, side" in run_w2v("groups", model_path, "t0w0").stderr


def test_plot_draws_each_interval(model_path):
    report = api.score(api.load(model_path)[0], axis=AXIS, by="side")
    (error_bars,) = api.plot_groups(report).axes[0].collections
    expected = [[group.mean.low, group.mean.high] for group in report.summaries[0].means]
    assert [segment[:, 1].tolist() for segment in error_bars.get_segments()] == expected
