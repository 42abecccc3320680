import numpy as np
import pytest

from support.corpora import generate_zipf_text
from w2v_engine.language_models.dataset import LanguageModelDataset
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.scoring import score_sentence


@pytest.mark.parametrize("max_words", [10, 2000])
def test_smoothed_distributions_are_positive_and_sum_to_one(create_corpus, max_words):
    corpus = create_corpus(generate_zipf_text(900, word_count=60, sentence_length=5))
    dataset = LanguageModelDataset.from_corpus(corpus, max_words)
    counts = NGramCounts(dataset, 5)
    models = [NGramModel(counts, order) for order in range(1, 6)]
    models.append(NeuralModel(dataset, 4).train(1))
    random_ids = np.random.default_rng(0).integers(dataset.vocabulary_size, size=40)
    token_ids = np.concatenate([dataset.held_out_ids, random_ids, [dataset.end_id]])
    for model in models:
        for history in dataset.build_histories(token_ids, model.order - 1):
            p = model.compute_distribution(history)
            assert p.sum() == pytest.approx(1, abs=1e-5)
            assert p.min() > 0


def test_unknown_misspelling_scores_below_the_correct_word(news_corpus):
    model = NGramModel(NGramCounts(LanguageModelDataset.from_corpus(news_corpus), 3), 3)
    misspelled = score_sentence(model, "他 去 学笑 了")
    assert misspelled.sentence.unknown_words == ["学笑"]
    assert misspelled.log_p < score_sentence(model, "他 去 学校 了").log_p
    assert misspelled.log_p == score_sentence(model, "他 去 zzz 了").log_p
