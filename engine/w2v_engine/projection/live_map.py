"""A map of frequent words that follows the vectors during training, frame by frame."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.stop_words import is_content_word
from w2v_engine.projection.kmeans import fit_kmeans
from w2v_engine.projection.options import ProjectionMethod
from w2v_engine.projection.pca import project_pca
from w2v_engine.projection.procrustes import rotate_onto
from w2v_engine.projection.tsne import FINAL_EXAGGERATION, INITIAL_EXAGGERATION, create_jitter, refine_tsne
from w2v_engine.word2vec.vectors import Vectors, center_rows

LIVE_MAP_WORD_COUNT = 800
_MIN_CONTENT_WORDS = 50
_MIN_LIVE_TSNE_WORDS = 10
_TSNE_STEPS_PER_FRAME = 15
_FRAMES_PER_EXAGGERATION_UNIT = 3
_KMEANS_ITERATIONS_PER_FRAME = 2
_MIN_EXTENT = 1e-12


class MapFrame(NamedTuple):
    words: list[str]
    positions: np.ndarray  # shape (n, 2), in [-1, 1]
    clusters: np.ndarray  # shape (n,)


def select_content_words(words: Sequence[str], max_count: int) -> list[str]:
    """Return the first `words` that are neither stop words nor numbers, or unfiltered words if those are too few."""
    content_words = list(islice(filter(is_content_word, words), max_count))
    if len(content_words) < min(max_count, _MIN_CONTENT_WORDS):
        return list(words[:max_count])
    return content_words


def scale_to_unit_square(positions: np.ndarray) -> np.ndarray:
    """Scale each axis to [-1, 1]. Returns float32."""
    x, y = positions.T  # Reducing each column is much faster than reducing a tall array along axis 0.
    minimum = np.array([x.min(), y.min()])
    maximum = np.array([x.max(), y.max()])
    extent = np.maximum(maximum - minimum, _MIN_EXTENT)
    return np.array((2 * positions - minimum - maximum) / extent, np.float32)


class LiveMap:
    """Each frame continues from the previous one. `method` is TSNE or PCA. Call from one thread at a time."""

    def __init__(self, vectors: Vectors, method: ProjectionMethod) -> None:
        self._vectors = vectors
        self._method = method
        self._content_words: list[str] = []
        self._positions: dict[str, np.ndarray] = {}
        self._centers: np.ndarray | None = None
        self._frame_count = 0

    def compute_next_frame(self, extra_words: Sequence[str] = ()) -> MapFrame:
        if not self._content_words:
            self._content_words = select_content_words(self._vectors.words, LIVE_MAP_WORD_COUNT)
        words = list(dict.fromkeys([*self._content_words, *extra_words]))
        points = center_rows(self._vectors.matrix[[self._vectors.ids[word] for word in words]])
        positions = self._compute_initial_positions(words, points)
        if self._method == ProjectionMethod.TSNE and len(words) >= _MIN_LIVE_TSNE_WORDS:
            # Stronger attraction in the first frames lets clusters form before they spread out.
            decayed = INITIAL_EXAGGERATION - self._frame_count / _FRAMES_PER_EXAGGERATION_UNIT
            positions = refine_tsne(points, positions, _TSNE_STEPS_PER_FRAME, max(decayed, FINAL_EXAGGERATION))
        else:
            positions = rotate_onto(project_pca(points), positions)
        self._positions = dict(zip(words, positions, strict=True))
        self._frame_count += 1
        # Starting from the previous centers keeps each cluster's index, and so its color.
        clusters, self._centers = fit_kmeans(points, _KMEANS_ITERATIONS_PER_FRAME, self._centers)
        return MapFrame(words, scale_to_unit_square(positions), clusters)

    def _compute_initial_positions(self, words: list[str], points: np.ndarray) -> np.ndarray:
        """Return the previous frame's positions. A new word starts next to its nearest neighbour in that frame."""
        jitter = create_jitter(len(words))
        existing_indices = [index for index, word in enumerate(words) if word in self._positions]
        if not existing_indices:
            return np.asarray(project_pca(points) + jitter)
        existing_points = points[existing_indices]
        positions = []
        for index, word in enumerate(words):
            if word in self._positions:
                positions.append(self._positions[word])
            else:
                nearest = existing_indices[np.argmax(existing_points @ points[index])]
                positions.append(self._positions[words[nearest]] + jitter[index])
        return np.array(positions)
