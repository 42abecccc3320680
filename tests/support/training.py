"""The four training modes, and partly trained runs."""

import math

import pytest

from support.polling import wait_until
from w2v_engine.word2vec import settings

MODES = [
    {"architecture": architecture, "objective": objective}
    for architecture in ("cbow", "skipgram")
    for objective in ("hs", "ns")
]
parametrize_modes = pytest.mark.parametrize("mode", MODES, ids=lambda mode: "-".join(mode.values()))


def shorten_default_training():
    """Give the tuned preset 8 epochs for the rest of this process, for scripts that train a large sample."""
    settings._TUNED_EPOCH_LIMIT_RANGE = (8, 8)


def train_until(run, corpus, fraction):
    """Train until at least `fraction` of the run is done, stop before its end, and return the trainer."""
    trainer = run.create_trainer(corpus)
    trainer.target_seconds = 2
    trainer.start(1)
    wait_until(lambda: run.history.fraction_done >= fraction)
    trainer.stop()
    trainer.wait()
    assert not run.history.is_finished
    return trainer


def train_to_chunk(run, corpus, target_chunk_count):
    """Train on one thread and stop after exactly `target_chunk_count` chunks."""
    trainer = run.create_trainer(corpus)

    def stop_at_target(chunks_done):
        if chunks_done < target_chunk_count:
            return target_chunk_count
        trainer.stop()
        return math.inf

    run.callbacks.set_callback("stop", stop_at_target)
    trainer.start(1)
    trainer.wait()
    run.callbacks.remove_callback("stop")
    assert run.history.chunks_done == target_chunk_count
