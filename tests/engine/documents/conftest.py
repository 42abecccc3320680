import pytest

from support.grouped_corpus import create_grouped_corpus, create_topic_model, generate_token_lists


@pytest.fixture(scope="session")
def token_lists():
    return generate_token_lists()


@pytest.fixture(scope="session")
def grouped_corpus(token_lists):
    return create_grouped_corpus(token_lists)


@pytest.fixture(scope="session")
def topic_model():
    return create_topic_model()
