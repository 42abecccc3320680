import numpy as np
import pytest

from w2v_engine.models import Run
from w2v_engine.training.history import CHUNK_RESULT_DTYPE, History


def test_loss_curve_has_the_mean_loss_of_each_interval(tutorial_corpus):
    history = Run.create_untrained(tutorial_corpus, epochs=3).train(tutorial_corpus).history
    epochs, losses = history.compute_loss_curve(point_count=7)
    start, stop = np.rint(epochs[-2:] * history.chunks_per_epoch).astype(int)
    interval = history.results[start:stop]
    assert epochs[-1] == 3
    assert losses[-1] == pytest.approx(interval["loss"].sum() / interval["predictions"].sum())


@pytest.mark.parametrize(
    ("chunks_done", "expected"), [(0, "<History: 0 of 2 epochs>"), (3, "<History: 1.5 of 2 epochs, loss 3.500>")]
)
def test_repr_shows_the_progress_and_the_last_epoch_loss(chunks_done, expected):
    results = np.zeros(4, CHUNK_RESULT_DTYPE)
    results["loss"] = [4, 3, 2, 1]
    results["predictions"] = 1
    assert repr(History(100, 2, results, chunks_done)) == expected
