"""Commands that read other tools' vector files."""

import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.test.utils import datapath

from support.cli import run_w2v, run_w2v_json
from support.vector_files import GENSIM_FILES


@pytest.mark.parametrize(("name", "options"), GENSIM_FILES)
def test_neighbours_in_other_tools_files_equal_gensims(name, options):
    keyed_vectors = KeyedVectors.load_word2vec_format(datapath(name), **options)
    query_word = keyed_vectors.index_to_key[9]
    expected = [word for word, _ in keyed_vectors.most_similar(query_word)]
    assert [word for word, _ in run_w2v_json("neighbours", datapath(name), query_word)] == expected


def test_binary_file_is_converted_for_the_projector(tmp_path):
    path = datapath("euclidean_vectors.bin")
    expected = KeyedVectors.load_word2vec_format(path, binary=True)
    assert run_w2v("export", path, tmp_path / "v.tsv").exit_code == 0
    np.testing.assert_array_equal(np.loadtxt(tmp_path / "v.tsv", np.float32, delimiter="\t"), expected.vectors)
    assert (tmp_path / "v.metadata.tsv").read_text("utf-8").split("\n") == [*expected.index_to_key, ""]
