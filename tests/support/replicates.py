"""Holds the Compare page's replicate job open, so that a test can act while it runs."""

import threading

from w2v_engine.workflows.comparison import measure_run


class BlockingMeasurement:
    """Replaces `measure_run`. It waits for `release_event`, and can be cancelled meanwhile."""

    def __init__(self, monkeypatch):
        self.release_event = threading.Event()
        self.call_count = 0
        monkeypatch.setattr("w2v_gui.controllers.replicates.measure_run", self)

    def __call__(self, run, corpus, seed_count, thread_count, progress):
        self.call_count += 1
        while not self.release_event.wait(0.01):
            progress(0)
        measure_run(run, corpus, seed_count, thread_count, progress)
