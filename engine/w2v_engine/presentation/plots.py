"""Matplotlib figures for notebooks and scripts. A notebook displays them, and `figure.savefig(path)` saves them."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from w2v_engine.comparison.analysis import ComparisonAnalysis
from w2v_engine.comparison.comparison import get_incomparability_reason
from w2v_engine.errors import UserError
from w2v_engine.messages import Message, Translate
from w2v_engine.models import Model, Run
from w2v_engine.presentation import comparison_charts
from w2v_engine.presentation.chart_drawing import draw_chart
from w2v_engine.presentation.comparison_charts import get_color_role, get_dash_index
from w2v_engine.presentation.figures import MUTED_COLOR, create_figure, get_role_color
from w2v_engine.presentation.projection import describe_layout_quality
from w2v_engine.presentation.specs import ChartSpec, LineSpec
from w2v_engine.projection.kmeans import fit_kmeans
from w2v_engine.projection.layouts import MapLayout, compute_layout
from w2v_engine.projection.live_map import select_content_words
from w2v_engine.projection.options import ProjectionMethod, ProjectionOptions
from w2v_engine.word2vec.huffman import find_top_descendants
from w2v_engine.word2vec.settings import Objective
from w2v_engine.word2vec.vectors import center_rows

# Sizes are in inches.
_CHART_WIDTH = 4.6
_CHART_HEIGHT = 3.1
_INTERVAL_CHART_SIZE = (6.5, 4.0)
_TICK_WIDTH = 0.27
_MAX_CHART_COLUMNS = 2
_TREE_WIDTH = 8.0
_TREE_LEVEL_HEIGHT = 0.38
_TREE_MARGIN_HEIGHT = 1.0
_MAP_WIDTH = 9.0
_MAP_HEIGHT = 7.0

_SUBTREE_EXAMPLE_COUNT = 3
_TREE_HALF_WIDTH = 7  # in units of one edge's horizontal extent
_MAP_WORD_COUNT = 500
_MAP_KMEANS_ITERATIONS = 10
_MAX_LABEL_CANDIDATES = 1000
_LABEL_PADDING_PIXELS = 4  # Adjacent Chinese labels would read as one word.

_OBJECTIVE_TITLES = {
    Objective.HS: Message("HS: hierarchical softmax"),
    Objective.NS: Message("NS: negative sampling"),
}


def plot_chart(chart: ChartSpec, translate: Translate = str, *, has_title: bool = True) -> Figure:
    width, height = _INTERVAL_CHART_SIZE if chart.has_intervals else (_CHART_WIDTH, _CHART_HEIGHT)
    with create_figure(max(width, _TICK_WIDTH * len(chart.x_ticks)), height) as figure:
        draw_chart(figure.subplots(), chart, translate, has_title=has_title)
    return figure


def plot_loss(*runs: Model) -> Figure:
    """Plot training loss against epochs. HS and NS losses are different quantities, so each gets its own axes."""
    if not runs:
        raise UserError("There is no run to plot. Pass at least one.")
    runs_by_objective: dict[Objective, list[Run]] = {objective: [] for objective in Objective}
    for run in runs:
        if not isinstance(run, Run):
            raise UserError("Imported vectors come without a history of their training.")
        runs_by_objective[run.settings.objective].append(run)
    return _plot_charts([_build_loss_chart(group) for group in runs_by_objective.values() if group])


def plot_comparison(result: ComparisonAnalysis) -> Figure:
    """Plot the charts of the HTML report that apply: perplexity, quality against cost, and shared neighbours."""
    comparison = result.comparison
    charts = []
    if get_incomparability_reason(comparison.models) is None:
        charts.extend(comparison_charts.build_prediction_charts(comparison.runs))
    charts.extend(comparison_charts.build_tradeoff_charts(comparison))
    if result.disagreement is not None:
        charts.append(comparison_charts.build_overlap_chart(result.disagreement))
    charts = [chart for chart in charts if chart.lines or chart.annotations]
    if not charts:
        raise UserError("These models have no comparable scores and share too few words, so there is nothing to plot.")
    return _plot_charts(charts)


def plot_tree(run: Model, word: str) -> Figure:
    """Plot the path from the root of the Huffman tree to `word`, with the subtree that each step leaves aside."""
    if not isinstance(run, Run):
        raise UserError("Imported vectors come without word counts, so they have no Huffman tree.")
    word = run.query_parser.require_word(word)
    word_id = run.vectors.ids[word]
    tree = run.tree
    bits = tree.get_code(word_id).tolist()
    top_descendants = find_top_descendants(tree, _SUBTREE_EXAMPLE_COUNT)
    path_color = get_role_color(Objective.HS)

    with create_figure(_TREE_WIDTH, _TREE_LEVEL_HEIGHT * len(bits) + _TREE_MARGIN_HEIGHT) as figure:
        axes = figure.subplots()
        # The path runs straight down at x = 0. A subtree with bit 0 branches to the left, and with bit 1 to the right.
        axes.plot(np.zeros(len(bits) + 1), np.arange(len(bits) + 1), "o-", color=path_color, linewidth=2, zorder=3)
        for depth, (inner_node, bit) in enumerate(zip(tree.get_path(word_id), bits, strict=True)):
            sibling = tree.children[inner_node, 1 - bit]
            examples = [run.vectors.words[index] for index in top_descendants[sibling] if index >= 0]
            direction = 1 if bit == 0 else -1
            _draw_subtree(axes, depth, direction, _describe_subtree(examples, int(tree.leaf_counts[sibling])))
            axes.text(-0.2 * direction, depth + 0.5, str(bit), color=path_color, ha="center", va="center")
        axes.text(0, len(bits) + 0.35, word, color=path_color, size=13, ha="center", va="top")
        code = "".join(str(bit) for bit in bits)
        axes.set_title(str(Message("Huffman code of {word}: {code}", word=word, code=code)))
        axes.set_xlim(-_TREE_HALF_WIDTH, _TREE_HALF_WIDTH)
        axes.set_ylim(len(bits) + 1.2, -0.5)
        axes.set_axis_off()
    return figure


def plot_map(model: Model, layout: MapLayout | None = None, max_labels: int = 150) -> Figure:
    """Plot `layout`, by default a t-SNE of the model's frequent content words, colored by cluster.

    Words are labeled in order of frequency, up to `max_labels`. A label that would overlap another is omitted.
    """
    vectors = model.vectors
    if layout is None:
        word_ids = np.array([vectors.ids[word] for word in select_content_words(vectors.words, _MAP_WORD_COUNT)])
        layout = compute_layout(model.query_parser, ProjectionOptions(ProjectionMethod.TSNE), word_ids=word_ids)
    clusters = fit_kmeans(center_rows(vectors.matrix[layout.word_ids]), _MAP_KMEANS_ITERATIONS).labels
    palette = np.array([get_role_color(str(cluster)) for cluster in range(clusters.max() + 1)])
    candidate_words = [vectors.words[word_id] for word_id in layout.word_ids[:_MAX_LABEL_CANDIDATES]]

    with create_figure(_MAP_WIDTH, _MAP_HEIGHT) as figure:
        axes = figure.subplots()
        axes.scatter(layout.positions[:, 0], layout.positions[:, 1], s=14, c=palette[clusters], alpha=0.6, linewidths=0)
        axes.set_title(f"{model.name} · {describe_layout_quality(layout)}", loc="left")
        if layout.axis_words:
            axes.set_xlabel(" → ".join(layout.axis_words[:2]))
            axes.set_ylabel(" → ".join(layout.axis_words[2:]))
        else:
            axes.set_axis_off()
        figure.draw_without_rendering()  # Fixes the size of the axes, on which the label overlaps depend.
        _draw_labels(axes, candidate_words, layout.positions, max_labels)
    return figure


def _plot_charts(charts: Sequence[ChartSpec]) -> Figure:
    column_count = min(len(charts), _MAX_CHART_COLUMNS)
    row_count = math.ceil(len(charts) / column_count)
    with create_figure(_CHART_WIDTH * column_count, _CHART_HEIGHT * row_count) as figure:
        for position, chart in enumerate(charts, start=1):
            draw_chart(figure.add_subplot(row_count, column_count, position), chart)
    return figure


def _build_loss_chart(runs: Sequence[Run]) -> ChartSpec:
    """All `runs` have the same objective."""
    lines = []
    for run in runs:
        epochs, losses = run.history.compute_loss_curve()
        color_role = get_color_role(run, runs)
        lines.append(LineSpec(run.name, color_role, epochs.tolist(), losses.tolist(), get_dash_index(run, runs)))
    title = _OBJECTIVE_TITLES[runs[0].settings.objective]
    return ChartSpec(title, Message("epoch"), Message("loss per prediction"), lines, y_format=".2f")


def _describe_subtree(examples: Sequence[str], leaf_count: int) -> str:
    text = ", ".join(examples)
    if leaf_count == len(examples):
        return text
    return str(Message("{examples}, … ({count:,} words)", examples=text, count=leaf_count))


def _draw_subtree(axes: Axes, parent_depth: int, direction: int, label: str) -> None:
    """`direction` is -1 for the left and 1 for the right."""
    depth = parent_depth + 1
    axes.plot([0, direction], [parent_depth, depth], "o-", color=MUTED_COLOR, linewidth=0.8, markersize=3.5)
    alignment = "left" if direction > 0 else "right"
    axes.text(1.2 * direction, depth, label, color=MUTED_COLOR, ha=alignment, va="center")


def _draw_labels(axes: Axes, words: Sequence[str], positions: np.ndarray, max_labels: int) -> None:
    occupied_boxes: list[Bbox] = []
    for word, (x, y) in zip(words, positions, strict=False):
        if len(occupied_boxes) >= max_labels:
            return
        label = axes.annotate(word, (x, y), (0, 2), textcoords="offset points", ha="center", va="bottom")
        label.set_in_layout(False)
        box = label.get_window_extent().padded(_LABEL_PADDING_PIXELS, 0)
        if box.count_overlaps(occupied_boxes) > 0:
            label.remove()
        else:
            occupied_boxes.append(box)
