"""Runs the kernel in threads, a few chunks per call, so that training can be stopped and throttled between calls."""

import contextlib
import os
import sys
import threading
import time
from concurrent import futures
from dataclasses import replace
from numbers import Integral

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.training.callbacks import CallbackSchedule
from w2v_engine.training.history import History
from w2v_engine.training.inputs import KernelInputBuilder
from w2v_engine.training.kernel.loop import CHUNK_DTYPE, SharedKernelInputs, ThreadState, train_chunks
from w2v_engine.training.rollback import RollbackCheckpoint
from w2v_engine.training.schedule import build_decay_factors, build_schedule, compute_chunk_bounds
from w2v_engine.training.snapshot_lock import SnapshotLock
from w2v_engine.training.timing import TrainingTimer
from w2v_engine.training.validation import validate_kernel_inputs
from w2v_engine.training.vector_cache import VectorCache
from w2v_engine.word2vec.settings import Settings
from w2v_engine.word2vec.weights import Weights

MAX_THREADS = 256
# With fewer tokens than these, another thread costs more in vector quality than it gains in speed.
_MIN_TOKENS_FOR_TWO_THREADS = 400_000
_MIN_TOKENS_PER_THREAD = 1_000_000

_TARGET_CALL_SECONDS = 0.02
_MIN_CALL_SECONDS = 1e-6  # avoids division by zero on a coarse clock
_MAX_THROTTLE_LAG_SECONDS = 0.1  # A throttled run catches up on no more delay than this.
_THROTTLE_POLL_SECONDS = 0.05
_LOW_PRIORITY_NICENESS = 5
_MAX_LOSS_PER_DECISION = 10.0  # An untrained model has ln 2 = 0.69.
_MAX_SUGGESTED_RATE = 0.025


class DivergenceError(UserError):
    """Training diverged, and the run was rolled back to its last checkpoint."""

    def __init__(self, rate: float) -> None:
        self.suggested_rate = min(rate / 2, _MAX_SUGGESTED_RATE)
        super().__init__(
            "Training diverged: the rate {rate:g} is too high for these settings. Try a lower rate, such "
            "as {lower:g}. The run was put back to its last good state.",
            rate=rate,
            lower=self.suggested_rate,
        )


def choose_thread_count(token_count: int, concurrent_run_count: int = 1) -> int:
    useful_count = 1
    if token_count >= _MIN_TOKENS_FOR_TWO_THREADS:
        useful_count = max(token_count // _MIN_TOKENS_PER_THREAD, 2)
    available_count = (os.process_cpu_count() or 1) // concurrent_run_count
    return max(min(available_count, useful_count, MAX_THREADS), 1)


class Trainer:
    """`stop` pauses training and `start` resumes it. Neither blocks; call both from one thread.

    Each `start` creates a coordinator thread, which owns the worker threads and the rollback checkpoint.
    """

    def __init__(
        self,
        corpus: Corpus,
        settings: Settings,
        weights: Weights,
        history: History,
        *,
        snapshot_lock: SnapshotLock,
        callbacks: CallbackSchedule,
        timer: TrainingTimer,
        vector_cache: VectorCache,
    ) -> None:
        self.target_seconds: float | None = None  # throttles the whole run to this duration; may change at any time
        self.error: Exception | None = None  # what ended the latest `start`, for the caller to raise
        self._corpus = corpus
        self._settings = settings
        self._weights = weights
        self._history = history
        self._snapshot_lock = snapshot_lock
        self._callbacks = callbacks
        self._timer = timer
        self._vector_cache = vector_cache
        self._input_builder: KernelInputBuilder | None = None
        self._stop_event = threading.Event()
        self._end_event = threading.Event()
        self._end_event.set()

        # The coordinator resets these before it starts the workers, which then share them under `_queue_lock`.
        self._queue_lock = threading.Lock()
        self._chunks = np.empty(0, CHUNK_DTYPE)
        self._decay_factors = np.empty(0, np.float32)
        self._next_chunk = 0
        self._running_batch_starts: set[int] = set()
        self._next_call_time = 0.0
        self._has_diverged = False

    @property
    def is_active(self) -> bool:
        """Whether the weights may still change."""
        return not self._end_event.is_set()

    def start(self, thread_count: int, low_priority: bool = False) -> None:
        """With `low_priority`, the workers yield the CPU to other threads, such as the GUI thread."""
        if not isinstance(thread_count, Integral) or not 1 <= thread_count <= MAX_THREADS:
            raise UserError(
                "threads must be from 1 to {maximum}, not {value}.", maximum=MAX_THREADS, value=thread_count
            )
        self.stop()
        previous_end_event = self._end_event
        self._stop_event = threading.Event()
        self._end_event = threading.Event()
        self.error = None
        arguments = (previous_end_event, self._stop_event, self._end_event, thread_count, low_priority)
        threading.Thread(target=self._run_coordinator, args=arguments, name="trainer").start()

    def stop(self) -> None:
        self._stop_event.set()

    def wait(self, timeout_seconds: float | None = None) -> bool:
        """Return whether training has ended."""
        return self._end_event.wait(timeout_seconds)

    def _run_coordinator(
        self,
        previous_end_event: threading.Event,
        stop_event: threading.Event,
        end_event: threading.Event,
        thread_count: int,
        low_priority: bool,
    ) -> None:
        try:
            previous_end_event.wait()
            if low_priority and sys.platform == "linux":  # Elsewhere niceness applies to the whole process.
                with contextlib.suppress(OSError):
                    os.nice(_LOW_PRIORITY_NICENESS)
            with self._vector_cache.mark_training_active():
                self._train_remaining_chunks(stop_event, thread_count)
        except Exception as error:
            self.error = error
        finally:
            end_event.set()

    def _train_remaining_chunks(self, stop_event: threading.Event, thread_count: int) -> None:
        shared, states = self._prepare_kernel(thread_count)
        self._reset_queue()
        self._history.begin_segment(self._settings.rate, len(states))
        checkpoint = RollbackCheckpoint(self._weights, self._history)
        self._callbacks.run_all_callbacks(self._history.chunks_done)  # Added epochs change when they are due.
        with futures.ThreadPoolExecutor(len(states), "worker") as executor:
            while True:  # The workers return whenever a checkpoint is due.
                workers = [
                    executor.submit(self._run_worker, shared, state, len(states), stop_event, checkpoint)
                    for state in states
                ]
                futures.wait(workers)
                if self._has_diverged or not self._weights.is_finite():
                    self._restore_checkpoint(checkpoint)
                    raise DivergenceError(self._settings.rate)
                for worker in workers:
                    worker.result()
                if stop_event.is_set() or self._next_chunk == len(self._chunks):
                    return
                checkpoint.update()

    def _prepare_kernel(self, thread_count: int) -> tuple[SharedKernelInputs, list[ThreadState]]:
        """Return the kernel's arguments, with no more thread states than remaining chunks."""
        history = self._history
        validate_kernel_inputs(self._corpus, self._settings, self._weights, history)
        if self._input_builder is None:
            self._input_builder = KernelInputBuilder(self._corpus, self._settings, self._weights, history.chunk_tokens)
        shared = self._input_builder.shared_inputs
        remaining_count = history.chunk_count - history.chunks_done
        states = self._input_builder.create_thread_states(max(min(thread_count, remaining_count), 1))
        train_chunks(shared, states[0], self._chunks[:0], history.results[:0])  # Compile outside the timed calls.
        return shared, states

    def _reset_queue(self) -> None:
        settings = replace(self._settings, epochs=self._history.epochs)  # Epochs may have been added.
        self._chunks = build_schedule(compute_chunk_bounds(self._corpus, self._history.chunk_tokens), settings)
        chunks_per_epoch = self._history.chunks_per_epoch
        self._decay_factors = build_decay_factors(self._chunks["rate"], chunks_per_epoch, settings.weight_decay)
        self._next_chunk = self._history.chunks_done
        self._running_batch_starts = set()
        self._next_call_time = time.perf_counter()
        self._has_diverged = False

    def _restore_checkpoint(self, checkpoint: RollbackCheckpoint) -> None:
        with self._snapshot_lock.hold_for_rollback():
            checkpoint.restore()
            self._callbacks.run_all_callbacks(self._history.chunks_done)

    def _run_worker(
        self,
        shared: SharedKernelInputs,
        state: ThreadState,
        thread_count: int,
        stop_event: threading.Event,
        checkpoint: RollbackCheckpoint,
    ) -> None:
        """Train batches of chunks. The batch size at most doubles, until a call takes _TARGET_CALL_SECONDS."""
        batch_size = 1
        while True:
            self._wait_for_throttle(stop_event)
            if not self._snapshot_lock.acquire_for_worker(stop_event):
                return
            try:
                batch = self._claim_batch(batch_size)
                if not batch:
                    return
                seconds_per_chunk = self._train_batch(batch, shared, state, thread_count)
                self._complete_batch(batch)
            finally:
                self._snapshot_lock.release_for_worker()
            if self._has_diverged:
                stop_event.set()
            if checkpoint.is_due:
                return
            batch_size = min(max(int(_TARGET_CALL_SECONDS / seconds_per_chunk), 1), 2 * batch_size)

    def _wait_for_throttle(self, stop_event: threading.Event) -> None:
        """Sleep until the next chunk is due under `target_seconds`, which may be cleared meanwhile."""
        while self.target_seconds and not stop_event.is_set():
            remaining_seconds = self._next_call_time - time.perf_counter()
            if remaining_seconds <= 0:
                return
            stop_event.wait(min(remaining_seconds, _THROTTLE_POLL_SECONDS))

    def _claim_batch(self, max_count: int) -> range:
        """Return the next chunk indices, which end early where a callback or a decay is due. Empty if none remain."""
        with self._queue_lock:
            now = time.perf_counter()
            call_time = max(self._next_call_time, now - _MAX_THROTTLE_LAG_SECONDS)
            seconds_per_chunk = (self.target_seconds or 0) / len(self._chunks)
            if seconds_per_chunk:  # Take the chunks that are due, so a run that needs no throttle has whole batches.
                max_count = min(max_count, 1 + int(max(now - call_time, 0) / seconds_per_chunk))
            stop = min(self._next_chunk + max_count, len(self._chunks))
            due_chunk = self._callbacks.next_due_chunk
            if due_chunk > self._next_chunk:
                stop = int(min(stop, due_chunk))
            decay_offsets = np.flatnonzero(self._decay_factors[self._next_chunk : stop] != 1)
            if len(decay_offsets):
                stop = self._next_chunk + int(decay_offsets[0]) + 1
            batch = range(self._next_chunk, stop)
            self._next_call_time = call_time + len(batch) * seconds_per_chunk
            if batch:
                self._next_chunk = batch.stop
                self._running_batch_starts.add(batch.start)
            return batch

    def _train_batch(self, batch: range, shared: SharedKernelInputs, state: ThreadState, thread_count: int) -> float:
        """Return the mean seconds per chunk."""
        start_time = time.perf_counter()
        results = self._history.results[batch.start : batch.stop]
        with self._timer.measure_call():
            train_chunks(shared, state, self._chunks[batch.start : batch.stop], results)
            self._decay_weights(self._decay_factors[batch[-1]])
        call_seconds = max(time.perf_counter() - start_time, _MIN_CALL_SECONDS)
        results["seconds"] = self._timer.collect_seconds(float(results["tokens"].sum()), thread_count) / len(batch)
        return call_seconds / len(batch)

    def _decay_weights(self, factor: np.float32) -> None:
        """Other workers continue meanwhile. As between two workers, a race loses at most one update of a row.

        Their private rows are merged as differences, which does not undo the decay.
        """
        if factor != 1:
            with np.errstate(all="ignore"):  # The run may be diverging.
                self._weights.padded[:] *= factor

    def _complete_batch(self, batch: range) -> None:
        """Advance `chunks_done` to the first unfinished chunk, unless the run has diverged."""
        results = self._history.results[batch.start : batch.stop]
        with self._queue_lock:
            if not np.all(results["loss"] <= _MAX_LOSS_PER_DECISION * results["decisions"]):  # NaN fails this too.
                self._has_diverged = True
            if self._has_diverged:
                self._snapshot_lock.request_rollback()
                return
            self._running_batch_starts.remove(batch.start)
            self._history.chunks_done = min(self._running_batch_starts, default=self._next_chunk)
            self._callbacks.run_due_callbacks(self._history.chunks_done)
