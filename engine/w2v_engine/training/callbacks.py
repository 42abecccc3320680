"""Callbacks that run between kernel calls, at chunk counts of their own choice."""

import math
from collections.abc import Callable

# Called on a training thread with `chunks_done`. It returns the `chunks_done` at which it is next due, or math.inf.
# It is also called when another callback is due. After a rollback it is called with a lower count than before,
# and must discard its later records.
type TrainingCallback = Callable[[int], float]


class CallbackSchedule:
    """Callbacks may be set or removed during training, because the dict is replaced and never mutated."""

    def __init__(self) -> None:
        self.next_due_chunk = 0.0  # The trainer ends a kernel call here.
        self._callbacks: dict[str, TrainingCallback] = {}

    def set_callback(self, name: str, callback: TrainingCallback) -> None:
        self._callbacks = self._callbacks | {name: callback}
        self.next_due_chunk = 0

    def remove_callback(self, name: str) -> None:
        """Do nothing if no callback has this `name`."""
        self._callbacks = {key: callback for key, callback in self._callbacks.items() if key != name}

    def run_due_callbacks(self, chunks_done: int) -> None:
        if chunks_done >= self.next_due_chunk:
            self.run_all_callbacks(chunks_done)

    def run_all_callbacks(self, chunks_done: int) -> None:
        due_chunks = [callback(chunks_done) for callback in self._callbacks.values()]
        self.next_due_chunk = min(due_chunks, default=math.inf)
