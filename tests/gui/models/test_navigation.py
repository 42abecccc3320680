from support.app_context import create_random_model
from w2v_gui.models.navigation import PageName


def test_vectors_open_on_the_explore_page_and_a_corpus_on_the_train_page(context, tutorial_corpus):
    context.project.replace([create_random_model("a")])
    assert context.navigation.page is PageName.EXPLORE
    context.project.replace(corpus=tutorial_corpus)
    assert context.navigation.page is PageName.TRAIN


def test_lesson_stays_open_for_a_new_corpus(context, tutorial_corpus):
    context.navigation.set_page(PageName.LEARN)
    context.project.replace(corpus=tutorial_corpus)
    assert context.navigation.page is PageName.LEARN
