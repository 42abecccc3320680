"""Sentences, tables and charts for language models."""

import math
from collections.abc import Sequence

import numpy as np

from w2v_engine.language_models.dataset import END_TOKEN, UNKNOWN_TOKEN, LanguageModelDataset
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.scoring import RankedSentence, SentenceScore
from w2v_engine.language_models.sparsity import NGramSparsity
from w2v_engine.lessons.network import ModelPerplexity
from w2v_engine.messages import Message
from w2v_engine.presentation.specs import ChartSpec, ColumnSpec, LineSpec, TableSpec


def describe_dataset(dataset: LanguageModelDataset) -> Message:
    return Message(
        "The {known:,} commonest words; others count as unknown. {tokens:,} tokens are held out.",
        known=dataset.known_word_count,
        tokens=len(dataset.held_out_ids),
    )


def describe_unknown_words(dataset: LanguageModelDataset, unknown_words: Sequence[str]) -> Message | None:
    if not unknown_words:
        return None
    return Message(
        "Not among the {known:,} commonest words, so scored as unknown: {words}",
        known=dataset.known_word_count,
        words=", ".join(dict.fromkeys(unknown_words)),
    )


def build_chain_rule_table(dataset: LanguageModelDataset, score: SentenceScore) -> TableSpec:
    columns = [ColumnSpec(Message("word")), ColumnSpec(Message("given"))]
    if score.statistics is not None:
        columns.append(ColumnSpec(Message("count together"), ","))
        columns.append(ColumnSpec(Message("count of given"), ","))
    columns.append(ColumnSpec(Message("factor"), ".3g"))
    columns.append(ColumnSpec(Message("product"), ".3g"))

    factors = np.exp(score.token_log_p)
    products = np.exp(np.cumsum(score.token_log_p))
    rows: list[Sequence[object]] = []
    for index, word in enumerate([*score.sentence.words, END_TOKEN]):
        is_unknown = score.sentence.token_ids[index] == dataset.unknown_id
        label = f"{word} → {UNKNOWN_TOKEN}" if is_unknown else word
        history = " ".join(dataset.decode_history(score.histories[index]))
        counts = []
        if score.statistics is not None:
            counts = [int(score.statistics.ngram_counts[index]), int(score.statistics.history_counts[index])]
        rows.append((label, history, *counts, float(factors[index]), float(products[index])))
    return TableSpec(Message("The chain rule"), columns, rows)


def build_ranking_table(ranking: Sequence[RankedSentence]) -> TableSpec:
    columns = [ColumnSpec(Message("sentence")), ColumnSpec("log p", ".2f"), ColumnSpec(Message("share"), ".1%")]
    rows: list[Sequence[object]] = [
        (" ".join(score.sentence.words), score.log_p, relative_p) for score, relative_p in ranking
    ]
    return TableSpec(Message("Candidates, likeliest first"), columns, rows)


def build_sparsity_table(results: Sequence[NGramSparsity]) -> TableSpec:
    columns = [
        ColumnSpec("n", "d"),
        ColumnSpec(Message("possible, Nⁿ"), ",.4g"),
        ColumnSpec(Message("observed"), ","),
        ColumnSpec(Message("observed ÷ possible"), ".1g"),
        ColumnSpec(Message("unseen in held-out text"), ".1%"),
        ColumnSpec(Message("perplexity, plain counts"), ",.1f"),
        ColumnSpec(Message("perplexity, Kneser-Ney"), ",.1f"),
    ]
    rows: list[Sequence[object]] = [
        (
            result.order,
            result.possible_count,
            result.observed_count,
            result.observed_count / result.possible_count,
            result.unseen_fraction,
            result.unsmoothed_perplexity,
            result.smoothed_perplexity,
        )
        for result in results
    ]
    return TableSpec(Message("Sparsity"), columns, rows)


def build_sparsity_chart(results: Sequence[NGramSparsity]) -> ChartSpec:
    percentages = [100 * result.unseen_fraction for result in results if result.unseen_fraction is not None]
    x = list(range(len(percentages)))
    return ChartSpec(
        title=Message("Held-out n-grams that training never saw"),
        x_label="n",
        y_label=Message("unseen, %"),
        lines=[LineSpec("", "plain", x, percentages, has_markers=True)],
        y_format=".1f",
        x_ticks={index: str(results[index].order) for index in x},
    )


def build_model_perplexity_table(results: Sequence[ModelPerplexity]) -> TableSpec:
    columns = [ColumnSpec(Message("model")), ColumnSpec(Message("perplexity"), ",.1f")]
    return TableSpec(Message("Held-out perplexity"), columns, list(results))


def build_network_loss_chart(network: NeuralModel, baselines: Sequence[ModelPerplexity]) -> ChartSpec:
    curve = network.loss_curve  # Read once: the training thread replaces it.
    line = LineSpec(network.name, "imported", [point.epoch for point in curve], [point.loss for point in curve])
    return ChartSpec(
        title=Message("Loss"),
        x_label=Message("epoch"),
        y_label=Message("mean -log p"),
        lines=[line],
        y_format=".3f",
        levels=[(math.log(perplexity), name) for name, perplexity in baselines if perplexity is not None],
        x_max=network.planned_epochs,
    )
