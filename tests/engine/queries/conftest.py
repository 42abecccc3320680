import pytest

from w2v_engine.models import Run


@pytest.fixture(scope="session")
def news_run(news_corpus):
    return Run.create_untrained(news_corpus, preset="classic").train(news_corpus, 1)


@pytest.fixture(scope="session")
def gensim_vectors(news_run):
    from gensim.models import KeyedVectors

    vectors = KeyedVectors(news_run.vectors.dim)
    vectors.add_vectors(news_run.vectors.words, news_run.vectors.matrix)
    return vectors
