"""The loss, counts and time of each chunk of a run."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from w2v_engine.training.provenance import TrainingSegment, detect_environment

# `loss` is the summed -log likelihood. A decision is one logistic classification: a tree node, a word or a negative.
_COLUMNS = ("loss", "predictions", "decisions", "tokens", "seconds")
CHUNK_RESULT_DTYPE = np.dtype([(column, "<f8") for column in _COLUMNS])
_CURVE_SPACING_POWER = 1.3  # Early intervals are shorter, because the loss falls fastest there.


class LossCurve(NamedTuple):
    epochs: np.ndarray
    losses: np.ndarray


@dataclass(eq=False, repr=False)
class History:
    chunk_tokens: int
    chunks_per_epoch: int
    results: np.ndarray  # CHUNK_RESULT_DTYPE: a row for every chunk of the run, done or not
    chunks_done: int = 0
    plan_fingerprint: str | None = None  # of the tokens that the chunks divide; None in a version 1 file
    segments: tuple[TrainingSegment, ...] = ()  # by `first_chunk`; a version 1 file has none

    def __repr__(self) -> str:
        summary = f"{round(self.epochs_done, 2):g} of {self.epochs} epochs"
        losses = self.epoch_losses()
        if losses and losses[-1] is not None:
            summary += f", loss {losses[-1]:.3f}"
        return f"<History: {summary}>"

    @property
    def chunk_count(self) -> int:
        return len(self.results)

    @property
    def is_finished(self) -> bool:
        return self.chunks_done == self.chunk_count

    @property
    def fraction_done(self) -> float:
        return self.chunks_done / self.chunk_count

    @property
    def epochs(self) -> int:
        return self.chunk_count // self.chunks_per_epoch

    @property
    def epochs_done(self) -> float:
        return self.chunks_done / self.chunks_per_epoch

    @property
    def words_per_second(self) -> float:
        """Corpus tokens, including those that subsampling drops, per second of training."""
        seconds = self.sum_column("seconds")
        if not seconds:
            return 0.0
        return self.sum_column("tokens") / seconds

    @property
    def untrained_loss(self) -> float | None:
        """The loss per prediction of a model that gives every decision probability 1/2."""
        prediction_count = self.sum_column("predictions")
        if not prediction_count:
            return None
        return math.log(2) * self.sum_column("decisions") / prediction_count

    @property
    def trained_segments(self) -> tuple[TrainingSegment, ...]:
        """The segments that affect the weights. A rollback or an immediate stop leaves one without a chunk."""
        return tuple(segment for segment in self.segments if segment.first_chunk < self.chunks_done)

    def begin_segment(self, rate: float, thread_count: int) -> None:
        """Record the conditions for the chunks from `chunks_done` on, unless they are those of the last segment."""
        segments = self.trained_segments
        environment = detect_environment()
        segment = TrainingSegment(self.chunks_done, self.epochs, rate, thread_count, self.plan_fingerprint, environment)
        if not segments or replace(segments[-1], first_chunk=self.chunks_done) != segment:
            segments = (*segments, segment)
        self.segments = segments

    def sum_column(self, column: str) -> float:
        """Sum a field of `results` over the chunks that are done."""
        return float(self.results[column][: self.chunks_done].sum())

    def epoch_losses(self) -> list[float | None]:
        """Return the mean loss per prediction in each complete epoch, or None where subsampling left no prediction."""
        epoch_count = self.chunks_done // self.chunks_per_epoch
        epoch_results = self.results[: epoch_count * self.chunks_per_epoch].reshape(-1, self.chunks_per_epoch)
        losses = epoch_results["loss"].sum(axis=1)
        prediction_counts = epoch_results["predictions"].sum(axis=1)
        return [float(loss / count) if count else None for loss, count in zip(losses, prediction_counts, strict=True)]

    def compute_loss_curve(self, point_count: int = 70) -> LossCurve:
        """Return the untrained loss, then the mean loss in each finished one of `point_count` intervals."""
        chunk_count = self.chunk_count
        chunks_done = self.chunks_done  # Read once, because a worker may advance it.
        fractions = np.linspace(0, 1, point_count + 1) ** _CURVE_SPACING_POWER
        edges = np.unique(np.rint(fractions * chunk_count).astype(int))
        edges = edges[edges <= chunks_done]
        loss_sums = np.diff(self._accumulate_column("loss", chunks_done)[edges])
        prediction_counts = np.diff(self._accumulate_column("predictions", chunks_done)[edges])
        has_predictions = prediction_counts > 0
        epochs = edges[1:][has_predictions] / self.chunks_per_epoch
        losses = loss_sums[has_predictions] / prediction_counts[has_predictions]
        untrained_loss = self.untrained_loss
        if not untrained_loss:
            return LossCurve(epochs, losses)
        return LossCurve(np.append(0.0, epochs), np.append(untrained_loss, losses))

    def resize_chunks(self, chunk_tokens: int, chunks_per_epoch: int) -> None:
        """Change the chunk size. Keeps each complete epoch's totals, and rounds the progress down to a new chunk."""
        results = np.zeros(chunks_per_epoch * self.epochs, CHUNK_RESULT_DTYPE)
        chunks_done = self.chunks_done * chunks_per_epoch // self.chunks_per_epoch
        old_edges = np.arange(self.chunks_done + 1)
        new_edges = np.arange(chunks_done + 1) * self.chunks_per_epoch / chunks_per_epoch
        for column in _COLUMNS:
            cumulative = self._accumulate_column(column, self.chunks_done)
            results[column][:chunks_done] = np.diff(np.interp(new_edges, old_edges, cumulative))
        self.segments = ()  # Their chunk indices no longer apply.
        self.chunk_tokens = chunk_tokens
        self.chunks_per_epoch = chunks_per_epoch
        self.results = results
        self.chunks_done = chunks_done

    def _accumulate_column(self, column: str, chunk_count: int) -> np.ndarray:
        """Return the sums of `column` over the first 0, 1, ..., `chunk_count` chunks."""
        return np.append(0, np.cumsum(self.results[column][:chunk_count]))
