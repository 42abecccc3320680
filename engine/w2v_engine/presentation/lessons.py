"""Sentences, tables and charts for the lessons' experiments."""

from collections.abc import Sequence

import numpy as np

from w2v_engine.lessons.catalog import RankingTask, add_gloss
from w2v_engine.lessons.costs import CostComparison, OutputLayer
from w2v_engine.lessons.generalization import SYNONYMS, GeneralizationResult, SentenceContrast
from w2v_engine.lessons.huffman_demo import CodeStatistics, HuffmanMerge
from w2v_engine.lessons.sampling import WordSampling
from w2v_engine.lessons.untrained_loss import DecisionCount
from w2v_engine.messages import Message
from w2v_engine.presentation.specs import ChartSpec, ColumnSpec, LineSpec, TableSpec

RANKING_TASK_LABELS = {
    RankingTask.SPELLING: Message("Spelling"),
    RankingTask.TRANSLATION: Message("Translation"),
    RankingTask.QUESTION: Message("Question answering"),
}
_OUTPUT_LAYER_LABELS = {
    OutputLayer.SOFTMAX: Message("full softmax"),
    OutputLayer.HS: Message("hierarchical softmax"),
    OutputLayer.NS: Message("negative sampling"),
}
_COST_TITLE = Message("The cost of one prediction")
_SAMPLING_TITLE = Message("Subsampling and noise")
_COST_AXIS_MARGIN = 1.2
_MAX_TICK_CHARACTERS = 8


def build_generalization_table(result: GeneralizationResult, language: str) -> TableSpec:
    columns = [
        ColumnSpec(Message("sentence")),
        ColumnSpec(Message("seen"), ","),
        ColumnSpec(Message("trigram, plain counts"), ".2g"),
        ColumnSpec(Message("trigram, Kneser-Ney"), ".2g"),
        ColumnSpec(Message("neural, median of 5 seeds"), ".2g"),
    ]
    rows: list[Sequence[object]] = []
    for entry in (*result.seen, *result.unseen):
        probabilities = (entry.unsmoothed_p, entry.smoothed_p, float(np.median(entry.neural_p)))
        rows.append((add_gloss(entry.sentence, language), entry.training_count, *probabilities))
    return TableSpec(Message("The probability of each sentence"), columns, rows)


def describe_generalization(result: GeneralizationResult, language: str) -> list[Message]:
    return [
        _describe_contrast(result.seen, language),
        _describe_contrast(result.unseen, language),
        Message(
            "The vectors of {first} and {second} have cosine {cosine:.2f}.",
            first=add_gloss(SYNONYMS[0], language),
            second=add_gloss(SYNONYMS[1], language),
            cosine=result.synonym_cosine,
        ),
    ]


def _describe_contrast(contrast: SentenceContrast, language: str) -> Message:
    return Message(
        '"{first}" against "{second}": {smoothed} to 1 by Kneser-Ney, and {neural} to 1 by the network '
        "(from {minimum} to {maximum} over the seeds).",
        first=add_gloss(contrast.first.sentence, language),
        second=add_gloss(contrast.second.sentence, language),
        smoothed=_format_ratio(contrast.smoothed_ratio),
        neural=_format_ratio(float(np.median(contrast.neural_ratios))),
        minimum=_format_ratio(contrast.neural_ratios.min()),
        maximum=_format_ratio(contrast.neural_ratios.max()),
    )


def _format_ratio(ratio: float) -> str:
    return f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.2g}"


def build_cost_table(comparison: CostComparison) -> TableSpec:
    columns = [
        ColumnSpec(Message("output layer")),
        ColumnSpec(Message("words"), ","),
        ColumnSpec(Message("output vectors used"), ",.2f"),
        ColumnSpec(Message("dimensions"), ","),
        ColumnSpec(Message("multiplications"), ",.0f"),
        ColumnSpec(Message("predictions trained per second"), ",.0f"),
    ]
    rows: list[Sequence[object]] = []
    network = comparison.network
    if network is not None:
        rows.append((network.name, *network.cost, network.predictions_per_second))
    for layer, cost in comparison.costs.items():
        rows.append((_OUTPUT_LAYER_LABELS[layer], *cost, comparison.predictions_per_second.get(layer)))
    return TableSpec(_COST_TITLE, columns, rows)


def build_cost_chart(comparison: CostComparison) -> ChartSpec:
    lines = [
        LineSpec(
            label=_OUTPUT_LAYER_LABELS[layer],
            color_role=layer.value,
            x=[cost.word_count for cost in curve],
            y=[cost.multiplication_count / 1000 for cost in curve],
            dash_index=1 if layer == OutputLayer.NS else 0,
        )
        for layer, curve in comparison.curves.items()
    ]
    return ChartSpec(
        title=_COST_TITLE,
        x_label=Message("words in the vocabulary"),
        y_label=Message("multiplications, thousands"),
        lines=lines,
        y_format=",.1f",
        x_max=_COST_AXIS_MARGIN * comparison.costs[OutputLayer.SOFTMAX].word_count,
    )


def build_sampling_table(entries: Sequence[WordSampling]) -> TableSpec:
    columns = [
        ColumnSpec(Message("word")),
        ColumnSpec(Message("uses"), ","),
        ColumnSpec(Message("frequency f"), ".4%"),
        ColumnSpec(Message("kept"), ".0%"),
        ColumnSpec(Message("drawn as noise, q"), ".4%"),
    ]
    return TableSpec(_SAMPLING_TITLE, columns, list(entries))


def build_sampling_chart(entries: Sequence[WordSampling]) -> ChartSpec:
    percentages = [100 * entry.keep_probability for entry in entries]
    return ChartSpec(
        title=_SAMPLING_TITLE,
        x_label=Message("word"),
        y_label=Message("kept, %"),
        lines=[LineSpec("", "plain", range(len(entries)), percentages, has_markers=True)],
        x_ticks={float(index): entry.word[:_MAX_TICK_CHARACTERS] for index, entry in enumerate(entries)},
    )


def describe_merge(merge: HuffmanMerge | None) -> Message:
    if merge is None:
        return Message("One tree is left. A word's code is the bits on the way down to it.")
    return Message(
        "Next, join the two rarest: {fewer:,} + {more:,} = {both:,}.",
        fewer=merge.smaller_count,
        more=merge.larger_count,
        both=merge.merged_count,
    )


def build_code_length_table(demo_statistics: CodeStatistics, vocabulary_statistics: CodeStatistics) -> TableSpec:
    columns = [
        ColumnSpec(Message("vocabulary")),
        ColumnSpec(Message("words"), ","),
        ColumnSpec(Message("entropy, bits"), ".2f"),
        ColumnSpec(Message("mean code length"), ".2f"),
        ColumnSpec(Message("depth of a balanced tree"), "d"),
    ]
    rows: list[Sequence[object]] = [
        (Message("this tree"), *demo_statistics),
        (Message("the whole text"), *vocabulary_statistics),
    ]
    return TableSpec(Message("How short are the codes?"), columns, rows)


def build_decision_count_table(counts: Sequence[DecisionCount]) -> TableSpec:
    columns = [
        ColumnSpec(Message("run")),
        ColumnSpec(Message("mean code length, or k + 1"), ".2f"),
        ColumnSpec(Message("decisions per prediction in training"), ".2f"),
        ColumnSpec(Message("× ln 2 = untrained loss"), ".2f"),
    ]
    return TableSpec(Message("Where the curves start"), columns, list(counts))
