"""Starts, pauses and stops the trainers of several runs, and divides the cores among them."""

from typing import NamedTuple

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run
from w2v_engine.training.trainer import Trainer, choose_thread_count
from w2v_gui.models.settings import SettingsModel

WATCH_MODE_SECONDS = 15.0
_MIN_TOKENS_FOR_REBALANCING = 5_000_000


class EndedRun(NamedTuple):
    run: Run
    error: Exception | None


class TrainerPool:
    def __init__(self, settings: SettingsModel) -> None:
        self.is_paused = False
        self.token_count = 0  # of the corpus of the run that was added last
        self._settings = settings
        self._active_trainers: dict[Run, Trainer] = {}
        self._stopping_trainers: dict[Run, Trainer] = {}  # their threads may still be running
        self._queued_corpora: dict[Run, Corpus] = {}

    @property
    def active_runs(self) -> tuple[Run, ...]:
        return tuple(self._active_trainers)

    @property
    def queued_runs(self) -> tuple[Run, ...]:
        return tuple(self._queued_corpora)

    @property
    def stopping_runs(self) -> tuple[Run, ...]:
        return tuple(self._stopping_trainers)

    def start_runs(self, runs: list[Run], corpus: Corpus, is_sequential: bool) -> None:
        """Stop all runs, and start `runs` either together or one after another."""
        self.stop_all()
        self._queued_corpora = dict.fromkeys(runs, corpus)
        first_runs = runs[:1] if is_sequential else runs
        for run in first_runs:
            self.add_run(run, corpus)

    def add_run(self, run: Run, corpus: Corpus) -> None:
        self._queued_corpora.pop(run, None)
        # A trainer that is still stopping is reused, so that two never write to the same weights.
        trainer = self._stopping_trainers.pop(run, None)
        self._active_trainers[run] = trainer or run.create_trainer(corpus)
        self.token_count = corpus.token_count
        self.apply_watch_mode()
        self.resume()

    def apply_watch_mode(self) -> None:
        for trainer in self._active_trainers.values():
            trainer.target_seconds = WATCH_MODE_SECONDS if self._settings.is_watch_mode else None

    def pause(self) -> None:
        self.is_paused = bool(self._active_trainers)
        for trainer in self._active_trainers.values():
            trainer.stop()

    def resume(self) -> None:
        self.is_paused = False
        run_count = len(self._active_trainers)
        for trainer in self._active_trainers.values():
            thread_count = self._settings.thread_count or choose_thread_count(self.token_count, run_count)
            trainer.start(thread_count, low_priority=True)

    def stop_run(self, run: Run) -> None:
        self._queued_corpora.pop(run, None)
        trainer = self._active_trainers.pop(run, None)
        if trainer:
            trainer.stop()
            self._stopping_trainers[run] = trainer
        if not self._active_trainers:
            self.is_paused = False

    def stop_all(self) -> None:
        for run in (*self.active_runs, *self.queued_runs):
            self.stop_run(run)

    def wait(self) -> None:
        """Block until the threads of all stopped runs have ended."""
        for trainer in self._stopping_trainers.values():
            trainer.wait()

    def collect_ended_runs(self) -> list[EndedRun]:
        """Start the next queued run if it is due. Return the runs whose threads have ended since the last call."""
        self._stop_completed_runs()
        if self._queued_corpora and not self._active_trainers:
            next_run = self.queued_runs[0]
            self.add_run(next_run, self._queued_corpora[next_run])
        ended_runs = []
        for run, trainer in list(self._stopping_trainers.items()):
            if not trainer.is_active:
                del self._stopping_trainers[run]
                ended_runs.append(EndedRun(run, trainer.error))
        return ended_runs

    def _stop_completed_runs(self) -> None:
        completed_runs = [
            run
            for run, trainer in self._active_trainers.items()
            if not trainer.is_active and (run.history.is_finished or trainer.error)
        ]
        for run in completed_runs:
            self.stop_run(run)
        is_full_speed = not self.is_paused and not self._settings.is_watch_mode
        if completed_runs and is_full_speed and self.token_count > _MIN_TOKENS_FOR_REBALANCING:
            self.resume()  # The remaining runs take over the free cores.
