"""Files of every format version open with all their contents."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from support.projects import FORMAT_FIXTURES, load_models, rewrite_project
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.errors import UserError
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.project_file import load_project
from w2v_engine.storage.project_format.manifest import FORMAT_VERSION
from w2v_engine.training.records import compute_perplexity
from w2v_engine.word2vec.vectors import normalize_rows


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_each_format_version_opens_with_every_model(version):
    hs, stopped, imported = load_models(FORMAT_FIXTURES / f"version-{version}.w2v")
    assert [model.name for model in (hs, stopped, imported)] == ["HS", "NS", "other"]
    assert hs.corpus_metadata.options.aliases == (("孔明", "诸葛亮"),)
    assert hs.vocabulary.words[0] == "诸葛亮"
    assert hs.history.is_finished
    assert len(hs.history.epoch_losses()) == 4
    assert hs.history.epoch_losses()[-1] < hs.history.untrained_loss
    assert stopped.history.epochs_done == 2
    assert imported.vectors["b"].tolist() == [3, 4]


def test_version_1_keeps_its_perplexities_replay_and_word_lists():
    (run,), word_lists, _ = load_project(FORMAT_FIXTURES / "version-1-compared.w2v")
    assert word_lists == [WordList("饮料", ("茶", "咖啡"), ("北京",))]
    assert len(run.held_out.live) == 17
    assert compute_perplexity(run.held_out.final.log_p) == pytest.approx(94.136, abs=1e-3)
    first_chunk, untrained_matrix = run.replay.frames[0]
    last_chunk, trained_matrix = run.replay.frames[-1]
    assert first_chunk == 0
    assert last_chunk == run.history.chunks_done
    assert np.allclose(trained_matrix, normalize_rows(run.vectors.matrix), atol=1e-3)
    assert not np.allclose(untrained_matrix, trained_matrix)


def test_version_1_chunk_plan_is_validated_against_the_token_count(tmp_path):
    path = Path(shutil.copy(FORMAT_FIXTURES / "version-1-compared.w2v", tmp_path))
    rewrite_project(path, lambda manifest, _: manifest["runs"][0].update(chunk_tokens=50))
    with pytest.raises(UserError, match="chunk_tokens=50"):
        load_models(path)


def test_version_1_options_from_the_python_api_are_converted(tmp_path):
    path = Path(shutil.copy(FORMAT_FIXTURES / "version-1.w2v", tmp_path))
    options = {"aliases": ["孔明"], "keep_case": 1, "column": 2}
    rewrite_project(path, lambda manifest, _: manifest["corpora"][0]["options"].update(options))
    assert load_models(path)[0].corpus_metadata.options == ReadingOptions(
        aliases=(("孔", "明"),), keep_case=True, column="2"
    )
