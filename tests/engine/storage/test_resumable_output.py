"""Concurrent jobs with the same output never overwrite each other's files."""

from pathlib import Path

import pytest

from support.corpora import generate_zipf_text
from support.projects import create_project, get_seeds_by_file, interrupt_training
from w2v_engine.storage.project_file import save_project
from w2v_engine.storage.resumable_output import ResumableOutput

OUTPUT_PATH = Path("m.w2v")


@pytest.fixture(autouse=True)
def corpus(tmp_path, monkeypatch, create_corpus):
    monkeypatch.chdir(tmp_path)
    return create_corpus(generate_zipf_text(3000, word_count=40))


def test_concurrent_runs_keep_their_own_partial_files(corpus):
    with ResumableOutput(OUTPUT_PATH, print) as first, ResumableOutput(OUTPUT_PATH, print) as second:
        interrupt_training(first, create_project(corpus, 1))
        interrupt_training(second, create_project(corpus, 2))
        assert get_seeds_by_file() == {"m.partial.w2v": 1, "m-2.partial.w2v": 2}
        first.save(create_project(corpus, 1))
    assert get_seeds_by_file() == {"m.w2v": 1, "m-2.partial.w2v": 2}
    assert not list(Path().glob("*.lock"))


def test_finishing_keeps_what_another_process_saved(corpus):
    notices = []
    with ResumableOutput(OUTPUT_PATH, notices.append) as output, output.save_on_exit(create_project(corpus, 1)):
        save_project(OUTPUT_PATH, create_project(corpus, 2))
    assert get_seeds_by_file() == {"m.w2v": 1, "m-2.w2v": 2}
    assert "m-2.w2v" in str(notices[0])
