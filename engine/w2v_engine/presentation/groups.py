"""Tables, charts and sentences for a word's use in groups of documents, and for ranked shifts and keywords."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from w2v_engine.documents.permutation import SIGNIFICANCE_LEVEL
from w2v_engine.messages import Message
from w2v_engine.presentation.estimates import (
    P_VALUE_FORMAT,
    build_category_ticks,
    build_estimate_columns,
    build_estimate_line,
    describe_significance,
    get_estimate_cells,
)
from w2v_engine.presentation.specs import ChartSpec, ColumnSpec, TableSpec

if TYPE_CHECKING:
    from w2v_engine.workflows.groups import CollocatesResult, WordGroupsResult
    from w2v_engine.workflows.shifts import KeywordsResult, ShiftsResult

_DODGE_WIDTH = 0.15  # The lines of a chart are shifted within this width, so that their error bars stay apart.
_WORD_COLUMN = ColumnSpec(Message("Word"))
_FREQUENCY_COLUMN = ColumnSpec(Message("Frequency"), ",")
_DOCUMENTS_COLUMN = ColumnSpec(Message("Documents"), ",")
_RELATIVE_FREQUENCY = Message("Per million tokens")


def build_usage_table(result: WordGroupsResult) -> TableSpec:
    columns = [ColumnSpec(result.grouping.field), _FREQUENCY_COLUMN, _DOCUMENTS_COLUMN]
    columns += build_estimate_columns(_RELATIVE_FREQUENCY, ",.1f")
    return TableSpec(
        Message('Frequency of "{word}"', word=result.word),
        columns,
        [(group.name, group.count, group.document_count, *group.frequency) for group in result.groups],
    )


def build_neighbours_table(result: WordGroupsResult) -> TableSpec:
    words = [[neighbour.word for neighbour in group.neighbours] for group in result.groups]
    return _build_side_by_side_table(Message('Neighbours of "{word}"', word=result.word), result, words)


def build_collocates_table(result: WordGroupsResult) -> TableSpec:
    words = [[collocate.word for collocate in group.collocates] for group in result.groups]
    return _build_side_by_side_table(Message('Collocates of "{word}"', word=result.word), result, words)


def build_collocate_scores_table(result: CollocatesResult) -> TableSpec:
    columns = [_WORD_COLUMN, ColumnSpec("logDice", ".2f"), _FREQUENCY_COLUMN]
    if any(collocate.group for collocate in result):
        columns.append(ColumnSpec(Message("Group")))
    title = Message('Collocates of "{word}"', word=result.word)
    return TableSpec(title, columns, [collocate[: len(columns)] for collocate in result])


def build_similarity_table(result: WordGroupsResult) -> TableSpec:
    columns = [_WORD_COLUMN, ColumnSpec(result.grouping.field), *build_estimate_columns(Message("Cosine"), ".3f")]
    return TableSpec(
        Message('Similarity to "{word}"', word=result.word),
        columns,
        [
            (word, group.name, *get_estimate_cells(group.similarities[index]))
            for index, word in enumerate(result.similar_to)
            for group in result.groups
        ],
    )


def build_similarity_chart(result: WordGroupsResult) -> ChartSpec:
    lines = []
    for index, word in enumerate(result.similar_to):
        estimates = [group.similarities[index] for group in result.groups]
        x_offset = _DODGE_WIDTH * ((index + 0.5) / len(result.similar_to) - 0.5)
        lines.append(build_estimate_line(word, str(index), estimates, result.grouping.is_ordered, x_offset))
    y_label = Message('Cosine with "{word}" (95% CI)', word=result.word)
    if len(lines) == 1:  # A single line has no legend.
        y_label = Message('Cosine of "{word}" and "{other}" (95% CI)', word=result.word, other=result.similar_to[0])
    return ChartSpec(
        title=Message('Similarity to "{word}"', word=result.word),
        x_label=result.grouping.field,
        y_label=y_label,
        lines=lines,
        y_format=".3f",
        x_ticks=build_category_ticks(result.grouping.names),
    )


def build_frequency_chart(result: WordGroupsResult) -> ChartSpec:
    estimates = [group.frequency for group in result.groups]
    return ChartSpec(
        title=Message('Frequency of "{word}"', word=result.word),
        x_label=result.grouping.field,
        y_label=Message('"{word}" per million tokens (95% CI)', word=result.word),
        lines=[build_estimate_line(result.word, "0", estimates, result.grouping.is_ordered)],
        y_format=",.1f",
        x_ticks=build_category_ticks(result.grouping.names),
    )


def describe_group_difference(result: WordGroupsResult) -> Message:
    if result.p_value is None:
        return Message("There are too few documents for a significance test.")
    return Message(
        'The difference between the groups in the contexts of "{word}" is {significance}.',
        word=result.word,
        significance=describe_significance(result.p_value),
    )


def build_shifts_table(result: ShiftsResult) -> TableSpec:
    columns = [
        _WORD_COLUMN,
        ColumnSpec(Message("Shift"), ".3f"),
        ColumnSpec("p", P_VALUE_FORMAT),
        ColumnSpec(Message("Adjusted p"), P_VALUE_FORMAT),
        _FREQUENCY_COLUMN,
        _DOCUMENTS_COLUMN,
    ]
    title = Message("Largest shifts by {field}", field=result.grouping.field)
    return TableSpec(title, columns, [shift[: len(columns)] for shift in result])


def describe_shifts(result: ShiftsResult) -> Message:
    return Message(
        "Significant shifts: {significant_count:,} of {tested_count:,} words (adjusted p ≤ {level}). "
        "p tests one word by {permutation_count} permutations of the documents. "
        "Adjusted p corrects it for testing all words (false discovery rate).",
        significant_count=result.significant_count,
        tested_count=result.tested_count,
        level=SIGNIFICANCE_LEVEL,
        permutation_count=result.permutation_count,
    )


def build_keywords_table(result: KeywordsResult) -> TableSpec:
    columns = [
        ColumnSpec(result.grouping.field),
        _WORD_COLUMN,
        ColumnSpec(Message("Log-likelihood"), ",.1f"),
        ColumnSpec(Message("Log ratio"), ".2f"),
        _FREQUENCY_COLUMN,
        _DOCUMENTS_COLUMN,
    ]
    return TableSpec(Message("Keywords by {field}", field=result.grouping.field), columns, [*result])


def _build_side_by_side_table(title: Message, result: WordGroupsResult, words: Sequence[list[str]]) -> TableSpec:
    return TableSpec(title, [ColumnSpec(name) for name in result.grouping.names], [*zip_longest(*words, fillvalue="")])
