from support.qt import show_widget, wait_until
from w2v_gui.pages.learn.spelling import SpellingView


def test_words_are_ranked_by_shared_characters(qtbot, context, create_corpus):
    view = show_widget(qtbot, SpellingView(context.scheduler, context.project, context.selection))
    wait_until(lambda: "needs a text" in view.placeholder_label.text())
    context.project.replace(corpus=create_corpus("cart card cold xyz\n"))
    context.selection.select("cart")
    wait_until(lambda: view.is_content_shown)
    assert [(entry.name, entry.value) for entry in view.rank_list.entries] == [("card", 0.75), ("cold", 0.25)]
    context.selection.select("xyz")
    wait_until(lambda: "No word shares" in view.placeholder_label.text())
