"""Optional records of a run: held-out scores and replay frames."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.vocabulary import argsort_words

LIVE_EXAMPLE_COUNT = 1000  # held-out examples that are scored during training
MAX_REPLAY_FRAMES = 24
_REPLAY_INTERVAL_COUNT = 15
_FLOATS_PER_FRAME = 400_000
_RECORDING_SPACING_POWER = 1.5  # Early intervals are shorter, because the model changes fastest there.
_MAX_LOG_PERPLEXITY = 50  # keeps the perplexity of a diverging run finite
_BASELINE_TOLERANCE = 1e-12


class HeldOutScore(NamedTuple):
    chunks_done: int
    log_p: np.ndarray  # of each example


@dataclass(eq=False)
class HeldOutRecord:
    """How well a run predicts its held-out sentences."""

    word_ids: np.ndarray  # the target word of each example
    baseline_log_p: np.ndarray  # of each example, under the unigram model
    live: list[HeldOutScore] = field(default_factory=list)  # on the first LIVE_EXAMPLE_COUNT examples, during training
    final: HeldOutScore | None = None  # on all examples

    def has_examples(self, baseline_log_p: np.ndarray) -> bool:
        """Return whether this has the examples of `baseline_log_p`, which unlike word ids is equal across runs."""
        if self.baseline_log_p.shape != baseline_log_p.shape:
            return False
        return np.allclose(self.baseline_log_p, baseline_log_p, rtol=_BASELINE_TOLERANCE, atol=0)


def argsort_examples(word_ids: np.ndarray, words: Sequence[str]) -> np.ndarray:
    """Return the indices that sort the first LIVE_EXAMPLE_COUNT examples by spelling, and likewise the rest.

    The shuffle that selects the examples has a known seed, so their unsorted order would reveal held-out sentences.
    """
    is_live = np.arange(len(word_ids)) < LIVE_EXAMPLE_COUNT
    return argsort_words([words[word_id] for word_id in word_ids], is_live.astype(int))


def compute_perplexity(log_p: np.ndarray) -> float:
    return float(np.exp(min(-np.mean(log_p, dtype=float), _MAX_LOG_PERPLEXITY)))


def compute_recording_points(chunk_count: int, interval_count: int) -> list[int]:
    """Return the ascending values of `chunks_done`, from 0 to `chunk_count`, at which to take a record."""
    fractions = np.linspace(0, 1, interval_count + 1) ** _RECORDING_SPACING_POWER
    points: list[int] = np.unique(np.ceil(fractions * chunk_count).astype(int)).tolist()
    return points


class Replay:
    """Snapshots of the most frequent words' vectors during a run, in bounded memory."""

    def __init__(self, frames: Sequence[tuple[int, np.ndarray]] = ()) -> None:
        self.frames = list(frames)  # (chunks_done, matrix); replaced, never mutated, so any thread may read it

    def record_frame(self, get_matrix: Callable[[], np.ndarray], chunk_count: int, chunks_done: int) -> float:
        """Copy the first rows of `get_matrix()` if a frame is due. Return the `chunks_done` of the next frame."""
        points = compute_recording_points(chunk_count, _REPLAY_INTERVAL_COUNT)
        frames = [(recorded_at, matrix) for recorded_at, matrix in self.frames if recorded_at <= chunks_done]
        self.frames = frames  # Any later frames were rolled back.
        last_recorded_at = frames[-1][0] if frames else -1
        if any(last_recorded_at < point <= chunks_done for point in points):
            if len(frames) >= MAX_REPLAY_FRAMES:  # possible only after epochs were added
                frames = frames[::2]
            matrix = get_matrix()
            row_count = _FLOATS_PER_FRAME // matrix.shape[1]
            self.frames = [*frames, (chunks_done, matrix[:row_count].copy())]
        return next((point for point in points if point > chunks_done), math.inf)
