import math

import pytest

from w2v_engine.language_models.dataset import LanguageModelDataset
from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.options import Smoothing
from w2v_engine.language_models.scoring import rank_sentences, score_sentence
from w2v_engine.presentation.language_models import build_chain_rule_table, build_ranking_table


@pytest.fixture
def model(tutorial_corpus):
    return NGramModel(NGramCounts(LanguageModelDataset.from_corpus(tutorial_corpus), 3), 3, Smoothing.NONE)


def test_chain_rule_table_multiplies_count_ratios_to_the_sentence_probability(model):
    score = score_sentence(model, "我 今天 下午 打 篮球")
    rows = build_chain_rule_table(model.dataset, score).rows
    assert rows[0][:2] == ("我", "<s> <s>")
    for _, _, ngram_count, history_count, factor, _ in rows:
        assert factor == pytest.approx(ngram_count / history_count)
    assert rows[-1][-1] == pytest.approx(math.exp(score.log_p))


def test_ranking_table_lists_the_most_probable_sentence_first(model):
    scores = [score_sentence(model, "篮球 打 我"), score_sentence(model, "我 今天 下午 打 篮球")]
    rows = build_ranking_table(rank_sentences(scores)).rows
    assert [(sentence, fraction) for sentence, _, fraction in rows] == [("我 今天 下午 打 篮球", 1), ("篮球 打 我", 0)]
