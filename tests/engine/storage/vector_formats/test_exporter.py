"""Exported vectors are read back exactly, by this program and by others."""

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given, strategies

from support.properties import seeded
from w2v_engine.models import ImportedModel, Run
from w2v_engine.storage.loading import open_project
from w2v_engine.storage.vector_formats.exporter import export_vectors
from w2v_engine.word2vec.vectors import Vectors

MATRIX = np.random.default_rng(0).normal(size=(3, 5)).astype(np.float32)
WORD_STRATEGY = strategies.text("a1é中\u3000\xa0\u2028\x85-.", min_size=1, max_size=4)


def create_model(words, matrix):
    return ImportedModel("v", Vectors.from_matrix(words, matrix))


@seeded
@given(
    words=strategies.lists(WORD_STRATEGY, min_size=1, max_size=6, unique=True),
    values=strategies.lists(strategies.floats(-(2.0**50), 2.0**50, width=32), min_size=18, max_size=18),
    suffix=strategies.sampled_from([".bin", ".txt"]),
)
def test_export_and_import_change_nothing(tmp_path, words, values, suffix):
    matrix = np.array(values, np.float32).reshape(6, 3)[: len(words)]
    path = tmp_path / f"v{suffix}"
    export_vectors(path, create_model(words, matrix))
    vectors = open_project(path).models[0].vectors
    assert vectors.words == words
    np.testing.assert_array_equal(vectors.matrix, matrix)


@pytest.mark.parametrize("suffix", [".bin", ".txt"])
def test_spaces_in_words_become_underscores(tmp_path, suffix):
    path = tmp_path / f"v{suffix}"
    export_vectors(path, create_model(["a b", "a_b", "c d"], MATRIX))
    keyed_vectors = KeyedVectors.load_word2vec_format(path, binary=suffix == ".bin")
    assert keyed_vectors.index_to_key == ["a_b_", "a_b", "c_d"]
    np.testing.assert_array_equal(keyed_vectors.vectors, MATRIX)


def test_projector_metadata_of_an_imported_model_has_no_header(tmp_path):
    export_vectors(tmp_path / "v.tsv", create_model(["的", "the", "全\u3000角"], MATRIX))
    np.testing.assert_array_equal(np.loadtxt(tmp_path / "v.tsv", np.float32, delimiter="\t"), MATRIX)
    assert (tmp_path / "v.metadata.tsv").read_text("utf-8") == "的\nthe\n全\u3000角\n"


def test_projector_metadata_of_a_run_has_a_header_and_counts(tutorial_corpus, tmp_path):
    export_vectors(tmp_path / "v.tsv", create_model(["a", "b", "c"], MATRIX))  # An earlier export is replaced.
    run = Run.create_untrained(tutorial_corpus)
    export_vectors(tmp_path / "v.tsv", run)
    lines = (tmp_path / "v.metadata.tsv").read_text("utf-8").splitlines()
    assert lines[:2] == ["word\tcount", f"{run.vectors.words[0]}\t{run.vocabulary.counts[0]}"]
