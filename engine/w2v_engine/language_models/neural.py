"""The neural language model: concatenated word vectors, a tanh layer and a full softmax, trained with Adam."""

import copy
import math
import time
from typing import NamedTuple

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.jit import compile_kernel
from w2v_engine.language_models.counting import count_values
from w2v_engine.language_models.dataset import LanguageModelDataset
from w2v_engine.language_models.options import DEFAULT_ORDER, MAX_ORDER
from w2v_engine.messages import Message
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.word2vec.vectors import Vectors

DEFAULT_EMBEDDING_DIM = 48
DEFAULT_HIDDEN_DIM = 64
_EMBEDDING_INITIAL_SCALE = 0.1
_OUTPUT_INITIAL_SCALE = 0.05
_MIN_LOGIT = -50  # Lower values would make later products denormal, and slow.

_DEFAULT_EPOCHS = 2
_MAX_DEFAULT_EXAMPLES = 2_500_000
_MIN_DEFAULT_STEPS = 800
_TARGET_BATCHES_PER_EPOCH = 200
_MIN_BATCH_SIZE = 16
_MAX_BATCH_SIZE = 256
_INVERSE_GOLDEN_RATIO = 0.618034
_LOSS_CURVE_POINTS = 60

_LEARNING_RATE = 0.008
_ADAM_BETA1 = 0.9
_ADAM_BETA2 = 0.999
_ADAM_EPSILON = 1e-3
_GRADIENT_OFFSET = 1e-12  # keeps the moments of an unused word from becoming denormal

_GRADIENT_CHECK_EXAMPLES = 8
_GRADIENT_CHECK_SCALE = 1e-5
_MIN_GRADIENT_CHECK_MAGNITUDE = 1e-12


class LayerWeights(NamedTuple):
    """Views of one flat array."""

    embeddings: np.ndarray
    hidden_weights: np.ndarray
    hidden_bias: np.ndarray
    output_weights: np.ndarray
    output_bias: np.ndarray


class Activations(NamedTuple):
    x: np.ndarray  # the projection layer, shape (n, (order - 1) * dim)
    hidden: np.ndarray  # shape (n, hidden_dim)
    p: np.ndarray  # shape (n, vocabulary_size)


class LossPoint(NamedTuple):
    epoch: float
    loss: float  # the mean -log p since the previous point


class NeuralModel:
    """Other threads may read the model while one thread trains it."""

    def __init__(
        self,
        dataset: LanguageModelDataset,
        order: int = DEFAULT_ORDER,
        dim: int = DEFAULT_EMBEDDING_DIM,
        hidden_dim: int = DEFAULT_HIDDEN_DIM,
        seed: int = 1,
    ) -> None:
        if not 2 <= order <= MAX_ORDER:
            raise UserError("The neural model needs an order from 2 to {maximum}.", maximum=MAX_ORDER)
        self.dataset = dataset
        self.order = order
        self.dim = dim
        self.hidden_dim = hidden_dim
        self.loss_curve: list[LossPoint] = []
        self.trained_example_count = 0
        self.training_seconds = 0.0
        self.planned_epochs = 0.0
        self._rng = np.random.default_rng(seed)

        size = dataset.vocabulary_size
        input_dim = (order - 1) * dim
        self._shapes = ((size, dim), (input_dim, hidden_dim), (hidden_dim,), (hidden_dim, size), (size,))
        self.weights = np.zeros(sum(map(math.prod, self._shapes)), np.float32)
        layers = self._split_layers(self.weights)
        layers.embeddings[:] = self._rng.normal(0, _EMBEDDING_INITIAL_SCALE, layers.embeddings.shape)
        layers.hidden_weights[:] = self._rng.normal(0, input_dim**-0.5, layers.hidden_weights.shape)
        layers.output_weights[:] = self._rng.normal(0, _OUTPUT_INITIAL_SCALE, layers.output_weights.shape)
        counts = count_values(dataset.training_ids, size) + 1
        layers.output_bias[:] = np.log(counts / counts.sum())  # The untrained model is the unigram model.

    @property
    def name(self) -> Message:
        return Message("neural, n = {order}", order=self.order)

    def copy_vectors(self) -> Vectors:
        word_count = self.dataset.known_word_count
        embeddings = self._split_layers(self.weights).embeddings
        return Vectors.from_matrix(self.dataset.metadata.vocabulary.words[:word_count], embeddings[:word_count])

    def compute_activations(self, histories: np.ndarray) -> Activations:
        """Run the forward pass. `histories` has shape (n, order - 1)."""
        layers = self._split_layers(self.weights)
        x = layers.embeddings[histories].reshape(len(histories), -1)
        hidden = np.tanh(x @ layers.hidden_weights + layers.hidden_bias)
        y = hidden @ layers.output_weights
        y += layers.output_bias
        # Softmax, in place.
        y -= y.max(axis=1, keepdims=True)
        np.maximum(y, _MIN_LOGIT, out=y)
        np.exp(y, out=y)
        y *= 1 / y.sum(axis=1, keepdims=True)
        return Activations(x, hidden, y)

    def compute_distribution(self, history: np.ndarray) -> np.ndarray:
        return self.compute_activations(history[None]).p.ravel()

    def compute_log_p(self, histories: np.ndarray, word_ids: np.ndarray) -> np.ndarray:
        """Return log p(`word_ids[i]` | `histories[i]`), shape (n,), float64."""
        p = np.empty(len(word_ids))
        for start in range(0, len(word_ids), _MAX_BATCH_SIZE):
            batch = slice(start, start + _MAX_BATCH_SIZE)
            distributions = self.compute_activations(histories[batch]).p
            p[batch] = distributions[np.arange(len(distributions)), word_ids[batch]]
        return np.log(p)

    def compute_gradient(self, histories: np.ndarray, word_ids: np.ndarray) -> tuple[float, np.ndarray]:
        """Return the summed -log p of `word_ids`, and its gradient with respect to `weights`."""
        layers = self._split_layers(self.weights)
        x, hidden, p = self.compute_activations(histories)
        targets = (np.arange(len(word_ids)), word_ids)
        loss = -np.log(p[targets]).sum(dtype=float)

        gradient = np.zeros_like(self.weights)
        layer_gradients = self._split_layers(gradient)
        output_error = p  # reuses the buffer
        output_error[targets] -= 1
        np.matmul(hidden.T, output_error, out=layer_gradients.output_weights)
        output_error.sum(axis=0, out=layer_gradients.output_bias)
        hidden_error = (output_error @ layers.output_weights.T) * (1 - hidden**2)
        np.matmul(x.T, hidden_error, out=layer_gradients.hidden_weights)
        hidden_error.sum(axis=0, out=layer_gradients.hidden_bias)
        input_error = hidden_error @ layers.hidden_weights.T
        flat_indices = histories[:, :, None] * np.int64(self.dim) + np.arange(self.dim)
        np.add.at(layer_gradients.embeddings.reshape(-1), flat_indices.reshape(-1), input_error.reshape(-1))
        return float(loss), gradient

    def compute_gradient_error(self) -> float:
        """Return the largest relative error of backpropagation against central differences.

        Each layer is checked along one random direction, on a float64 copy of the weights.
        """
        rng = np.random.default_rng(0)
        examples = self._build_examples(rng.integers(len(self.dataset.training_ids), size=_GRADIENT_CHECK_EXAMPLES))
        weights = self.weights.astype(float)
        probe = copy.copy(self)
        probe.weights = weights
        _, gradient = probe.compute_gradient(*examples)
        errors = []
        for layer_index, shape in enumerate(self._shapes):
            perturbation = np.zeros_like(weights)
            self._split_layers(perturbation)[layer_index][:] = rng.normal(0, _GRADIENT_CHECK_SCALE, shape)
            probe.weights = weights + perturbation
            upper_loss, _ = probe.compute_gradient(*examples)
            probe.weights = weights - perturbation
            lower_loss, _ = probe.compute_gradient(*examples)
            numeric = (upper_loss - lower_loss) / 2
            analytic = float(gradient @ perturbation)
            magnitude = max(abs(numeric) + abs(analytic), _MIN_GRADIENT_CHECK_MAGNITUDE)
            errors.append(abs(numeric - analytic) / magnitude)
        return max(errors)

    def train(self, epochs: float | None = None, progress: Progress = ignore_progress) -> NeuralModel:
        """Train in place and return `self`. By default `epochs` follows the size of the dataset."""
        token_count = len(self.dataset.training_ids)
        batch_size = min(max(token_count // _TARGET_BATCHES_PER_EPOCH, _MIN_BATCH_SIZE), _MAX_BATCH_SIZE)
        step_count = _choose_step_count(token_count, batch_size, epochs)
        self.planned_epochs = step_count * batch_size / token_count
        offset = self._rng.integers(token_count)
        stride = _choose_stride(token_count)
        first_moment = np.zeros(len(self.weights), np.float32)
        second_moment = np.zeros(len(self.weights), np.float32)
        recent_losses = []
        for step in range(1, step_count + 1):
            progress(step / step_count)
            start_time = time.perf_counter()
            example_indices = (offset + step * batch_size + np.arange(batch_size)) % token_count
            loss, gradient = self.compute_gradient(*self._build_examples(example_indices * stride % token_count))
            decayed_rate = _LEARNING_RATE * (1 - (step - 1) / step_count)
            corrected_rate = decayed_rate * math.sqrt(1 - _ADAM_BETA2**step) / (1 - _ADAM_BETA1**step)
            _apply_adam_update(self.weights, gradient, first_moment, second_moment, np.float32(corrected_rate))
            self.trained_example_count += batch_size
            self.training_seconds += time.perf_counter() - start_time
            recent_losses.append(loss / batch_size)
            if step * _LOSS_CURVE_POINTS // step_count > len(self.loss_curve):
                point = LossPoint(self.trained_example_count / token_count, sum(recent_losses) / len(recent_losses))
                self.loss_curve = [*self.loss_curve, point]  # A new list, since readers may be iterating.
                recent_losses = []
        return self

    def _build_examples(self, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the histories and word ids at `positions` of the training tokens."""
        token_ids = self.dataset.training_ids
        return self.dataset.build_histories(token_ids, self.order - 1, positions), token_ids[positions]

    def _split_layers(self, flat: np.ndarray) -> LayerWeights:
        offsets = np.cumsum([math.prod(shape) for shape in self._shapes[:-1]])
        parts = np.split(flat, offsets)
        return LayerWeights(*(part.reshape(shape) for part, shape in zip(parts, self._shapes, strict=True)))


def _choose_step_count(token_count: int, batch_size: int, epochs: float | None) -> int:
    if epochs:
        return math.ceil(epochs * token_count / batch_size)
    example_count = min(_DEFAULT_EPOCHS * token_count, _MAX_DEFAULT_EXAMPLES)
    return max(math.ceil(example_count / batch_size), _MIN_DEFAULT_STEPS)


def _choose_stride(token_count: int) -> int:
    """A stride coprime to `token_count` visits each token once an epoch, well mixed, with no array to shuffle."""
    stride = int(_INVERSE_GOLDEN_RATIO * token_count)
    while math.gcd(stride, token_count) != 1:
        stride += 1
    return stride


@compile_kernel
def _apply_adam_update(
    weights: np.ndarray, gradient: np.ndarray, first_moment: np.ndarray, second_moment: np.ndarray, rate: np.float32
) -> None:
    """All arrays are flat float32. `rate` includes the bias correction."""
    for i in range(len(weights)):
        g = gradient[i] + np.float32(_GRADIENT_OFFSET)
        first_moment[i] += np.float32(1 - _ADAM_BETA1) * (g - first_moment[i])
        second_moment[i] += np.float32(1 - _ADAM_BETA2) * (g * g - second_moment[i])
        weights[i] -= rate * first_moment[i] / (np.sqrt(second_moment[i]) + np.float32(_ADAM_EPSILON))
