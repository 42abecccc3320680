"""Sentences and tables for the lessons on word vectors and on CBOW."""

import math
from collections.abc import Sequence

from w2v_engine.lessons.cbow import CbowExample, TrainingPair
from w2v_engine.lessons.word_vectors import AnalogyParallelogram, VectorComparison
from w2v_engine.messages import Message
from w2v_engine.presentation.arithmetic import format_dot_product
from w2v_engine.presentation.specs import ColumnSpec, TableSpec

_MAX_DOT_PRODUCT_TERMS = 2


def build_cosine_table(comparison: VectorComparison) -> TableSpec:
    columns = [
        ColumnSpec("a, b"),
        ColumnSpec(Message("a·b: multiply each component, and add")),
        ColumnSpec(Message("cosine = a·b ÷ (|a| × |b|)")),
        ColumnSpec(Message("one-hot cosine"), "d"),
    ]
    selected = comparison.selected
    rows: list[Sequence[object]] = []
    for other in comparison.others:
        terms = format_dot_product(selected.values, other.values, _MAX_DOT_PRODUCT_TERMS)
        dot_product = float(selected.values @ other.values)
        cosine = dot_product / (selected.norm * other.norm or 1)
        division = f"{dot_product:#.4g} ÷ ({selected.norm:#.4g} × {other.norm:#.4g}) = {cosine:.2f}"
        one_hot_cosine = int(selected.word_id == other.word_id)
        rows.append((f"{selected.word}, {other.word}", f"{terms} = {dot_product:#.4g}", division, one_hot_cosine))
    return TableSpec(Message("The cosine, worked out"), columns, rows)


def describe_parallelogram(parallelogram: AnalogyParallelogram) -> Message:
    a, b, c = parallelogram.words
    return Message(
        "The nearest other word to {b} − {a} + {c} is {answer}, at cosine {cosine:.2f}. "
        "The sides {a} → {b} and {c} → {answer} have cosine {offset_cosine:.2f}; parallel sides have 1.",
        a=a,
        b=b,
        c=c,
        answer=parallelogram.answer.word,
        cosine=parallelogram.answer.cosine,
        offset_cosine=parallelogram.offset_cosine,
    )


def build_training_pair_table(pairs: Sequence[TrainingPair]) -> TableSpec:
    """Each row ends with its index, which has no column."""
    columns = [ColumnSpec(Message("input: the context words")), ColumnSpec(Message("output: the centre word"))]
    rows: list[Sequence[object]] = [(", ".join(pair.context), pair.center_word, i) for i, pair in enumerate(pairs)]
    return TableSpec(Message("Training pairs"), columns, rows)


def describe_cbow_output(example: CbowExample) -> Message:
    x = example.cbow.x
    score = float(x @ example.center_theta)
    return Message(
        "CBOW's score for {word}: x·θ = {terms} = {score:.3f}\n"
        "Softmax: exp(score) ÷ the sum for all words = {exp_score:,.2f} ÷ {total:,.2f} = {p:.1%}",
        word=example.center_word,
        terms=format_dot_product(x, example.center_theta, len(x)),
        score=score,
        exp_score=math.exp(score),
        total=example.exp_score_sum,
        p=example.cbow.probabilities[example.center_word],
    )
