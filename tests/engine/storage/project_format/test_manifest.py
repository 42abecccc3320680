"""The manifest's schema: a damaged file gives a clear error or a usable run."""

import hashlib
import random
import shutil

import numpy as np
import pytest

from support.corpora import generate_zipf_text
from support.projects import FORMAT_FIXTURES, load_models, rewrite_project
from support.training import train_to_chunk
from w2v_engine.comparison.perplexity import score_held_out
from w2v_engine.comparison.plans import plan_pair
from w2v_engine.comparison.replicates import train_replicates
from w2v_engine.errors import UserError
from w2v_engine.models import ImportedModel, Run
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.corpus_sources import locate_inputs, reread_corpus
from w2v_engine.storage.project_file import Project, estimate_project_size, load_project, save_project
from w2v_engine.word2vec.vectors import normalize_rows

REPLACEMENTS = [None, True, -1, 0, 1, 2, 3, 50, 999, 10**6, 2**63, 0.5, float("nan"), "", "hs", "../x", [], [1], {}]


@pytest.fixture
def project_path(create_corpus, tmp_path):
    """A file with every kind of record."""
    corpus = create_corpus(generate_zipf_text(2400))
    finished, stopped = plan_pair(corpus, dim=4, epochs=2, min_count=3)
    finished.record_replay()
    train_replicates(finished.train(corpus, 1), corpus, seed_count=2, thread_count=1)
    train_to_chunk(stopped, corpus, 5)
    project = Project(
        [finished, stopped, ImportedModel("other", finished.vectors)], [WordList("list", ("w1",), ("w2",))]
    )
    save_project(tmp_path / "m.w2v", project)
    return tmp_path / "m.w2v"


def list_locations(value):
    """Return (container, key) for every value nested in a JSON value."""
    if not isinstance(value, dict | list):
        return []
    locations = []
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        locations += [(value, key), *list_locations(value[key])]
    return locations


def query_and_resume(path):
    for model in load_models(path):
        assert len(model.neighbours(model.vectors.words[0], 1)) == 1
        if not isinstance(model, Run) or model.settings.epochs > 50:
            continue
        corpus = reread_corpus(
            model.corpus_metadata, locate_inputs(model.corpus_metadata, path) or (str(path.with_name("text.txt")),)
        )
        chunks_done = model.history.chunks_done
        score_held_out(model.train(corpus, 1), corpus)
        assert model.history.is_finished
        assert model.weights.is_finite()
        if chunks_done < model.history.chunks_done:
            last_epoch = model.history.results[-model.history.chunks_per_epoch :]
            assert last_epoch["tokens"].sum() == pytest.approx(corpus.token_count, rel=0.3)


@pytest.mark.parametrize("version", [1, 2])
def test_mutated_manifest_is_refused_or_usable(version, project_path):
    if version == 1:
        shutil.copy(FORMAT_FIXTURES / "version-1.w2v", project_path)
        shutil.copy(FORMAT_FIXTURES / "text.txt", project_path.parent)
    original = project_path.read_bytes()
    rng = random.Random(version)

    def mutate(manifest, members):
        container, key = rng.choice(list_locations(manifest))
        if rng.random() < 0.1:
            del container[key]
        elif type(container[key]) is int and rng.random() < 0.5:
            container[key] += rng.choice([-7, -1, 1, 7])
        else:
            container[key] = rng.choice(REPLACEMENTS)

    refused_count = 0
    for _ in range(200):
        project_path.write_bytes(original)
        rewrite_project(project_path, mutate)
        try:
            query_and_resume(project_path)
        except UserError:
            refused_count += 1
    assert 100 < refused_count < 190


def test_chunk_plan_is_validated_against_the_corpus(project_path):
    rewrite_project(project_path, lambda manifest, _: manifest["runs"][1].update(chunk_tokens=50))
    run = load_models(project_path)[1]
    corpus = reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs)
    with pytest.raises(UserError, match="damaged: chunks_per_epoch"):
        run.train(corpus, 1)


@pytest.mark.parametrize("path", ["../secret.txt", "/secret.txt"])
def test_source_file_outside_its_directory_is_refused(project_path, path):
    rewrite_project(project_path, lambda manifest, _: manifest["corpora"][0]["source_files"][0].update(path=path))
    with pytest.raises(UserError, match="inside its input directory"):
        load_models(project_path)


def test_loaded_models_refer_to_the_word_lists_of_their_file(project_path):
    for model in load_models(project_path):
        assert model.word_lists == [WordList("list", ("w1",), ("w2",))]


def test_size_estimate_is_close_to_the_file_size(project_path):
    file_size = project_path.stat().st_size
    assert file_size <= estimate_project_size(load_project(project_path)) <= 2 * file_size


def test_set_rate_scales_the_remaining_updates(project_path):
    run = load_models(project_path)[1]
    weights = run.weights.padded.copy()
    run.set_rate(0)
    run.train(reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs), 1)
    assert run.history.is_finished
    np.testing.assert_array_equal(run.weights.padded, weights)


def test_version_2_fixture_opens_with_every_record():
    (hs, stopped, imported), word_lists, _ = load_project(FORMAT_FIXTURES / "version-2.w2v")
    assert word_lists == [WordList("球", ("篮球",), ("今天",))]
    assert [file.path for file in hs.corpus_metadata.source_files] == ["text.txt"]
    assert (
        hs.corpus_metadata.source_files[0].sha256
        == hashlib.sha256((FORMAT_FIXTURES / "text.txt").read_bytes()).hexdigest()
    )
    assert hs.replicates[0].log_p.shape == hs.held_out.final.log_p.shape
    assert hs.replicates[0].vectors.matrix.shape == hs.vectors.matrix.shape
    np.testing.assert_allclose(hs.replay.frames[-1][1], normalize_rows(hs.vectors.matrix), atol=1e-3)
    assert stopped.history.epochs_done == 2
    assert imported.vectors["b"].tolist() == [3, 4]
