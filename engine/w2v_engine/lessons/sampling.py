"""Subsampling and noise probabilities for example words of a vocabulary."""

from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.word2vec.sampling import compute_keep_probabilities, compute_noise_distribution
from w2v_engine.word2vec.settings import Settings

_EXAMPLE_WORD_COUNT = 14


class WordSampling(NamedTuple):
    word: str
    occurrence_count: int
    frequency: float
    keep_probability: float
    noise_probability: float


def compute_word_sampling(vocabulary: Vocabulary, settings: Settings, extra_word: str) -> list[WordSampling]:
    """Return words at geometrically spaced ranks, and `extra_word`, most frequent first."""
    counts = vocabulary.counts[: max(vocabulary.count_words(settings.min_count), 1)]
    word_ids = set(np.geomspace(1, len(counts), _EXAMPLE_WORD_COUNT).astype(int) - 1)
    word_ids.add(min(vocabulary.ids.get(extra_word, 0), len(counts) - 1))
    frequencies = counts / counts.sum()
    keep_probabilities = compute_keep_probabilities(counts, settings.sample)
    noise_probabilities = compute_noise_distribution(counts)
    return [
        WordSampling(
            word=vocabulary.words[word_id],
            occurrence_count=int(counts[word_id]),
            frequency=float(frequencies[word_id]),
            keep_probability=float(keep_probabilities[word_id]),
            noise_probability=float(noise_probabilities[word_id]),
        )
        for word_id in sorted(word_ids)
    ]
