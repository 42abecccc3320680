"""Measures a run's log probabilities on held-out text, during training and at its end."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.training.examples import HeldOutExamples, build_held_out_examples
from w2v_engine.training.records import LIVE_EXAMPLE_COUNT, HeldOutRecord, HeldOutScore, compute_recording_points
from w2v_engine.word2vec.settings import Objective

_CALLBACK_NAME = "perplexity"
_CURVE_INTERVAL_COUNT = 16
_MAX_PENDING_BYTES = 500 << 20


class _PendingSnapshot(NamedTuple):
    x: np.ndarray  # shape (example_count, padded_dim)
    theta: np.ndarray  # a copy of the padded output rows


class LivePerplexityScorer:
    """Records the perplexity curve in `run.held_out.live`. Create it before training starts.

    NS needs a softmax over the vocabulary, which can cost more than the training between two points. So a training
    thread only copies x and θ, and one other thread calls `score_next` when it has time.
    """

    def __init__(self, run: Run, corpus: Corpus) -> None:
        run.update_chunk_plan(corpus)
        self._run = run
        self._examples, self._record = _prepare_record(run, corpus)
        self._word_ids = self._examples.word_ids[:LIVE_EXAMPLE_COUNT]
        self._pending: dict[int, _PendingSnapshot] = {}  # by chunks_done
        self._last_chunks_done = self._record.live[-1].chunks_done if self._record.live else -1
        if len(self._word_ids) > 0:
            run.callbacks.set_callback(_CALLBACK_NAME, self._record_if_due)

    @property
    def has_pending(self) -> bool:
        return bool(self._pending)

    def score_next(self) -> None:
        """Score the newest snapshot, so that the curve keeps up with training even if few points are affordable."""
        pending = self._pending  # A rollback on a training thread replaces the attribute.
        if not pending:
            return
        chunks_done = max(pending)
        snapshot = pending[chunks_done]
        log_p = self._run.compute_log_p(snapshot.x, self._word_ids, snapshot.theta)
        if chunks_done in self._pending:
            self._add_score(chunks_done, log_p)
            self._pending.pop(chunks_done, None)

    def score_pending(self, progress: Progress = ignore_progress) -> None:
        initial_count = len(self._pending)
        while self.has_pending:
            progress(1 - min(len(self._pending) / initial_count, 1))
            self.score_next()

    def detach(self) -> None:
        """Break the reference cycle with the run, which would keep a removed run's weights in memory."""
        self._run.callbacks.remove_callback(_CALLBACK_NAME)

    def _record_if_due(self, chunks_done: int) -> float:
        """Called on a training thread. Returns the `chunks_done` at which the next call is due."""
        if chunks_done < self._last_chunks_done:  # The run was rolled back.
            self._discard_after(chunks_done)
        schedule = compute_recording_points(self._run.history.chunk_count, _CURVE_INTERVAL_COUNT)
        if any(self._last_chunks_done < due <= chunks_done for due in schedule):
            self._last_chunks_done = chunks_done
            self._take_snapshot(chunks_done, is_last=chunks_done == schedule[-1])
        return next((due for due in schedule if due > chunks_done), math.inf)

    def _take_snapshot(self, chunks_done: int, *, is_last: bool) -> None:
        run = self._run
        theta = run.weights.padded[run.weights.word_count :]
        with np.errstate(all="ignore"):  # The run may be diverging.
            x = self._examples.compute_projections(run.vector_cache.input_rows, run.settings, 0, LIVE_EXAMPLE_COUNT)
        if run.settings.objective is Objective.HS:
            self._add_score(chunks_done, run.compute_log_p(x, self._word_ids))
        elif is_last or len(self._pending) * theta.nbytes < _MAX_PENDING_BYTES:
            self._pending[chunks_done] = _PendingSnapshot(x, theta.copy())

    def _discard_after(self, chunks_done: int) -> None:
        self._record.live = [score for score in self._record.live if score.chunks_done <= chunks_done]
        pending_items = list(self._pending.items())  # `score_next` may remove an item concurrently.
        self._pending = {taken_at: snapshot for taken_at, snapshot in pending_items if taken_at <= chunks_done}
        scored_at = [score.chunks_done for score in self._record.live]
        self._last_chunks_done = max([*self._pending, *scored_at], default=-1)

    def _add_score(self, chunks_done: int, log_p: np.ndarray) -> None:
        if np.isfinite(log_p).all():
            scores = [*self._record.live, HeldOutScore(chunks_done, log_p.astype(np.float32))]
            self._record.live = sorted(scores, key=lambda score: score.chunks_done)


def score_held_out(run: Run, corpus: Corpus, progress: Progress = ignore_progress) -> HeldOutScore:
    """Score every held-out example and store it as `run.held_out.final`, unless that is already current."""
    chunks_done = run.history.chunks_done
    examples, record = _prepare_record(run, corpus)
    if record.final is not None and record.final.chunks_done == chunks_done:
        return record.final
    example_count = len(examples.word_ids)
    batches = [np.zeros(0)]
    for start in range(0, example_count, LIVE_EXAMPLE_COUNT):
        progress(start / example_count)
        stop = start + LIVE_EXAMPLE_COUNT
        x = examples.compute_projections(run.vector_cache.input_rows, run.settings, start, stop)
        batches.append(run.compute_log_p(x, examples.word_ids[start:stop]))
    record.final = HeldOutScore(chunks_done, np.concatenate(batches, dtype=np.float32))
    return record.final


def get_current_score(run: Run) -> HeldOutScore | None:
    """Return the score on all held-out examples, or None if there is none or the run has trained since."""
    record = run.held_out
    if record is None or record.final is None or record.final.chunks_done != run.history.chunks_done:
        return None
    return record.final


def get_log_p_by_seed(run: Run) -> np.ndarray | None:
    """Return shape (seed_count, example_count), the run's own seed first. None without a current, nonempty score."""
    score = get_current_score(run)
    if score is None or len(score.log_p) == 0:
        return None
    return np.array([score.log_p, *(replicate.log_p for replicate in run.replicates)], float)


def get_live_scores(run: Run) -> list[HeldOutScore]:
    """Return the points of the perplexity curve, without any that a rollback has not discarded yet."""
    if run.held_out is None:
        return []
    return [score for score in run.held_out.live if score.chunks_done <= run.history.chunks_done]


def have_same_examples(runs: Sequence[Run]) -> bool:
    """Return whether the scores of those `runs` that have any can be paired example by example."""
    records = [run.held_out for run in runs if run.held_out is not None]
    return all(record.has_examples(records[0].baseline_log_p) for record in records[1:])


def _prepare_record(run: Run, corpus: Corpus) -> tuple[HeldOutExamples, HeldOutRecord]:
    """Return the run's examples and record. Discards scores of other examples, which an earlier tokenizer gave."""
    examples = build_held_out_examples(run.remap_corpus(corpus), run.settings)
    record = run.held_out
    if (
        record is not None
        and np.array_equal(record.word_ids, examples.word_ids)
        and record.has_examples(examples.baseline_log_p)
    ):
        return examples, record
    if record is not None or len(examples.word_ids) > 0:
        run.replicates = []  # Their output weights were not kept, so they cannot be scored again.
    run.held_out = HeldOutRecord(examples.word_ids, examples.baseline_log_p)
    return examples, run.held_out
