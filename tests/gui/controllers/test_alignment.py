import pytest

from support.app_context import wait_for_jobs
from support.explore import create_random_model
from w2v_engine.projection.anchors import AnchorSource
from w2v_gui.models.exploration import ExploreTab
from w2v_gui.pages.explore.state import ExploreState


@pytest.fixture
def state(context):
    """Two models with the same vectors."""
    context.project.replace([create_random_model("first"), create_random_model("second")])
    state = context.get_page_state(ExploreState)
    state.exploration.set_tab(ExploreTab.ALIGNMENT)
    return state


def fit_alignment(context, state):
    state.alignment_controller.update_alignment()
    wait_for_jobs(context)
    return state.alignment.result


def test_identical_models_align_perfectly_and_only_once(context, state):
    result = fit_alignment(context, state)
    assert [model.name for model in result.models] == ["second", "first"]
    assert result.fit.precision.at_1 == 1
    assert fit_alignment(context, state) is result


def test_added_model_is_selected_with_anchors_for_its_language(context, state):
    context.project.add_models([create_random_model("chinese", prefix="词")])
    assert state.alignment.other_model.name == "chinese"
    assert state.alignment.anchor_source == AnchorSource.ZH_EN
    state.alignment_controller.select_other_model(context.project.models[0])
    assert state.alignment.anchor_source == AnchorSource.SHARED


def test_custom_pairs_replace_the_shared_words(context, state):
    state.alignment.use_custom_pairs((f"w{index}", f"w{index}") for index in range(25))
    assert fit_alignment(context, state).fit.precision.pair_count == 25
    state.alignment.use_custom_pairs([("w1", "w1")])
    assert fit_alignment(context, state) is None
    assert "there are 1" in str(state.alignment.error_message)


def test_removing_the_other_model_discards_the_result(context, state):
    fit_alignment(context, state)
    context.project.remove_model(state.alignment.other_model)
    assert state.alignment.other_model is None
    assert state.alignment.result is None
