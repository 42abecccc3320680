"""A word list that the user expands from a few seed words, by accepting and rejecting suggestions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from w2v_engine.queries.arguments import validate_count
from w2v_engine.queries.neighbours import Neighbour, compute_cosines, find_top_indices
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import normalize_rows

_MIN_CANDIDATE_COUNT = 1000
_NEAREST_WORD_COUNT = 3  # A candidate is scored against this many accepted words, and as many rejected ones.
_CENTROID_WEIGHT = 0.5
_REJECTION_WEIGHT = 0.4
# A rare word's vector is near many others by chance, so the score falls with log(rank + _RANK_OFFSET).
_RARITY_WEIGHT = 0.03
_RANK_OFFSET = 300


@dataclass(frozen=True)
class WordList:
    name: str
    accepted: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()

    def accept_words(self, words: Iterable[str]) -> Self:
        """Return a copy in which `words` are last in `accepted`, and absent from `rejected`."""
        new_words = dict.fromkeys(words)
        remaining = self._remove_words(new_words)
        return replace(remaining, accepted=(*remaining.accepted, *new_words))

    def reject_words(self, words: Iterable[str]) -> Self:
        """Return a copy in which `words` are last in `rejected`, and absent from `accepted`."""
        new_words = dict.fromkeys(words)
        remaining = self._remove_words(new_words)
        return replace(remaining, rejected=(*remaining.rejected, *new_words))

    def _remove_words(self, words: dict[str, None]) -> Self:
        return replace(
            self,
            accepted=tuple(word for word in self.accepted if word not in words),
            rejected=tuple(word for word in self.rejected if word not in words),
        )


def suggest_words(parser: QueryParser, word_list: WordList, count: int) -> list[Neighbour]:
    """Return words near some accepted words and far from the rejected, with the cosine to the nearest accepted word."""
    validate_count("count", count)
    vectors = parser.vectors
    accepted_ids = _find_word_ids(parser, word_list.accepted)
    rejected_ids = _find_word_ids(parser, word_list.rejected)
    if not accepted_ids:
        return []
    listed_ids = accepted_ids + rejected_ids
    accepted_rows = normalize_rows(vectors.padded_rows[accepted_ids])
    centroid_cosines = compute_cosines(vectors.padded_rows, accepted_rows.mean(axis=0))
    centroid_cosines[listed_ids] = -np.inf
    candidate_count = min(max(_MIN_CANDIDATE_COUNT, count), len(vectors) - len(set(listed_ids)))
    candidate_ids = find_top_indices(centroid_cosines, candidate_count)
    candidate_rows = normalize_rows(vectors.padded_rows[candidate_ids])

    accepted_cosines = _compute_nearest_cosines(candidate_rows, accepted_rows)
    scores = (
        accepted_cosines.mean(axis=1)
        + _CENTROID_WEIGHT * centroid_cosines[candidate_ids]
        - _RARITY_WEIGHT * np.log(candidate_ids + _RANK_OFFSET)
    )
    if rejected_ids:
        rejected_rows = normalize_rows(vectors.padded_rows[rejected_ids])
        scores -= _REJECTION_WEIGHT * _compute_nearest_cosines(candidate_rows, rejected_rows).mean(axis=1)
    return [
        Neighbour(vectors.words[candidate_ids[index]], float(accepted_cosines[index, -1]))
        for index in np.argsort(-scores)[:count]
    ]


def _find_word_ids(parser: QueryParser, words: Iterable[str]) -> list[int]:
    """Skip the words that the model lacks."""
    return [parser.vectors.ids[word] for word in map(parser.find_word, words) if word]


def _compute_nearest_cosines(candidate_rows: np.ndarray, listed_rows: np.ndarray) -> np.ndarray:
    """Return each candidate's highest cosines with `listed_rows`, in ascending order. All rows have unit length."""
    cosines: np.ndarray = candidate_rows @ listed_rows.T
    return np.sort(cosines, axis=1)[:, -_NEAREST_WORD_COUNT:]
