import numpy as np
import pytest

from support.app_context import wait_for_jobs
from support.explore import create_random_model
from support.qt import wait_until
from w2v_engine.projection.options import ProjectionMethod
from w2v_gui.pages.explore.state import ExploreState


@pytest.fixture
def state(context):
    context.project.replace([create_random_model("small", word_count=30), create_random_model("large", 3000)])
    return context.get_page_state(ExploreState)


def compute_layout(context, state):
    state.projection_controller.update_layout()
    wait_for_jobs(context)
    return state.projection.layout


def test_stopped_tsne_keeps_its_intermediate_layout(context, state):
    state.projection_controller.update_layout()
    layout = wait_until(lambda: state.projection.layout)
    state.projection_controller.stop_layout()
    assert layout.neighbour_recall is None
    assert compute_layout(context, state) is layout


def test_pca_ignores_the_tsne_options(context, state):
    state.projection.set_method(ProjectionMethod.PCA)
    layout = compute_layout(context, state)
    assert len(layout.word_ids) == 3000
    state.projection.set_max_words(50)
    assert compute_layout(context, state) is layout


def test_subset_restricts_the_layout_and_becomes_a_list(context, state):
    state.projection.select_subset(np.array([7, 2, 2500]))
    assert compute_layout(context, state).word_ids.tolist() == [2, 7, 2500]
    state.projection_controller.create_list_from_subset()
    assert context.word_lists.current.accepted == ("w2", "w7", "w2500")


def test_model_change_discards_the_subset_and_the_layout(context, state):
    state.projection.select_subset(np.array([7, 2, 2500]))
    compute_layout(context, state)
    state.exploration.set_model(context.project.models[0])
    assert state.projection.layout is None
    assert len(compute_layout(context, state).word_ids) == 30


def test_invalid_axes_give_an_error_until_they_are_corrected(context, state):
    projection = state.projection
    projection.set_method(ProjectionMethod.AXES)
    projection.set_axes_draft("w1 w1")
    projection.apply_axes_draft()
    compute_layout(context, state)
    assert "two different words" in str(projection.error_message)
    projection.set_axes_draft("w1 w2")
    projection.apply_axes_draft()
    assert compute_layout(context, state).axis_words == ("w1", "w2")
    assert projection.error_message is None
