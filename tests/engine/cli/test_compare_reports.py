import csv
import re

import pytest

from support.cli import run_w2v, run_w2v_json


def test_reports_and_saved_runs_agree_with_the_json(tmp_path):
    html_path = tmp_path / "report.html"
    csv_path = tmp_path / "report.csv"
    project_path = tmp_path / "model.w2v"
    outputs = ["--report", html_path, "--report", csv_path, "-o", project_path]
    result = run_w2v_json("compare", "sample:tutorial", "--epochs", 6, "--threads", 1, *outputs)
    hs_entry, ns_entry = result["runs"]
    assert hs_entry["objective"] == "hs"
    assert ns_entry["objective"] == "ns"
    assert max(hs_entry["perplexity"], ns_entry["perplexity"]) < result["unigram_perplexity"] / 2

    html = html_path.read_text("utf-8")
    assert result["verdict"][0] in html
    assert f">{hs_entry['perplexity']:,.0f}<" in html
    assert not re.search(r'(src|href)="(?!data:)', html)
    assert html.count("<img") == 4

    with csv_path.open(encoding="utf-8-sig") as file:
        values = {(row["run"], row["measure"]): row["value"] for row in csv.DictReader(file)}
    assert float(values["NS", "perplexity"]) == pytest.approx(ns_entry["perplexity"])
    assert values["HS", "rate"] == "0.05"

    reopened = run_w2v_json("compare", project_path, "--threads", 1)
    assert reopened["runs"][1]["perplexity"] == ns_entry["perplexity"]


def test_window_sweep_names_its_runs_and_is_incomparable():
    result = run_w2v_json("compare", "sample:tutorial", "--vary", "window=1，4", "--seeds", 1, "--epochs", 2)
    assert [run["name"] for run in result["runs"]] == ["HS window 1", "HS window 4", "NS window 1", "NS window 4"]
    assert result["unigram_perplexity"] is None
    assert "windows" in result["not_comparable"]


def test_invalid_sweep_values_are_reported():
    assert "2 to 8 values" in run_w2v("compare", "sample:tutorial", "--vary", "dim=big").stderr
