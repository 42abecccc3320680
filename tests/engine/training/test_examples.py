from itertools import pairwise

import numpy as np

from w2v_engine.corpus.held_out import select_held_out_sentences
from w2v_engine.training.examples import build_held_out_examples
from w2v_engine.word2vec.settings import Settings


def test_examples_and_baseline_equal_brute_force(tutorial_corpus):
    settings = Settings(window=1, sample=0.0, min_count=1)
    sentence_indices = select_held_out_sentences(tutorial_corpus, settings.held_out)
    sentences = [tutorial_corpus.get_sentence_ids(index).tolist() for index in sentence_indices]
    expected = [
        (word_id, sentence[max(index - 1, 0) : index] + sentence[index + 1 : index + 2])
        for sentence in sentences
        for index, word_id in enumerate(sentence)
    ]
    examples = build_held_out_examples(tutorial_corpus, settings)
    contexts = [examples.context_ids[start:stop].tolist() for start, stop in pairwise(examples.context_offsets)]
    assert expected
    assert sorted(zip(examples.word_ids, contexts, strict=True)) == sorted(expected)

    vocabulary = tutorial_corpus.vocabulary
    counts = vocabulary.counts - np.bincount(np.concatenate(sentences), minlength=len(vocabulary))
    np.testing.assert_allclose(np.exp(examples.baseline_log_p), counts[examples.word_ids] / counts.sum())
