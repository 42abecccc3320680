"""What the lessons show of the neural language model: its activations, and its perplexity against n-gram models."""

from typing import NamedTuple

import numpy as np

from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.scoring import (
    LanguageModel,
    NextWord,
    compute_held_out_perplexity,
    encode_history,
    predict_next_words,
)
from w2v_engine.messages import Message

_BASELINE_ORDERS = (1, 2)


class ForwardPass(NamedTuple):
    history_words: list[str]
    x: np.ndarray  # the projection layer, shape ((order - 1) * dim,)
    hidden: np.ndarray  # shape (hidden_dim,)
    next_words: list[NextWord]


class ModelPerplexity(NamedTuple):
    name: Message
    perplexity: float | None  # None if there are no held-out tokens


def trace_forward_pass(network: NeuralModel, prefix: str, top: int) -> ForwardPass:
    history = encode_history(network, prefix)
    activations = network.compute_activations(history[None])
    return ForwardPass(
        history_words=network.dataset.decode_history(history),
        x=activations.x[0],
        hidden=activations.hidden[0],
        next_words=predict_next_words(network, prefix, top),
    )


def evaluate_baselines(counts: NGramCounts) -> list[ModelPerplexity]:
    """Evaluate the Kneser-Ney unigram and bigram models."""
    return [_evaluate_model(NGramModel(counts, order)) for order in _BASELINE_ORDERS]


def evaluate_all_models(network: NeuralModel, counts: NGramCounts) -> list[ModelPerplexity]:
    """Evaluate `network`, then the Kneser-Ney model of each order."""
    ngram_results = [_evaluate_model(NGramModel(counts, order)) for order in range(1, counts.order + 1)]
    return [_evaluate_model(network), *ngram_results]


def _evaluate_model(model: LanguageModel) -> ModelPerplexity:
    return ModelPerplexity(model.name, compute_held_out_perplexity(model))
