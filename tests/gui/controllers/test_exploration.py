import pytest

from support.app_context import wait_for_jobs
from support.explore import create_random_model
from support.qt import wait_until
from w2v_engine.queries.parser import UnknownWordError
from w2v_gui.models.exploration import ExploreTab
from w2v_gui.pages.explore.state import ExploreState


@pytest.fixture
def state(context):
    context.project.replace([create_random_model("first"), create_random_model("second", seed=1)])
    return context.get_page_state(ExploreState)


@pytest.mark.parametrize(("tab", "expected_name"), [(ExploreTab.QUERY, "third"), (ExploreTab.ALIGNMENT, "second")])
def test_added_model_is_explored_except_on_the_alignment_tab(context, state, tab, expected_name):
    state.exploration.set_tab(tab)
    context.project.add_models([create_random_model("third")])
    assert state.exploration.model.name == expected_name


def test_removing_the_explored_model_selects_another(context, state):
    context.project.remove_model(state.exploration.model)
    assert state.exploration.model.name == "first"


def test_answer_is_computed_once_per_query(context, state):
    context.selection.select("w3")
    state.exploration_controller.update_answer()
    wait_for_jobs(context)
    assert state.exploration.answer.words == ["w3"]
    state.exploration_controller.update_answer()
    assert not context.scheduler.is_busy


def test_unknown_word_gives_an_error_instead_of_an_answer(context, state):
    context.selection.select("missing")
    state.exploration_controller.update_answer()
    wait_for_jobs(context)
    assert isinstance(state.exploration.outcome.error, UnknownWordError)
    assert state.exploration.answer is None


def test_answer_of_the_previous_model_is_never_published(context, state):
    context.selection.select("w3")
    state.exploration_controller.update_answer()
    state.exploration.set_model(context.project.models[0])
    wait_for_jobs(context)
    assert state.exploration.outcome is None


def test_revision_advances_only_while_the_weights_are_unchanging(context):
    exploration = context.get_page_state(ExploreState).exploration
    context.files.open_inputs("sample:tutorial")
    wait_until(lambda: context.training.active_runs)
    initial_revision = exploration.revision
    wait_until(lambda: exploration.model.revision > initial_revision)
    assert exploration.revision == initial_revision
    context.training.toggle_pause()
    wait_until(lambda: exploration.revision == exploration.model.revision)
