"""Aligns one vector space with another by orthogonal Procrustes. Side 0 is the first space, side 1 the second."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.projection.anchors import WordPair
from w2v_engine.projection.live_map import select_content_words
from w2v_engine.projection.procrustes import fit_rotation
from w2v_engine.queries.neighbours import Neighbour, find_top_indices, find_top_matches
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import center_rows

MAX_ALIGNED_WORDS = 30_000  # only the most frequent words of each side are aligned and searched
_MIN_ANCHORS = 10
_MAX_SHARED_ANCHORS = 3000
_FOLD_COUNT = 5
_PRECISION_TOP = 10
_SHIFT_NEIGHBOURS = 3


class AlignmentPrecision(NamedTuple):
    """The fraction of held-out pairs whose second word is the nearest to the first, or among the 10 nearest."""

    pair_count: int
    at_1: float
    at_10: float

    def to_dict(self) -> dict[str, float]:
        return {"pairs": self.pair_count, "first": self.at_1, "top_ten": self.at_10}


class CrossNeighbours(NamedTuple):
    query_side: int
    neighbours: list[Neighbour]  # on the other side


class ShiftedWord(NamedTuple):
    word: str
    cosine: float  # between its two aligned vectors
    first_neighbours: list[str]
    second_neighbours: list[str]


class Alignment:
    def __init__(self, first: QueryParser, second: QueryParser, pairs: Sequence[WordPair] | None = None) -> None:
        """Fit on `pairs`, in either column order. By default each shared word is paired with itself."""
        self.vectors = (first.vectors, second.vectors)
        self._points = [center_rows(vectors.matrix[:MAX_ALIGNED_WORDS]) for vectors in self.vectors]
        # Stays empty when pairs are given: two languages share only numbers and stray letters.
        self._shared_words: list[str] = []
        if pairs is None:
            candidates = first.vectors.words[:MAX_ALIGNED_WORDS]
            self._shared_words = [word for word in candidates if self.has_word(1, word)]
            known_pairs = [(word, word) for word in self._shared_words[:_MAX_SHARED_ANCHORS]]
        else:
            forward = self._resolve_pairs(first, second, pairs)
            backward = self._resolve_pairs(first, second, [(right, left) for left, right in pairs])
            known_pairs = max(forward, backward, key=len)
        known_pairs = list(dict.fromkeys(known_pairs))
        if len(known_pairs) < _MIN_ANCHORS:
            raise UserError(
                "Aligning needs {minimum} pairs of words that the two runs know, and there are {count}. "
                "For two languages, use a list of translations.",
                minimum=_MIN_ANCHORS,
                count=len(known_pairs),
            )
        self._anchors = np.array([(first.vectors.ids[left], second.vectors.ids[right]) for left, right in known_pairs])
        self.rotation = self._fit_rotation(self._anchors)
        self.aligned_points = (self._points[0] @ self.rotation, self._points[1])  # by side, then by word id

    def has_word(self, side: int, word: str) -> bool:
        return self.vectors[side].ids.get(word, MAX_ALIGNED_WORDS) < MAX_ALIGNED_WORDS

    def compute_precision(self, progress: Progress = ignore_progress) -> AlignmentPrecision:
        """Cross-validate the rotation. Pairs with the same first word are in the same fold."""
        _, source_indices = np.unique(self._anchors[:, 0], return_inverse=True)
        folds = np.random.RandomState(0).permutation(len(source_indices))[source_indices] % _FOLD_COUNT
        fold_hits = []
        for fold in range(_FOLD_COUNT):
            held_out = self._anchors[folds == fold]
            queries = self._points[0][held_out[:, 0]] @ self._fit_rotation(self._anchors[folds != fold])
            fold_progress = split_progress(progress, fold, _FOLD_COUNT)
            matches, _ = find_top_matches(queries, self._points[1], _PRECISION_TOP, fold_progress)
            fold_hits.append(matches == held_out[:, 1:])
        hits = np.concatenate(fold_hits)
        return AlignmentPrecision(len(hits), float(hits[:, 0].mean()), float(hits.any(axis=1).mean()))

    def find_cross_neighbours(self, word: str, top: int = 10) -> CrossNeighbours:
        """Search the side opposite to the first one that has `word`. An unknown word has no neighbours."""
        for side in (0, 1):
            if self.has_word(side, word):
                query = self.aligned_points[side][self.vectors[side].ids[word]]
                cosines = self.aligned_points[1 - side] @ query
                words = self.vectors[1 - side].words
                top_ids = find_top_indices(cosines, min(top, len(cosines)))
                neighbours = [Neighbour(words[word_id], float(cosines[word_id])) for word_id in top_ids]
                return CrossNeighbours(side, neighbours)
        return CrossNeighbours(0, [])

    def find_shifted_words(self, max_count: int) -> list[ShiftedWord]:
        """Return the words frequent on both sides whose aligned vectors differ most. Empty if fitted on `pairs`."""
        first, second = self.vectors
        frequent = [word for word in self._shared_words if max(first.ids[word], second.ids[word]) < _MAX_SHARED_ANCHORS]
        if not frequent:
            return []
        words = select_content_words(frequent, len(frequent))
        first_ids = np.array([first.ids[word] for word in words])
        second_ids = np.array([second.ids[word] for word in words])
        cosines = (self.aligned_points[0][first_ids] * self.aligned_points[1][second_ids]).sum(axis=1)
        order = np.argsort(cosines)[:max_count]
        first_neighbours = self._find_same_side_neighbours(0, first_ids[order])
        second_neighbours = self._find_same_side_neighbours(1, second_ids[order])
        return [
            ShiftedWord(words[index], float(cosines[index]), first_neighbours[rank], second_neighbours[rank])
            for rank, index in enumerate(order)
        ]

    def _find_same_side_neighbours(self, side: int, word_ids: np.ndarray) -> list[list[str]]:
        points = self._points[side]
        words = self.vectors[side].words
        matches, _ = find_top_matches(points[word_ids], points, _SHIFT_NEIGHBOURS + 1)
        return [[words[word_id] for word_id in row[1:]] for row in matches]  # Column 0 is the word itself.

    def _resolve_pairs(self, first: QueryParser, second: QueryParser, pairs: Sequence[WordPair]) -> list[WordPair]:
        resolved = []
        for left, right in pairs:
            first_word = first.find_word(left)
            second_word = second.find_word(right)
            if first_word and second_word and self.has_word(0, first_word) and self.has_word(1, second_word):
                resolved.append((first_word, second_word))
        return resolved

    def _fit_rotation(self, anchors: np.ndarray) -> np.ndarray:
        return fit_rotation(self._points[0][anchors[:, 0]], self._points[1][anchors[:, 1]])
