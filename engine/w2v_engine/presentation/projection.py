"""Captions, legends and tables for maps and alignments."""

from collections.abc import Sequence

from w2v_engine.messages import Message, Text
from w2v_engine.presentation.specs import ColumnSpec, TableSpec
from w2v_engine.projection.alignment import AlignmentPrecision, ShiftedWord
from w2v_engine.projection.coloring import FREQUENCY_RANK_LIMITS, MAX_COLORED_LISTS, ColoringMode, MapColoring
from w2v_engine.projection.layouts import MapLayout

_MAX_NAMED_MISSING_WORDS = 10


def describe_missing_words(words: Sequence[str]) -> Message:
    text = ", ".join(words[:_MAX_NAMED_MISSING_WORDS])
    if len(words) > _MAX_NAMED_MISSING_WORDS:
        text += ", …"
    return Message("Not in the model ({count:,}): {words}", count=len(words), words=text)


def describe_layout_quality(layout: MapLayout) -> Message:
    if layout.explained_variance is not None:
        return Message(
            "These two directions explain {fraction:.0%} of the variance.", fraction=layout.explained_variance
        )
    if layout.neighbour_recall is not None:
        return Message(
            "The map keeps {fraction:.0%} of each word's 10 nearest neighbours.", fraction=layout.neighbour_recall
        )
    return Message("The map is still forming.")


def build_legend(coloring: MapColoring) -> list[Text]:
    """Return the label of each color group, by group index."""
    match coloring.mode:
        case ColoringMode.CLUSTER:
            return list(coloring.names)
        case ColoringMode.FREQUENCY:
            labels: list[Text] = [Message("the commonest {count:,}", count=limit) for limit in FREQUENCY_RANK_LIMITS]
            labels.append(Message("rarer"))
            return labels[: coloring.groups.max() + 1]
        case ColoringMode.WORD_LIST:
            other_label = Message("in no list")
            if len(coloring.names) > MAX_COLORED_LISTS:
                other_label = Message("in none of the first {count} lists", count=MAX_COLORED_LISTS)
            return [other_label, *coloring.names[:MAX_COLORED_LISTS]]


def describe_alignment_precision(precision: AlignmentPrecision) -> Message:
    return Message(
        "Of {pairs:,} pairs, each held out from the fit, the partner comes first for {first:.0%} "
        "and in the top 10 for {top_ten:.0%}.",
        pairs=precision.pair_count,
        first=precision.at_1,
        top_ten=precision.at_10,
    )


def build_shifted_words_table(shifted_words: Sequence[ShiftedWord], first_name: Text, second_name: Text) -> TableSpec:
    columns = [
        ColumnSpec(Message("word")),
        ColumnSpec(Message("cosine"), ".2f"),
        ColumnSpec(first_name),
        ColumnSpec(second_name),
    ]
    rows: list[Sequence[object]] = [
        (shifted.word, shifted.cosine, ", ".join(shifted.first_neighbours), ", ".join(shifted.second_neighbours))
        for shifted in shifted_words
    ]
    return TableSpec(Message("Words whose meaning shifted most"), columns, rows)
