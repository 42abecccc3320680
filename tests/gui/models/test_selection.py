from support.app_context import create_random_model


def test_selecting_after_going_back_drops_the_forward_history(context):
    selection = context.selection
    for word in ("a", "b", "c"):
        selection.select(word)
    selection.move_in_history(-2)
    assert not selection.can_move_in_history(-1)
    selection.select("d")
    assert not selection.can_move_in_history(1)
    selection.move_in_history(-1)
    assert selection.word == "a"


def test_known_word_takes_the_spelling_of_the_model_and_unknown_text_is_kept(context):
    context.project.replace([create_random_model("model", ("coffee", "tea"))])
    context.selection.select(" Coffee ")
    assert context.selection.word == "coffee"
    context.selection.select(" Cocoa ")
    assert context.selection.word == "Cocoa"
