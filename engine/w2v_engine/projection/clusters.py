"""Word clusters, each named after its most representative words."""

from typing import NamedTuple

import numpy as np

from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.kmeans import fit_kmeans
from w2v_engine.projection.layouts import iterate_normalized_blocks
from w2v_engine.projection.live_map import select_content_words
from w2v_engine.word2vec.vectors import Vectors, normalize_rows

_MAX_CANDIDATE_WORDS = 10_000
_MAX_FITTED_WORDS = 2000
_KMEANS_ITERATIONS = 20
_WORDS_PER_NAME = 3
_LOG_RANK_PENALTY = 0.06
_RANK_OFFSET = 10


class WordClusters(NamedTuple):
    labels: np.ndarray  # the cluster index of each word, uint8
    names: list[str]


def cluster_words(vectors: Vectors, word_ids: np.ndarray, progress: Progress = ignore_progress) -> WordClusters:
    """Fit clusters on the most frequent content words of `word_ids`, and assign every word to the nearest."""
    candidates = [vectors.words[word_id] for word_id in word_ids[:_MAX_CANDIDATE_WORDS]]
    words = select_content_words(candidates, _MAX_FITTED_WORDS)
    normalized = normalize_rows(vectors.padded_rows[[vectors.ids[word] for word in words]])
    mean = normalized.mean(axis=0)
    points = normalize_rows(normalized - mean)
    fitted_labels, centers = fit_kmeans(points, _KMEANS_ITERATIONS)

    # A word in a name should be near the center, but also frequent enough to be familiar.
    center_cosines = (points * centers[fitted_labels]).sum(axis=1)
    scores = center_cosines - _LOG_RANK_PENALTY * np.log(np.arange(len(words)) + _RANK_OFFSET)
    order = np.argsort(-scores)
    names = []
    for cluster in range(len(centers)):
        members = order[fitted_labels[order] == cluster]
        names.append(", ".join(words[index] for index in members[:_WORDS_PER_NAME]))

    blocks = iterate_normalized_blocks(vectors, word_ids, progress)
    labels = [((block - mean) @ centers.T).argmax(axis=1) for block in blocks]
    return WordClusters(np.concatenate(labels).astype(np.uint8), names)
