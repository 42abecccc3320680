"""How one word is used in each group of documents."""

import math
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.estimates import Estimate, estimate_ratio
from w2v_engine.documents.word_index import Postings, get_token_offsets
from w2v_engine.documents.word_space import NO_ROW, WordSpace
from w2v_engine.queries.neighbours import Neighbour, find_top_indices
from w2v_engine.word2vec.vectors import normalize_rows

FREQUENCY_TOKENS = 1_000_000
_CONTRAST_WORD_COUNT = 3


class GroupNeighbours(NamedTuple):
    neighbours: list[list[Neighbour]]  # by group
    contrast_words: list[str]  # a few of them, whose cosines differ most between the groups


def estimate_frequencies(corpus: Corpus, postings: Postings, members: list[np.ndarray]) -> list[Estimate]:
    """Return the occurrences per million tokens in each group, whose documents are `members`."""
    lengths = np.diff(get_token_offsets(corpus))
    counts = np.bincount(postings.documents, minlength=len(lengths))
    estimates = []
    for group_documents in members:
        documents = group_documents[lengths[group_documents] > 0]
        if counts[documents].any():
            estimate = estimate_ratio(counts[documents], lengths[documents] / FREQUENCY_TOKENS)
            estimates.append(estimate.clip(0, math.inf))
        else:
            estimates.append(Estimate(0.0))  # Resampling gives no interval for a count of 0.
    return estimates


def find_group_neighbours(
    corpus: Corpus, space: WordSpace, word_id: int, group_vectors: np.ndarray, top: int
) -> GroupNeighbours:
    """`group_vectors` has a row for each group, which is zero if the word does not occur there."""
    cosines = normalize_rows(group_vectors) @ space.rows.T
    own_row = space.row_ids[word_id]
    candidate_count = len(space.rows)
    if own_row != NO_ROW:
        cosines[:, own_row] = -np.inf
        candidate_count -= 1
    is_used = group_vectors.any(axis=1)
    neighbours = []
    top_rows = []
    for group_cosines, has_vector in zip(cosines, is_used, strict=True):
        rows = find_top_indices(group_cosines, min(top, candidate_count) if has_vector else 0)
        words = [corpus.vocabulary.words[neighbour_id] for neighbour_id in space.word_ids[rows]]
        neighbours.append(list(map(Neighbour, words, group_cosines[rows].tolist(), strict=True)))
        top_rows.append(rows[:_CONTRAST_WORD_COUNT])
    contrast_rows = _choose_contrast_rows(cosines[is_used], np.unique(np.concatenate(top_rows)))
    return GroupNeighbours(neighbours, [corpus.vocabulary.words[space.word_ids[row]] for row in contrast_rows])


def _choose_contrast_rows(cosines: np.ndarray, candidate_rows: np.ndarray) -> list[int]:
    """Greedily choose the candidates whose profiles over the groups differ most from a constant and each other."""
    if not len(candidate_rows):
        return []
    profiles = (cosines[:, candidate_rows] - cosines[:, candidate_rows].mean(axis=0)).T
    distances = np.linalg.norm(profiles, axis=1)
    rows = []
    for _ in range(min(_CONTRAST_WORD_COUNT, len(candidate_rows))):
        index = distances.argmax()
        rows.append(int(candidate_rows[index]))
        distances = np.minimum(distances, np.linalg.norm(profiles - profiles[index], axis=1))
        distances[index] = -1
    return rows
