import base64
import re

import pytest

from support.comparison import create_measured_pair
from w2v_engine.presentation.report import build_report_rows, render_html_report
from w2v_engine.training.records import compute_perplexity
from w2v_engine.workflows.comparison import compare_models, export_report
from w2v_engine.workflows.sources import ProtectedSources


@pytest.fixture(scope="module")
def result(tutorial_corpus):
    runs = create_measured_pair(tutorial_corpus, epochs=1)
    runs[0].name = "<b>x</b> $a_$"
    runs[1].name = "=1+1 网吧"
    return compare_models(runs)


def test_names_stay_text_in_html_and_charts(result):
    html = render_html_report(result).decode()
    svg = base64.b64decode(re.search('base64,([^"]+)', html)[1]).decode()
    assert "<b>" not in html
    assert "<b>" not in svg
    assert "&lt;b&gt;x&lt;/b&gt; $a_$" in svg
    assert "网吧" in svg


def test_html_includes_the_method(result):
    html = render_html_report(result).decode()
    assert "<caption>Preprocessing</caption>" in html
    assert result.models[0].corpus_metadata.source_files[0].sha256 in html
    assert "w2v train sample:tutorial -o repeated-2.w2v" in html


def test_names_stay_text_in_csv(result, tmp_path):
    export_report(tmp_path / "report.csv", result, ProtectedSources())
    assert "\n'=1+1 网吧," in (tmp_path / "report.csv").read_text("utf-8-sig")


def test_rows_hold_unrounded_numbers(result):
    run = result.models[0]
    values = {(name, measure): value for name, _, measure, value in build_report_rows(result)}
    assert values[run.name, "perplexity"] == pytest.approx(compute_perplexity(run.held_out.final.log_p), rel=1e-9)
    assert values[run.name, "rate"] == 0.05
    assert values[run.name, "objective"] == "hs"
