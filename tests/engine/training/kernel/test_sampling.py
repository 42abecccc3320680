import numpy as np
import pytest
from scipy.stats import chisquare

from support.corpora import generate_zipf_text
from support.kernel import create_settings_and_weights, train_one_chunk
from w2v_engine.word2vec.sampling import compute_keep_probabilities, compute_noise_distribution


def sample_positions(corpus, **overrides):
    settings, weights = create_settings_and_weights(corpus, dim=1, **overrides)
    return train_one_chunk(corpus, settings, weights, rate=0).positions


def test_windows_stay_in_their_sentence_and_have_uniform_radii(create_corpus):
    # Every word is unique, so word id // 20 is its sentence, and word id % 20 its index in the sentence.
    lines = [" ".join(f"s{sentence:03}w{index:02}" for index in range(20)) for sentence in range(300)]
    corpus = create_corpus("\n".join(lines) + "\n")
    positions = sample_positions(corpus, min_count=1, sample=0, window=4, architecture="skipgram")
    assert [position.word_id for position in positions] == corpus.token_ids.tolist()
    assert all(context_id // 20 == position.word_id // 20 for position in positions for context_id in position.context)
    radius_counts = np.bincount(
        [len(position.context) // 2 for position in positions if 4 <= position.word_id % 20 < 16]
    )
    assert len(radius_counts) == 5
    assert radius_counts[0] == 0
    assert chisquare(radius_counts[1:]).pvalue > 0.001


@pytest.mark.parametrize("negative", [3, 12])
def test_kept_words_and_negatives_follow_their_distributions(create_corpus, negative):
    corpus = create_corpus(generate_zipf_text(30_000, word_count=20, sentence_length=100))
    positions = sample_positions(corpus, sample=0.01, negative=negative)
    counts = corpus.vocabulary.counts
    kept_counts = np.bincount([position.word_id for position in positions])
    np.testing.assert_allclose(kept_counts, counts * compute_keep_probabilities(counts, 0.01), rtol=0.08)
    expected_counts = compute_noise_distribution(counts) * len(positions)
    for column in np.array([position.negatives for position in positions]).T:
        assert chisquare(np.bincount(column), expected_counts).pvalue > 0.0001
