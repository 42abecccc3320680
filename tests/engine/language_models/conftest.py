import pytest

from support.corpora import generate_zipf_text
from w2v_engine.language_models.dataset import LanguageModelDataset


@pytest.fixture
def dataset(create_corpus):
    """20 known words out of 25."""
    return LanguageModelDataset.from_corpus(
        create_corpus(generate_zipf_text(3000, word_count=25, sentence_length=6)), 20
    )
