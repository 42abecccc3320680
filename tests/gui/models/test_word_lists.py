from w2v_engine.queries.word_lists import WordList


def test_undo_restores_a_removed_list_and_the_current_index(context):
    word_lists = context.word_lists
    word_lists.add_lists([WordList("drinks", ("tea",)), WordList("drinks", ("coffee",))])
    expected_lists = word_lists.lists
    assert [word_list.name for word_list in expected_lists] == ["drinks", "drinks 2"]
    word_lists.remove_current()
    assert word_lists.current == expected_lists[0]
    word_lists.undo_stack.undo()
    assert word_lists.lists == expected_lists
    assert word_lists.current_index == 1


def test_opening_another_project_clears_the_undo_history(context):
    context.word_lists.add_lists([WordList("drinks", ("tea",))])
    context.project.replace()
    assert context.word_lists.lists == ()
    assert not context.word_lists.undo_stack.canUndo()
