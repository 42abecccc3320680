"""Keeps a run's post-processed word vectors in step with its weights."""

import contextlib
import threading
import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from w2v_engine.training.history import History
from w2v_engine.word2vec.postprocessing import Postprocessor
from w2v_engine.word2vec.weights import Weights

# During training, vectors are reused for this multiple of the time that they took, which bounds their CPU use.
_LIFETIME_PER_COMPUTE_TIME = 8
_BLAS_LIMIT_LOCK = threading.Lock()  # The limit is process-wide, so one run must not lift it during another's work.


class _CacheEntry(NamedTuple):
    rows: np.ndarray
    revision: int
    expires_at: float  # applies only during training


class VectorCache:
    """Any thread may call the methods. Rows are replaced, never mutated, unless they are v itself."""

    def __init__(self, weights: Weights, history: History, postprocessor: Postprocessor) -> None:
        self.input_rows = weights.padded[: weights.word_count]  # v, padded
        self.dim = weights.dim
        self._weights = weights
        self._history = history
        self._postprocessor = postprocessor
        self._lock = threading.Lock()
        self._entry: _CacheEntry | None = None
        self._is_training = False

    @property
    def revision(self) -> int:
        """`chunks_done`, which saving reports too; negative while post-processed vectors may lag behind the weights.

        It therefore changes again when training ends.
        """
        if self._is_training and not self._postprocessor.is_identity:
            return -1 - self._history.chunks_done
        return self._history.chunks_done

    def get_rows(self) -> np.ndarray:
        """Return the padded word vectors, computing them if necessary. During training they may be slightly old."""
        entry = self._entry
        if entry is not None and self._is_training and time.perf_counter() < entry.expires_at:
            return entry.rows
        return self._compute_current_rows()

    def compute_current_matrix(self) -> np.ndarray:
        """Return the word vectors of the current revision, shape (word_count, dim)."""
        return self._compute_current_rows()[:, : self.dim]

    def set_rows(self, rows: np.ndarray) -> None:
        """Store the saved vectors of the current weights."""
        self._entry = _CacheEntry(rows, self.revision, expires_at=0)

    @contextlib.contextmanager
    def mark_training_active(self) -> Iterator[None]:
        """The weights may change only inside this. A finished run has its final vectors ready when it exits."""
        with self._lock:
            self._is_training = True
            self._entry = None  # A rollback can repeat a revision with other weights.
        try:
            yield
        finally:
            self._is_training = False
        if self._history.is_finished:
            self._compute_current_rows()

    def _compute_current_rows(self) -> np.ndarray:
        if self._postprocessor.is_identity:
            return self.input_rows
        requested_revision = self.revision
        entry = self._entry
        if entry is not None and entry.revision == requested_revision:
            return entry.rows
        with self._lock:
            if self._entry is not None and self._entry.revision == requested_revision:  # Another thread computed it.
                return self._entry.rows
            revision = self.revision
            start_time = time.thread_time()
            rows = self._postprocess_weights()
            lifetime = _LIFETIME_PER_COMPUTE_TIME * (time.thread_time() - start_time)
            self._entry = _CacheEntry(rows, revision, time.perf_counter() + lifetime)
            return rows

    def _postprocess_weights(self) -> np.ndarray:
        """Final vectors use one BLAS thread, because the thread count changes their rounding."""
        if not self._history.is_finished:
            return self._postprocessor.compute_rows(self._weights)
        with _BLAS_LIMIT_LOCK, threadpool_limits(1, "blas"):
            return self._postprocessor.compute_rows(self._weights)
