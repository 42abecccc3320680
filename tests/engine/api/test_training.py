import numpy as np
import pytest

from support.training import train_to_chunk
from w2v_engine import api
from w2v_engine.models import Run

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

SETTINGS = {"threads": 1, "dim": 8, "epochs": 3}


def interrupt_after_first_epoch(run, corpus, thread_count, progress):
    train_to_chunk(run, corpus, run.history.chunks_per_epoch)
    raise KeyboardInterrupt


@pytest.mark.parametrize("output_name", [None, "m.w2v"])
def test_interrupted_run_is_saved_and_resumes_to_the_same_vectors(tutorial_corpus, tmp_path, monkeypatch, output_name):
    output_path = tmp_path / output_name if output_name else None
    with monkeypatch.context() as patch:
        patch.setattr(Run, "train", interrupt_after_first_epoch)
        with pytest.raises(KeyboardInterrupt, match="To go on: resume") as raised:
            api.train(tutorial_corpus, output=output_path, **SETTINGS)
    assert api.load(raised.value.path)[0].history.epochs_done == 1
    resumed = api.resume(raised.value.path, threads=1)
    np.testing.assert_array_equal(resumed.vectors.matrix, api.train(tutorial_corpus, **SETTINGS).vectors.matrix)
    assert not raised.value.path.exists()


def test_output_never_replaces_the_text(tmp_path):
    path = tmp_path / "text.txt"
    path.write_text("a b c\n" * 10)
    with pytest.raises(api.UserError, match="also the input"):
        api.train(api.read(path), output=path)
    assert path.read_text() == "a b c\n" * 10
