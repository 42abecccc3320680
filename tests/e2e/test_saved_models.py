"""Commands and API calls on saved models keep their word lists and names, and report their limits."""

from pathlib import Path

import numpy as np
import pytest

from support.cli import run_w2v, run_w2v_json
from support.corpora import generate_zipf_text
from support.projects import create_project, save_models
from w2v_engine import api
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.project_file import Project, load_project, save_project

FAST_OPTIONS = ("--epochs", 2, "--dim", 8)
OUTPUT_PATH = Path("m.w2v")


@pytest.fixture(autouse=True)
def corpus(tmp_path, monkeypatch, create_corpus):
    monkeypatch.chdir(tmp_path)
    return create_corpus(generate_zipf_text(3000, word_count=40))


def test_small_text_gets_a_notice_everywhere(corpus):
    with pytest.warns(UserWarning) as caught:
        api.train(corpus, epochs=2, dim=8)
    notice = str(caught[0].message)
    assert notice in run_w2v("train", "text.txt", *FAST_OPTIONS, "-o", OUTPUT_PATH).stderr
    assert notice in run_w2v("resume", OUTPUT_PATH, "--epochs", 1).stderr
    assert notice in run_w2v("neighbours", OUTPUT_PATH, "w1", "--json").stderr


def test_collapsed_vectors_get_a_notice(corpus):
    (run,) = create_project(corpus, 1).models
    run.vectors.matrix[:] += np.float32(10)
    api.export("v.bin", run)
    assert "collapsed" in run_w2v("neighbours", "v.bin", "w1").stderr


def test_contexts_says_what_it_leaves_out():
    run_w2v_json("train", "text.txt", *FAST_OPTIONS, "-o", OUTPUT_PATH)
    expected = [line for line in Path("text.txt").read_text().splitlines() if "w1" in line.split()]
    assert f"10 of {len(expected)} lines" in run_w2v("contexts", OUTPUT_PATH, "w1").stderr
    assert run_w2v_json("contexts", OUTPUT_PATH, "w1", "--all") == expected
    shared_count = len(run_w2v_json("contexts", OUTPUT_PATH, "w5", "w6", "--all"))
    assert f"1 of {shared_count} shared" in run_w2v("contexts", OUTPUT_PATH, "w5", "w6", "--top", 1).stderr


def test_neighbour_stability_refuses_an_unfinished_run(corpus):
    save_models(OUTPUT_PATH, create_project(corpus, 1).models)
    assert run_w2v("neighbours", OUTPUT_PATH, "w1", "--seeds", 2).exit_code == 1


def test_word_lists_survive_api_save_and_compare(corpus):
    word_lists = [WordList("mine", ("w1",), ("w2",))]
    runs = [Run.create_untrained(corpus, epochs=1, dim=8).train(corpus) for _ in range(2)]
    save_project(OUTPUT_PATH, Project(runs, word_lists))
    api.save(OUTPUT_PATH, *api.load(OUTPUT_PATH))
    assert load_project(OUTPUT_PATH).word_lists == word_lists
    save_project(Path("other.w2v"), Project([], [WordList("mine", ("w3",))]))
    run_w2v_json("compare", OUTPUT_PATH, "other.w2v", "--seeds", 1, "-o", "both.w2v")
    assert load_project(Path("both.w2v")).word_lists == [*word_lists, WordList("mine 2", ("w3",))]


def test_api_does_not_erase_a_file_that_holds_only_word_lists():
    save_project(OUTPUT_PATH, Project([], [WordList("mine", ("w1",))]))
    with pytest.raises(UserError, match="no model"):
        api.save(OUTPUT_PATH, *api.load(OUTPUT_PATH))


def test_compared_vector_files_get_distinct_names(corpus):
    Path("copy").mkdir()
    paths = ["glove.6B.50d.txt", "glove.6B.100d.txt", "copy/glove.6B.50d.txt"]
    for path in paths:
        api.export(path, create_project(corpus, 1).models[0])
    names = [run["name"] for run in run_w2v_json("compare", *paths)["runs"]]
    assert names == ["glove.6B.50d", "glove.6B.100d", "glove.6B.50d 2"]
