import pytest

from w2v_engine import api


@pytest.fixture(scope="session")
def run(tutorial_corpus):
    """Shared between tests, which must not train it further."""
    return api.train(tutorial_corpus, threads=1, dim=20, epochs=4)


@pytest.fixture(scope="session")
def run_path(run, tmp_path_factory):
    path = tmp_path_factory.mktemp("api") / "model.w2v"
    api.save(path, run)
    return path
