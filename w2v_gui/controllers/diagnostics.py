"""Warns about models whose neighbours are unreliable."""

from w2v_engine.corpus.samples import SAMPLES, Sample
from w2v_engine.corpus.summary import TOO_SMALL_NOTICE
from w2v_engine.models import Model, Run
from w2v_engine.queries.diagnostics import diagnose_vectors
from w2v_gui.models.notifications import NotificationModel


def get_training_sample(model: Model) -> Sample | None:
    """Return the built-in sample that `model` was trained on, if any."""
    if not isinstance(model, Run):
        return None
    return SAMPLES.get("".join(model.corpus_metadata.inputs))


def post_diagnostics(model: Model, notifications: NotificationModel) -> None:
    """An unfinished run is skipped, because vectors are collapsed in the first epochs."""
    token_count = None
    corpus_name = ""
    if isinstance(model, Run):
        if not model.history.is_finished:
            return
        corpus_name = model.corpus_metadata.name
        if get_training_sample(model) is None:  # The samples are small by design.
            token_count = model.corpus_metadata.vocabulary.token_count
    for notice in diagnose_vectors(model.vectors, token_count):
        subject = corpus_name if notice == TOO_SMALL_NOTICE else model.name
        notifications.append(notice, subject)
