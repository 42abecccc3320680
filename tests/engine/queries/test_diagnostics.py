import numpy as np
import pytest

from w2v_engine.models import Run
from w2v_engine.queries.diagnostics import diagnose_vectors
from w2v_engine.word2vec.vectors import Vectors


def test_excessive_subsampling_is_reported_as_collapse(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, sample=1e-5, epochs=10).train(tutorial_corpus, 1)
    (notice,) = diagnose_vectors(run.vectors, tutorial_corpus.token_count)
    assert "collapsed" in str(notice)
    assert "subsampling threshold" in str(notice)


@pytest.mark.parametrize("objective", ["hs", "ns"])
def test_default_model_has_no_notice(tutorial_corpus, objective):
    run = Run.create_untrained(tutorial_corpus, objective=objective).train(tutorial_corpus, 1)
    assert diagnose_vectors(run.vectors, tutorial_corpus.token_count) == []


@pytest.mark.parametrize("shape", [(2, 10), (100, 1), (100, 10)])
def test_small_corpus_is_reported_only_if_its_size_is_known(shape):
    words = [f"w{index}" for index in range(shape[0])]
    vectors = Vectors.from_matrix(words, np.random.default_rng(0).normal(size=shape))
    (notice,) = diagnose_vectors(vectors, 5000)
    assert "too small" in str(notice)
    assert diagnose_vectors(vectors, None) == []
