"""Helpers for tests that use an AppContext, with or without a window."""

import contextlib
import threading

import numpy as np
from PySide6.QtCore import QObject

from support.corpora import generate_zipf_text
from support.qt import wait_until
from w2v_engine.models import ImportedModel, Run
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.workflows.corpora import load_corpus
from w2v_engine.workflows.projects import save_project_file

TRAINING_TIMEOUT_SECONDS = 300


def wait_for_jobs(context):
    wait_until(lambda: not context.scheduler.is_busy)


def finish_training(context):
    """Wait for the input that is being opened, and train its runs to the end at full speed."""
    wait_until(lambda: not context.files.is_busy and not context.training.is_preparing)
    context.settings.set_watch_mode(False)
    wait_until(lambda: context.training.is_idle, TRAINING_TIMEOUT_SECONDS)


def has_pending_corpora(context):
    return any(context.project.is_corpus_pending(run.corpus_metadata) for run in context.project.runs)


@contextlib.contextmanager
def record_signals(source, *signal_names):
    """Yield a list that receives the name of each of these signals of `source` as it is emitted."""
    emitted_names = []
    connections = [
        getattr(source, name).connect(lambda *_, name=name: emitted_names.append(name)) for name in signal_names
    ]
    yield emitted_names
    for connection in connections:
        QObject.disconnect(connection)


def create_small_run(input_path, text_seed=0, **overrides):
    """Return a finished run on `input_path`, which is first filled with generated text if it does not exist."""
    if not input_path.exists():
        input_path.write_text(generate_zipf_text(3000, seed=text_seed))
    corpus = load_corpus([input_path])
    return Run.create_untrained(corpus, **{"dim": 8, "epochs": 2} | overrides).train(corpus, 1)


def create_random_model(name, words=("a", "b", "c")):
    matrix = np.random.default_rng(0).normal(size=(len(words), 4)).astype(np.float32)
    return ImportedModel(name, Vectors.from_matrix(list(words), matrix))


class BlockingSave:
    """Replaces `save_project_file`. It waits for `release_event`, and then raises `error` or saves."""

    def __init__(self):
        self.release_event = threading.Event()
        self.error = None

    def __call__(self, path, project, sources, progress):
        while not self.release_event.wait(0.01):
            progress(0)
        if self.error:
            raise self.error
        return save_project_file(path, project, sources, progress)
