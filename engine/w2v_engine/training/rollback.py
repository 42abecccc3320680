"""The state to which a diverged run returns."""

import time

import numpy as np

from w2v_engine.training.history import History
from w2v_engine.word2vec.weights import Weights

_MIN_INTERVAL_SECONDS = 2.0
_INTERVAL_PER_COPY_TIME = 400  # keeps the copy and the check for finite weights under 1% of training time


class RollbackCheckpoint:
    """Call its methods only while no worker runs, so that the weights match `history.chunks_done` exactly."""

    def __init__(self, weights: Weights, history: History) -> None:
        self._weights = weights
        self._history = history
        self._saved_weights = np.empty_like(weights.padded)
        self.update()

    @property
    def is_due(self) -> bool:
        return time.perf_counter() >= self._due_at

    def update(self) -> None:
        start = time.perf_counter()
        self._saved_weights[:] = self._weights.padded
        self._chunks_done = self._history.chunks_done
        copy_seconds = time.perf_counter() - start
        self._due_at = start + max(_INTERVAL_PER_COPY_TIME * copy_seconds, _MIN_INTERVAL_SECONDS)

    def restore(self) -> None:
        self._weights.padded[:] = self._saved_weights
        self._history.chunks_done = self._chunks_done
        self._history.results[self._chunks_done :] = 0
