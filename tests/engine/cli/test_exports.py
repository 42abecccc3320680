import numpy as np
import pytest
from gensim.models import KeyedVectors

from support.cli import run_w2v, run_w2v_json
from support.projects import load_models


@pytest.mark.parametrize("name", ["out.bin", "out.txt"])
def test_gensim_reads_the_export_and_gives_the_same_neighbours(hs_model_path, tmp_path, name):
    assert run_w2v("export", hs_model_path, tmp_path / name).exit_code == 0
    reference = KeyedVectors.load_word2vec_format(tmp_path / name, binary=name.endswith("bin"))
    np.testing.assert_array_equal(reference.vectors, load_models(hs_model_path)[0].vectors.matrix)
    for query, positive, negative in [("篮球", ["篮球"], []), ("mother - she + he", ["mother", "he"], ["she"])]:
        actual = dict(run_w2v_json("neighbours", hs_model_path, query, "--top", 7))
        expected = dict(reference.most_similar(positive, negative, topn=7))
        assert list(actual) == list(expected)
        assert actual == pytest.approx(expected, abs=1e-5)
