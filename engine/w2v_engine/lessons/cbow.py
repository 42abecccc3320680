"""A tiny CBOW model with a full softmax, beside a neural language model of the same text."""

import functools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.errors import UserError
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.scoring import encode_history
from w2v_engine.lessons.catalog import load_cbow_sentence, load_tiny_sentences
from w2v_engine.lessons.generalization import build_sentence_dataset
from w2v_engine.queries.cloze import parse_words

MAX_WINDOW = 3
_MAX_SENTENCE_WORDS = 12
_DIM = 3
_HIDDEN_DIM = 5
_NETWORK_ORDER = 3
_SENTENCE_REPEAT_COUNT = 20  # The network's default training length follows the size of its text.
_INITIAL_SCALE = 0.5
_EPOCH_COUNT = 300
_LEARNING_RATE = 0.5

type Sentence = tuple[str, ...]


class TrainingPair(NamedTuple):
    context: Sentence
    center_word: str


class CbowModel(NamedTuple):
    words: list[str]
    v: np.ndarray  # shape (len(words), dim)
    theta: np.ndarray


class LayerActivations(NamedTuple):
    input_words: Sequence[str]
    input_vectors: np.ndarray  # shape (len(input_words), dim)
    x: np.ndarray
    hidden: np.ndarray | None
    probabilities: dict[str, float]


class CbowExample(NamedTuple):
    pairs: list[TrainingPair]  # one for each word of the sentence
    center_index: int
    cbow: LayerActivations
    center_theta: np.ndarray
    exp_score_sum: float  # the denominator of CBOW's softmax
    network: LayerActivations

    @property
    def center_word(self) -> str:
        return self.pairs[self.center_index].center_word


def list_training_pairs(sentence: Sentence, window: int) -> list[TrainingPair]:
    pairs = []
    for index, word in enumerate(sentence):
        left_words = sentence[max(index - window, 0) : index]
        right_words = sentence[index + 1 : index + 1 + window]
        pairs.append(TrainingPair(left_words + right_words, word))
    return pairs


def trace_cbow_example(text: str, *, language: str, window: int, center_index: int, is_trained: bool) -> CbowExample:
    """Both models learn the tiny sentences of `language` and `text`. A blank `text` selects the built-in example."""
    tiny_sentences = [tuple(sentence) for sentence in load_tiny_sentences(language)]
    known_words = {word for sentence in tiny_sentences for word in sentence}
    words = parse_words(text.strip() or load_cbow_sentence(language), known_words, ReadingOptions())
    sentence = tuple(words[:_MAX_SENTENCE_WORDS])
    if len(sentence) < 2:
        raise UserError("Type a sentence with at least two words.")
    sentences = tuple(dict.fromkeys([*tiny_sentences, sentence]))
    pairs = list_training_pairs(sentence, window)
    center_index = min(center_index, len(pairs) - 1)
    context, center_word = pairs[center_index]

    model = train_cbow(sentences, window, _EPOCH_COUNT if is_trained else 0)
    input_vectors = model.v[[model.words.index(word) for word in context]]
    x = input_vectors.sum(axis=0)
    exp_scores = np.exp(model.theta @ x)
    probabilities = dict(zip(model.words, (exp_scores / exp_scores.sum()).tolist(), strict=True))
    return CbowExample(
        pairs=pairs,
        center_index=center_index,
        cbow=LayerActivations(context, input_vectors, x, None, probabilities),
        center_theta=model.theta[model.words.index(center_word)],
        exp_score_sum=float(exp_scores.sum()),
        network=_trace_network(_train_network(sentences, is_trained), sentence[:center_index]),
    )


@functools.lru_cache(maxsize=8)
def train_cbow(sentences: tuple[Sentence, ...], window: int, epoch_count: int) -> CbowModel:
    """Full-batch gradient ascent on the mean log-likelihood of the training pairs."""
    words = list(dict.fromkeys(word for sentence in sentences for word in sentence))
    pairs = [pair for sentence in sentences for pair in list_training_pairs(sentence, window)]
    context_counts = np.array([[pair.context.count(word) for word in words] for pair in pairs], float)
    labels = np.array([[pair.center_word == word for word in words] for pair in pairs], float)
    v, theta = np.random.default_rng(0).uniform(-_INITIAL_SCALE, _INITIAL_SCALE, (2, len(words), _DIM))
    for _ in range(epoch_count):
        x = context_counts @ v
        scores = x @ theta.T
        p = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
        g = (labels - p) / len(pairs)
        v += _LEARNING_RATE * context_counts.T @ g @ theta
        theta += _LEARNING_RATE * g.T @ x
    return CbowModel(words, v, theta)


@functools.lru_cache(maxsize=8)
def _train_network(sentences: tuple[Sentence, ...], is_trained: bool) -> NeuralModel:
    sentence_counts = Counter(" ".join(sentence) for sentence in sentences * _SENTENCE_REPEAT_COUNT)
    network = NeuralModel(build_sentence_dataset(sentence_counts), _NETWORK_ORDER, dim=_DIM, hidden_dim=_HIDDEN_DIM)
    if is_trained:
        network.train()
    return network


def _trace_network(network: NeuralModel, prefix: Sentence) -> LayerActivations:
    dataset = network.dataset
    history = encode_history(network, " ".join(prefix))
    activations = network.compute_activations(history[None])
    p = network.compute_distribution(history)
    return LayerActivations(
        input_words=dataset.decode_history(history),
        input_vectors=activations.x[0].reshape(len(history), -1),
        x=activations.x[0],
        hidden=activations.hidden[0],
        probabilities={dataset.decode_token(token_id): float(p[token_id]) for token_id in range(len(p))},
    )
