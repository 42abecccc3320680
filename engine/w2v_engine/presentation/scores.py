"""Tables, charts and sentences for the scores of documents and words, and for the text behind them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.excerpts import DocumentExcerpt, get_field_cells
from w2v_engine.documents.options import ListMeasure
from w2v_engine.documents.scores import Axis
from w2v_engine.messages import Message, Text
from w2v_engine.presentation.estimates import (
    build_category_ticks,
    build_estimate_columns,
    build_estimate_line,
    describe_significance,
    get_estimate_cells,
)
from w2v_engine.presentation.specs import ChartSpec, ColumnSpec, LineSpec, TableSpec

if TYPE_CHECKING:
    from w2v_engine.workflows.scores import ScoreColumn, ScoreSummary, WordScoresResult
    from w2v_engine.workflows.search import OccurrencesResult

_SCORE_FORMAT = ",.3f"
MEASURE_LABELS = {
    ListMeasure.RATE: Message("Hits per 1,000 tokens"),
    ListMeasure.HITS: Message("Hits"),
    ListMeasure.TFIDF: Message("TF-IDF weighted hits"),
}
_LIST_LABELS = (Message("First list"), Message("Second list"))
_ALL_DOCUMENTS = Message("All documents")


def describe_measure(column: ScoreColumn) -> Message:
    if column.measure is not None:
        return MEASURE_LABELS[column.measure]
    assert column.axis is not None
    return _describe_poles(column.axis)


def build_means_table(summary: ScoreSummary) -> TableSpec:
    columns = [ColumnSpec(_get_field_label(summary)), ColumnSpec(Message("Documents"), ",")]
    columns += build_estimate_columns(describe_measure(summary.column), _SCORE_FORMAT)
    return TableSpec(
        _create_means_title(summary.column),
        columns,
        [(mean.name or _ALL_DOCUMENTS, mean.document_count, *get_estimate_cells(mean.mean)) for mean in summary.means],
    )


def build_means_chart(summary: ScoreSummary) -> ChartSpec:
    is_ordered = summary.grouping is not None and summary.grouping.is_ordered
    return ChartSpec(
        title=_create_means_title(summary.column),
        x_label=_get_field_label(summary),
        y_label=Message("{measure} (95% CI)", measure=describe_measure(summary.column)),
        lines=[build_estimate_line(summary.column.name, "0", [mean.mean for mean in summary.means], is_ordered)],
        y_format=_SCORE_FORMAT,
        x_ticks=build_category_ticks([mean.name or _ALL_DOCUMENTS for mean in summary.means]),
    )


def describe_mean_difference(summary: ScoreSummary) -> Message | None:
    if summary.p_value is None:
        return None
    significance = describe_significance(summary.p_value)
    return Message("The difference between the group means is {significance}.", significance=significance)


def build_excerpts_table(excerpts: Sequence[DocumentExcerpt], title: Message) -> TableSpec:
    columns = [
        ColumnSpec(Message("Document")),
        ColumnSpec(Message("Score"), _SCORE_FORMAT),
        ColumnSpec(Message("Contributing words")),
        ColumnSpec(Message("Text")),
    ]
    rows: list[Sequence[Any]] = []
    for excerpt in excerpts:
        words = ", ".join(contribution.word for contribution in excerpt.contributions)
        rows.append((excerpt.label, excerpt.score, words, excerpt.passage.text))
    return TableSpec(title, columns, rows)


def build_word_scores_table(result: WordScoresResult) -> TableSpec:
    columns = [ColumnSpec(Message("Word")), ColumnSpec(_describe_poles(result.axis), "+.3f")]
    if result.effect_size is not None:
        columns.append(ColumnSpec(Message("Word list")))
    return TableSpec(
        _create_words_title(result),
        columns,
        [(word, score, _LIST_LABELS[list_index])[: len(columns)] for word, score, list_index in result],
    )


def build_word_scores_chart(result: WordScoresResult) -> ChartSpec:
    lines = []
    for list_index in sorted({score.list_index for score in result}):
        ranks = [rank for rank, score in enumerate(result) if score.list_index == list_index]
        label = "" if result.effect_size is None else _LIST_LABELS[list_index]
        y = [result[rank].score for rank in ranks]
        lines.append(LineSpec(label, str(list_index), ranks, y, has_markers=True, is_connected=False))
    return ChartSpec(
        title=_create_words_title(result),
        x_label="",
        y_label=_describe_poles(result.axis),
        lines=lines,
        y_format="+.3f",
        levels=[(0, "")],
        x_ticks=build_category_ticks([score.word for score in result]),
    )


def describe_weat(result: WordScoresResult) -> Message | None:
    if result.effect_size is None:
        return None
    if result.p_value is None:
        return Message("WEAT effect size: {effect_size:+.2f}.", effect_size=result.effect_size)
    return Message(
        "WEAT effect size: {effect_size:+.2f}. The difference between the two lists is {significance}.",
        effect_size=result.effect_size,
        significance=describe_significance(result.p_value),
    )


def build_occurrences_table(corpus: Corpus, result: OccurrencesResult) -> TableSpec:
    titles: list[Text] = [
        *corpus.documents.fields,
        Message("Left context"),
        Message("Keyword"),
        Message("Right context"),
    ]
    field_cells = [
        get_field_cells(corpus, name, [line.document for line in result]) for name in corpus.documents.fields
    ]
    return TableSpec(
        Message('Concordance of "{word}"', word=result.word),
        [ColumnSpec(Message("Document"), "d"), *map(ColumnSpec, titles)],
        [
            (line.document + 1, *cells, line.left, line.keyword, line.right)
            for line, *cells in zip(result, *field_cells, strict=True)
        ],
    )


def _describe_poles(axis: Axis) -> Message:
    return Message("{negative} (−) to {positive} (+)", negative=axis.negative[0], positive=axis.positive[0])


def _get_field_label(summary: ScoreSummary) -> str:
    return "" if summary.grouping is None else summary.grouping.field


def _create_means_title(column: ScoreColumn) -> Message:
    return Message("Mean score: {name}", name=str(column.axis or column.name))


def _create_words_title(result: WordScoresResult) -> Message:
    return Message("Words on the axis {axis}", axis=str(result.axis))
