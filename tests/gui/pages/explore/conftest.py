import pytest

from support.corpora import generate_zipf_text
from support.projects import save_models
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.models import Run


@pytest.fixture(scope="session")
def tutorial_project_path(tutorial_corpus, tmp_path_factory):
    """HS and NS runs with replays, trained once for all tests."""
    runs = []
    for objective in ("hs", "ns"):
        run = Run.create_untrained(tutorial_corpus, objective=objective)
        run.record_replay()
        runs.append(run.train(tutorial_corpus, 1))
    path = tmp_path_factory.mktemp("explore") / "tutorial.w2v"
    save_models(path, runs)
    return path


@pytest.fixture
def page(driver, tutorial_project_path):
    """The Explore page of the tutorial sample, with a finished t-SNE layout."""
    driver.open_project(tutorial_project_path)
    driver.context.selection.select("篮球")
    return driver.show_page("explore")


@pytest.fixture
def zipf_page(driver, tmp_path):
    """The Explore page of a project with one small run on `tmp_path / "text.txt"`."""
    (tmp_path / "text.txt").write_text(generate_zipf_text(3000))
    corpus = read_corpus(tmp_path / "text.txt")
    run = Run.create_untrained(corpus, dim=8, epochs=2).train(corpus, 1)
    save_models(tmp_path / "project.w2v", [run])
    driver.open_project(tmp_path / "project.w2v")
    return driver.show_page("explore")
