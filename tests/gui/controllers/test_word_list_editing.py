import pytest

from support.explore import create_random_model
from w2v_engine.queries.word_lists import WordList
from w2v_gui.pages.explore.state import ExploreState


@pytest.fixture
def state(context):
    context.project.replace([create_random_model()])
    return context.get_page_state(ExploreState)


def test_typed_words_name_an_empty_list_in_one_undo_step(context, state):
    state.word_list_controller.add_empty_list()
    state.exploration.set_word_list_draft("W1，w2; other")
    assert state.word_list_controller.submit_draft()
    assert context.word_lists.current == WordList("w1", ("w1", "w2", "other"))
    context.word_lists.undo_stack.undo()
    assert context.word_lists.current == WordList("")


def test_draft_without_words_adds_no_list(context, state):
    state.exploration.set_word_list_draft(" , ")
    assert not state.word_list_controller.submit_draft()
    assert not context.word_lists.lists


@pytest.mark.parametrize(("name", "expected_name"), [(" new ", "new"), ("first", "second"), (" ", "second")])
def test_rename_ignores_blank_and_taken_names(context, state, name, expected_name):
    context.word_lists.add_lists([WordList("first"), WordList("second")])
    state.word_list_controller.rename_current_list(name)
    assert context.word_lists.current.name == expected_name
