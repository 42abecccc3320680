import pytest

from w2v_engine import api

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def get_labels(figure):
    return {text.get_text() for axes in figure.axes for text in axes.texts}


def test_map_of_a_projection_labels_its_words(run):
    projection = api.project(run, top=5)
    labels = get_labels(api.plot_map(projection))
    assert labels
    assert labels <= {point.word for point in projection}


def test_tree_labels_the_word(run):
    assert any("coffee" in label for label in get_labels(api.plot_tree(run, "Coffee")))


def test_loss_and_comparison_draw_lines(tutorial_corpus):
    result = api.compare(tutorial_corpus, vary={"dim": [4, 8]}, seeds=1, epochs=1)
    assert [model.settings.dim for model in result.models] == [4, 8, 4, 8]
    assert api.plot_loss(*result.models).axes[0].lines
    assert api.plot_comparison(result).axes[0].lines
