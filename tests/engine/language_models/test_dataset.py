import numpy as np

from w2v_engine.language_models.dataset import LanguageModelDataset


def test_held_out_sentences_are_excluded_from_training(create_corpus):
    dataset = LanguageModelDataset.from_corpus(create_corpus("".join(f"a{index} b c\n" for index in range(300))))
    shared_ids = np.intersect1d(dataset.training_ids, dataset.held_out_ids)
    assert len(dataset.training_ids) + len(dataset.held_out_ids) == 1200
    assert len(dataset.held_out_ids) >= 80
    assert set(map(dataset.decode_token, shared_ids)) == {"b", "c", "</s>"}
