import pytest

from support.projects import save_models
from w2v_engine.models import Run


@pytest.fixture(scope="session")
def lesson_project_path(tutorial_corpus, tmp_path_factory):
    """HS and NS runs of the tutorial sample, trained once for all tests."""
    runs = [
        Run.create_untrained(tutorial_corpus, objective=objective).train(tutorial_corpus, 1)
        for objective in ("hs", "ns")
    ]
    path = tmp_path_factory.mktemp("learn") / "tutorial.w2v"
    save_models(path, runs)
    return path


@pytest.fixture
def lesson_driver(driver, lesson_project_path):
    driver.open_project(lesson_project_path)
    driver.context.selection.select("篮球")
    return driver
