import itertools

import numpy as np
import pytest

from support.comparison import create_measured_pair
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import ImportedModel
from w2v_engine.presentation.plots import plot_chart, plot_comparison, plot_loss, plot_map, plot_tree
from w2v_engine.presentation.specs import ChartSpec, LineSpec
from w2v_engine.projection.layouts import compute_layout
from w2v_engine.projection.options import ProjectionOptions
from w2v_engine.workflows.comparison import compare_models

pytestmark = pytest.mark.filterwarnings("error:Glyph .* missing")
PNG_SIGNATURE = b"\x89PNG"


@pytest.fixture(scope="module")
def runs(tutorial_corpus):
    return create_measured_pair(tutorial_corpus, epochs=2, dim=16)


def get_texts(axes):
    return [text.get_text() for text in axes.texts]


def test_user_text_is_rendered_literally_in_a_notebook():
    invalid_mathtext = "_网吧 $a_$"
    line = LineSpec(invalid_mathtext, "0", [0, 1], [0, 1])
    ticks = {0: invalid_mathtext, 1: invalid_mathtext}
    figure = plot_chart(ChartSpec(Message("rank"), invalid_mathtext, Message("rank"), [line], x_ticks=ticks))
    assert figure._repr_png_().startswith(PNG_SIGNATURE)
    assert figure.axes[0].get_legend().get_texts()[0].get_text() == invalid_mathtext


def test_rank_one_is_at_the_top():
    chart = ChartSpec(Message("rank"), "", Message("rank"), [LineSpec("a", "0", [0, 1], [2, 0])], is_rank=True)
    (axes,) = plot_chart(chart).axes
    assert axes.yaxis_inverted()
    assert axes.yaxis.get_major_formatter()(2) == "100"


def test_each_objective_has_its_own_loss_axes(runs):
    for axes, run in zip(plot_loss(*runs).axes, runs, strict=True):
        (line,) = axes.lines
        assert line.get_xdata()[-1] == run.settings.epochs
        assert line.get_ydata()[0] == run.history.untrained_loss


def test_tree_shows_the_code_and_accounts_for_every_word(runs):
    run = runs[0]
    figure = plot_tree(run, "篮球")
    texts = get_texts(figure.axes[0])
    subtree_labels = texts[:-1:2]
    word_count = 1
    for label in subtree_labels:
        if label.endswith(" words)"):
            word_count += int(label.rpartition("(")[2].removesuffix(" words)"))
        else:
            word_count += len(label.split(", "))
    assert word_count == len(run.vectors)
    assert texts[1::2] == [str(bit) for bit in run.tree.get_code(run.vectors.ids["篮球"])]
    assert texts[-1] == "篮球"
    assert figure._repr_png_().startswith(PNG_SIGNATURE)


def test_map_labels_lie_at_their_words_and_do_not_overlap(runs):
    run = runs[1]
    layout = compute_layout(run.query_parser, ProjectionOptions())
    figure = plot_map(run, layout, max_labels=20)
    figure.draw_without_rendering()
    labels = figure.axes[0].texts
    assert len(labels) == 20
    for label in labels:
        np.testing.assert_array_equal(label.xy, layout.positions[run.vectors.ids[label.get_text()]])
    boxes = [label.get_window_extent() for label in labels]
    assert not any(first.overlaps(second) for first, second in itertools.combinations(boxes, 2))


def test_comparison_omits_perplexity_for_imported_vectors(runs):
    imported = ImportedModel("imported", runs[0].vectors)
    comparable_titles = [axes.get_title("left") for axes in plot_comparison(compare_models(runs)).axes]
    mixed_titles = [axes.get_title("left") for axes in plot_comparison(compare_models([runs[1], imported])).axes]
    assert "Held-out perplexity" in comparable_titles
    assert "Held-out perplexity" not in mixed_titles
    assert "Neighbours in common" in mixed_titles


def test_invalid_arguments_raise_user_errors(runs):
    imported = ImportedModel("imported", runs[0].vectors)
    with pytest.raises(UserError, match="no run to plot"):
        plot_loss()
    with pytest.raises(UserError, match="history"):
        plot_loss(imported)
    with pytest.raises(UserError, match="Huffman"):
        plot_tree(imported, "篮球")
    with pytest.raises(UserError, match="cofee"):
        plot_tree(runs[0], "cofee")
