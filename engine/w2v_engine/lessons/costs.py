"""The cost of one prediction with a full softmax, hierarchical softmax and negative sampling."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.messages import Message
from w2v_engine.models import Run
from w2v_engine.word2vec.huffman import build_huffman_tree
from w2v_engine.word2vec.settings import Settings

_CURVE_POINTS = 9


class OutputLayer(StrEnum):
    SOFTMAX = "softmax"
    HS = "hs"
    NS = "ns"


class PredictionCost(NamedTuple):
    word_count: int
    output_vector_count: float
    dim: int  # of each output vector
    multiplication_count: float  # in the forward pass


class NetworkCost(NamedTuple):
    name: Message
    cost: PredictionCost
    predictions_per_second: float


class CostComparison(NamedTuple):
    costs: dict[OutputLayer, PredictionCost]  # for the whole vocabulary
    curves: dict[OutputLayer, list[PredictionCost]]  # by ascending vocabulary size
    predictions_per_second: dict[OutputLayer, float]  # measured, for the layers with a trained run of these sizes
    network: NetworkCost | None  # None until the network has been trained

    def compute_softmax_ratio(self, layer: OutputLayer) -> float:
        """Return the multiplications of a full softmax divided by those of `layer`."""
        return self.costs[OutputLayer.SOFTMAX].multiplication_count / max(self.costs[layer].multiplication_count, 1)


def compare_prediction_costs(
    vocabulary: Vocabulary, settings: Settings, network: NeuralModel | None, runs: Sequence[Run]
) -> CostComparison:
    counts = vocabulary.counts[: max(vocabulary.count_words(settings.min_count), 2)]
    sizes = np.linspace(2, len(counts), _CURVE_POINTS).astype(int)
    curves = {layer: [_compute_cost(layer, counts[:size], settings) for size in sizes] for layer in OutputLayer}
    costs = {layer: curve[-1] for layer, curve in curves.items()}

    speeds = {}
    for run in runs:
        layer = OutputLayer(run.settings.objective)
        has_same_cost = _compute_cost(layer, run.vocabulary.counts, run.settings) == costs[layer]
        if has_same_cost and run.history.chunks_done > 0:
            speed = run.history.sum_column("predictions") / run.history.sum_column("seconds")
            speeds[layer] = speed
    network_cost = None
    if network is not None and network.training_seconds > 0:
        cost = _compute_network_cost(network)
        network_cost = NetworkCost(network.name, cost, network.trained_example_count / network.training_seconds)
    return CostComparison(costs, curves, speeds, network_cost)


def _compute_cost(layer: OutputLayer, counts: np.ndarray, settings: Settings) -> PredictionCost:
    if layer == OutputLayer.SOFTMAX:
        vector_count = float(len(counts))
    elif layer == OutputLayer.NS:
        vector_count = settings.negative + 1.0
    elif len(counts) > 1:
        vector_count = float(np.average(build_huffman_tree(counts).code_lengths, weights=counts))
    else:
        vector_count = 0.0
    return PredictionCost(len(counts), vector_count, settings.dim, vector_count * settings.dim)


def _compute_network_cost(network: NeuralModel) -> PredictionCost:
    """Includes the hidden layer."""
    word_count = network.dataset.vocabulary_size
    input_dim = (network.order - 1) * network.dim
    return PredictionCost(word_count, word_count, network.hidden_dim, (input_dim + word_count) * network.hidden_dim)
