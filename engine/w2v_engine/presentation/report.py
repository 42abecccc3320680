"""A comparison or a method as a self-contained HTML page, and a comparison as the rows of a spreadsheet."""

import base64
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.resources import files
from typing import Any, NamedTuple

from w2v_engine.comparison.analysis import ComparisonAnalysis
from w2v_engine.comparison.comparison import Comparison, get_incomparability_reason
from w2v_engine.comparison.disagreement import Disagreement
from w2v_engine.comparison.summaries import compute_training_cost
from w2v_engine.messages import Message, Text, Translate
from w2v_engine.presentation import comparison_charts, comparison_tables
from w2v_engine.presentation.method.document import METHOD_TITLE, build_method_document
from w2v_engine.presentation.method.run_method import RunMethod, describe_runs
from w2v_engine.presentation.specs import ChartSpec, TableSpec, format_cell
from w2v_engine.presentation.verdict import describe_findings
from w2v_engine.readers.formats import METHOD_MARKER
from w2v_engine.storage.output_guard import REPORT_HEADER

_MAX_DISAGREEMENT_ROWS = 15


class ReportSection(NamedTuple):
    heading: Message
    explanation: Message
    charts: list[ChartSpec]
    tables: list[TableSpec]


class _Measurement(NamedTuple):
    """One row of the spreadsheet, in the order of REPORT_HEADER."""

    run: Text
    table: Text
    measure: Text
    value: Any


def render_html_report(analysis: ComparisonAnalysis, translate: Translate = str) -> bytes:
    """Return a UTF-8 page that embeds its charts and refers to no other file."""
    from w2v_engine.presentation.figures import render_svg
    from w2v_engine.presentation.plots import plot_chart

    def encode_chart(chart: ChartSpec) -> str:
        figure = plot_chart(chart, translate, has_title=False)  # The page shows the title as a caption.
        return base64.b64encode(render_svg(figure)).decode()

    comparison = analysis.comparison
    return _render_page(
        describe_runs(comparison.runs),
        translate,
        title=" · ".join(model.name for model in comparison.models),
        verdict=describe_findings(analysis.findings),
        sections=_build_sections(analysis),
        encode_chart=encode_chart,
        method_heading=METHOD_TITLE,
        method_explanation=Message(
            "Where there are several seeds, a figure is their mean, and ± their standard deviation."
        ),
    )


def render_html_method(methods: Sequence[RunMethod], translate: Translate = str) -> bytes:
    return _render_page(methods, translate, title=translate(METHOD_TITLE), marker=METHOD_MARKER)


def _render_page(methods: Sequence[RunMethod], translate: Translate, **variables: object) -> bytes:
    import jinja2

    template_source = (files("w2v_resources") / "report.html").read_text(encoding="utf-8")
    page = jinja2.Template(template_source, autoescape=True).render(
        corpus_names=", ".join(dict.fromkeys(method.run.corpus_metadata.name for method in methods)),
        method=build_method_document(methods, translate),
        format_cell=partial(format_cell, translate=translate),
        **variables,
    )
    return str(page).encode(errors="replace")


def _build_sections(analysis: ComparisonAnalysis) -> list[ReportSection]:
    comparison = analysis.comparison
    sections = [_build_prediction_section(comparison), _build_quality_section(comparison)]
    if analysis.disagreement is not None:
        sections.append(_build_disagreement_section(analysis.disagreement))
    return sections


def build_report_rows(analysis: ComparisonAnalysis, translate: Translate = str) -> list[list[Any]]:
    """Return a header and one row for each value: the long format, which any spreadsheet can pivot."""
    format_text = partial(format_cell, translate=translate)
    rows: list[list[Any]] = [list(REPORT_HEADER)]
    for run, table, measure, value in _iterate_measurements(analysis.comparison):
        if value is not None:
            rows.append([format_text(run), format_text(table), format_text(measure), value])
    return rows


def _iterate_measurements(comparison: Comparison) -> Iterator[_Measurement]:
    runs = comparison.runs
    for name, summary in comparison_tables.list_perplexity_summaries(runs):
        columns = comparison_tables.build_perplexity_columns(summary.bands)
        for column, value in zip(columns, comparison_tables.get_perplexity_values(summary), strict=True):
            yield _Measurement(name, comparison_tables.PERPLEXITY_TITLE, column.title, value)
    for run in runs:
        for column, value in zip(comparison_tables.COST_COLUMNS, compute_training_cost(run), strict=True):
            yield _Measurement(run.name, comparison_tables.COST_TITLE, column.title, value)
    for evaluation_set in comparison.scores:
        for model in comparison.models:
            values = comparison_tables.get_quality_values(comparison, evaluation_set, model)
            for column, value in zip(comparison_tables.QUALITY_COLUMNS, values, strict=True):
                yield _Measurement(model.name, evaluation_set.name, column.title, value)
    for setting_name, values in comparison_tables.collect_settings(runs).items():
        for run, value in zip(runs, values, strict=True):
            yield _Measurement(run.name, comparison_tables.SETTINGS_TITLE, setting_name, value)


def _build_prediction_section(comparison: Comparison) -> ReportSection:
    heading = Message("Prediction")
    reason = get_incomparability_reason(comparison.models)
    if reason is not None:
        return ReportSection(heading, reason, charts=[], tables=[])
    explanation = Message(
        "Perplexity is how many words a model is, in effect, choosing among on sentences that it never saw. Lower is "
        "better. The curves use 1,000 examples, and the table all of them."
    )
    runs = comparison.runs
    charts = comparison_charts.build_prediction_charts(runs)
    return ReportSection(heading, explanation, charts, [comparison_tables.build_perplexity_table(runs)])


def _build_quality_section(comparison: Comparison) -> ReportSection:
    explanation = Message(
        "Similarity is Spearman's rho; the other scores are shares of right answers. Coverage is the share of a set "
        "whose words are all known. The built-in sets are model-labelled."
    )
    charts = comparison_charts.build_tradeoff_charts(comparison)
    tables = [comparison_tables.build_quality_table(comparison), comparison_tables.build_cost_table(comparison.runs)]
    return ReportSection(Message("Quality and cost"), explanation, charts, tables)


def _build_disagreement_section(disagreement: Disagreement) -> ReportSection:
    table = comparison_tables.build_disagreement_table(disagreement)
    explanation = Message("Two seeds of one setting disagree too. Only a gap below that level is a real difference.")
    if len(table.rows) > _MAX_DISAGREEMENT_ROWS:
        explanation = Message(
            "{explanation} The table shows the first {count} of {total:,} rows.",
            explanation=explanation,
            count=_MAX_DISAGREEMENT_ROWS,
            total=len(table.rows),
        )
        table = table._replace(rows=table.rows[:_MAX_DISAGREEMENT_ROWS])
    chart = comparison_charts.build_overlap_chart(disagreement)
    return ReportSection(Message("Disagreement"), explanation, [chart], [table])
