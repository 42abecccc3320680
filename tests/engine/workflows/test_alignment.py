import numpy as np
import pytest

from w2v_engine.errors import UserError
from w2v_engine.models import ImportedModel
from w2v_engine.projection.anchors import load_built_in_pairs
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.workflows.alignment import align_models


@pytest.fixture
def translated_models():
    chinese_by_english = {english: chinese for chinese, english in dict(load_built_in_pairs()).items()}
    matrix = np.random.default_rng(0).normal(size=(len(chinese_by_english), 10))
    chinese = ImportedModel("zh", Vectors.from_matrix(list(chinese_by_english.values()), matrix))
    english = ImportedModel("en", Vectors.from_matrix(list(chinese_by_english), matrix[:, ::-1]))
    return chinese, english


def test_chinese_and_english_are_aligned_on_the_built_in_pairs_by_default(translated_models):
    chinese, english = translated_models
    word = chinese.vectors.words[0]
    result = align_models(chinese, english, words=[word])
    assert result.across[word][0].word == english.vectors.words[0]
    assert "zh-en" in str(result.notices[0])


def test_shared_overrides_the_language_default(translated_models):
    with pytest.raises(UserError, match="there are 0"):
        align_models(*translated_models, pairs="shared")
