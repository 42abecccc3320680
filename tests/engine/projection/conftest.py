import pytest

from w2v_engine.models import Run


@pytest.fixture(scope="session")
def news_run(news_corpus):
    return Run.create_untrained(news_corpus, preset="classic").train(news_corpus, 1)
