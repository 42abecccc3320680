"""2D layouts of many words by PCA, t-SNE or word-defined axes, each with a measure of its quality."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.memory import check_memory
from w2v_engine.messages import Message
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.projection.options import DEFAULT_TSNE_WORD_COUNT, ProjectionMethod, ProjectionOptions
from w2v_engine.projection.pca import compute_principal_axes, project_pca
from w2v_engine.projection.tsne import MIN_TSNE_POINTS, NEIGHBOURS_PER_PERPLEXITY, build_neighbour_graph, optimize_tsne
from w2v_engine.queries.neighbours import find_top_matches
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import Vectors, center_rows, normalize_rows

_BLOCK_ROWS = 8192
_MAX_SAMPLE_WORDS = 30_000  # for fitting the principal axes and for positioning added words
_MIN_SINGULAR_VALUE = 1e-4
_RECALL_NEIGHBOURS = 10
_MAX_RECALL_PROBES = 1000
_ADDED_WORD_JITTER = 0.004  # as a fraction of the layout's extent
_TSNE_ROW_COPIES = 4
_TSNE_BYTES_PER_NEIGHBOUR = 80


@dataclass(frozen=True, eq=False)
class MapLayout:
    """An intermediate t-SNE layout has neither `explained_variance` nor `neighbour_recall`."""

    word_ids: np.ndarray  # most frequent first
    positions: np.ndarray  # shape (n, 2)
    explained_variance: float | None = None  # linear projections: the fraction in the plane of the two axes
    neighbour_recall: float | None = None  # t-SNE: the fraction of each word's 10 nearest neighbours preserved
    axis_words: tuple[str, ...] = ()  # left, right, bottom, top


def compute_layout(
    parser: QueryParser,
    options: ProjectionOptions,
    *,
    word_ids: np.ndarray | None = None,
    progress: Progress = ignore_progress,
    on_update: Callable[[MapLayout], object] = lambda layout: None,
) -> MapLayout:
    """Project the first `options.max_words` of `word_ids`, by default of all words in `parser.vectors`.

    t-SNE passes its intermediate layouts to `on_update`, on the calling thread.
    """
    vectors = parser.vectors
    if word_ids is None:
        word_ids = np.arange(len(vectors))
    max_words = options.max_words
    if max_words is None and options.method == ProjectionMethod.TSNE:
        max_words = DEFAULT_TSNE_WORD_COUNT
    word_ids = word_ids[:max_words]

    if options.method == ProjectionMethod.AXES:
        terms = parser.parse_terms(options.axes) if options.axes.strip() else []
        return _compute_axes_layout(vectors, word_ids, [term.word for term in terms], progress)
    if options.method == ProjectionMethod.TSNE and len(word_ids) >= MIN_TSNE_POINTS:
        return _compute_tsne_layout(vectors, word_ids, options.perplexity, progress, on_update)
    return _compute_pca_layout(vectors, word_ids, progress)


def add_words_to_layout(layout: MapLayout, vectors: Vectors, words: Sequence[str]) -> MapLayout:
    """Append the `words` that `layout` lacks, each next to its nearest neighbour in the layout."""
    requested_ids = np.array([vectors.ids[word] for word in dict.fromkeys(words)], int)
    new_ids = requested_ids[~np.isin(requested_ids, layout.word_ids, kind="table")]
    if len(new_ids) == 0:
        return layout
    candidates = normalize_rows(vectors.padded_rows[layout.word_ids[:_MAX_SAMPLE_WORDS]])
    nearest, _ = find_top_matches(normalize_rows(vectors.padded_rows[new_ids]), candidates, 1)
    jitter = np.random.default_rng(0).normal(0, _ADDED_WORD_JITTER, (len(new_ids), 2))
    new_positions = layout.positions[nearest[:, 0]] + jitter * np.ptp(layout.positions, axis=0)
    return replace(
        layout, word_ids=np.append(layout.word_ids, new_ids), positions=np.vstack([layout.positions, new_positions])
    )


def index_layout_words(layout: MapLayout, vectors: Vectors) -> tuple[Sequence[str], Mapping[str, int]]:
    """Return the layout's words and each word's index in it. A layout of all words shares those of `vectors`."""
    if len(layout.word_ids) == len(vectors) and np.all(np.diff(layout.word_ids) > 0):
        return vectors.words, vectors.ids
    words = [vectors.words[word_id] for word_id in layout.word_ids]
    return words, {word: index for index, word in enumerate(words)}


def iterate_normalized_blocks(vectors: Vectors, word_ids: np.ndarray, progress: Progress) -> Iterator[np.ndarray]:
    for start in range(0, len(word_ids), _BLOCK_ROWS):
        progress(start / len(word_ids))
        yield normalize_rows(vectors.padded_rows[word_ids[start : start + _BLOCK_ROWS]])


def _sample_normalized_rows(vectors: Vectors, word_ids: np.ndarray) -> np.ndarray:
    stride = len(word_ids) // _MAX_SAMPLE_WORDS + 1
    return normalize_rows(vectors.padded_rows[word_ids[::stride]])


def _project_onto_axes(vectors: Vectors, word_ids: np.ndarray, axes: np.ndarray, progress: Progress) -> MapLayout:
    """`axes` has shape (padded_dim, 2). Its columns need not be orthogonal."""
    sample = _sample_normalized_rows(vectors, word_ids)
    left, singular_values, _ = np.linalg.svd(axes, full_matrices=False)
    basis = left[:, singular_values > _MIN_SINGULAR_VALUE]
    total_variance = sample.var(axis=0).sum() or 1
    explained_variance = float((sample @ basis).var(axis=0).sum() / total_variance)
    positions = np.concatenate([block @ axes for block in iterate_normalized_blocks(vectors, word_ids, progress)])
    return MapLayout(word_ids, positions, explained_variance=explained_variance)


def _compute_pca_layout(vectors: Vectors, word_ids: np.ndarray, progress: Progress) -> MapLayout:
    axes = compute_principal_axes(_sample_normalized_rows(vectors, word_ids))
    layout = _project_onto_axes(vectors, word_ids, axes, progress)
    return replace(layout, positions=layout.positions - layout.positions.mean(axis=0))


def _compute_axes_layout(
    vectors: Vectors, word_ids: np.ndarray, axis_words: Sequence[str], progress: Progress
) -> MapLayout:
    """A coordinate is the word's cosine with the direction from one endpoint of the axis to the other.

    With two `axis_words`, the second axis is the direction of highest residual variance.
    """
    if len(axis_words) not in (2, 4):
        raise UserError("Give the two words at the ends of an axis, or four for two axes, such as: he she poor rich")
    endpoints = normalize_rows(vectors.padded_rows[[vectors.ids[word] for word in axis_words]])
    axes = normalize_rows(endpoints[1::2] - endpoints[::2]).T
    if not axes.any(axis=0).all():
        raise UserError("An axis needs two different words.")
    if len(axis_words) == 2:
        sample = _sample_normalized_rows(vectors, word_ids)
        residuals = sample - sample @ axes @ axes.T
        axes = np.column_stack([axes, compute_principal_axes(residuals)[:, 0]])
    layout = _project_onto_axes(vectors, word_ids, axes, progress)
    return replace(layout, axis_words=tuple(axis_words))


def _compute_tsne_layout(
    vectors: Vectors,
    word_ids: np.ndarray,
    perplexity: float,
    progress: Progress,
    on_update: Callable[[MapLayout], object],
) -> MapLayout:
    neighbour_count = max(int(NEIGHBOURS_PER_PERPLEXITY * perplexity), _RECALL_NEIGHBOURS)
    neighbour_count = min(neighbour_count, len(word_ids) - 1)
    bytes_per_word = _TSNE_ROW_COPIES * vectors.padded_rows[0].nbytes + _TSNE_BYTES_PER_NEIGHBOUR * neighbour_count
    check_memory(len(word_ids) * bytes_per_word, Message("Map fewer words."))
    points = center_rows(vectors.padded_rows[word_ids])
    initial_positions = project_pca(points)
    on_update(MapLayout(word_ids, initial_positions))
    graph = build_neighbour_graph(points, neighbour_count, split_progress(progress, 0, 4))

    def report_step(fraction_done: float, positions: np.ndarray) -> None:
        progress(0.25 + 0.75 * fraction_done)  # The neighbour graph was the first quarter.
        on_update(MapLayout(word_ids, positions))

    positions = optimize_tsne(graph, initial_positions, perplexity, report_step)
    return MapLayout(word_ids, positions, neighbour_recall=_compute_neighbour_recall(positions, graph.indices))


def _compute_neighbour_recall(positions: np.ndarray, true_neighbours: np.ndarray) -> float:
    from scipy.spatial import KDTree

    probes = np.arange(0, len(positions), len(positions) // _MAX_RECALL_PROBES + 1)
    _, nearest = KDTree(positions).query(positions[probes], _RECALL_NEIGHBOURS + 1)
    map_neighbours = nearest[:, 1:]  # Column 0 is the probe itself.
    is_match = map_neighbours[:, :, None] == true_neighbours[probes, None, :_RECALL_NEIGHBOURS]
    return float(is_match.any(axis=2).mean())
