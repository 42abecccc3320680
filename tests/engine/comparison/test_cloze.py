from w2v_engine.comparison.cloze import fill_cloze, find_example_cloze
from w2v_engine.models import Run


def test_most_probable_word_fits_the_blank(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, epochs=3).train(tutorial_corpus, 1)
    assert "球" in fill_cloze(run, "我 今天 下午 打 __").candidates[0].word


def test_context_of_unknown_words_gives_no_candidates(tutorial_corpus):
    assert fill_cloze(Run.create_untrained(tutorial_corpus), "qqq __").candidates == []


def test_example_replaces_the_word_with_a_blank(create_corpus):
    corpus = create_corpus("we drink tea daily\n")
    assert find_example_cloze(corpus, "tea") == "we drink __ daily"
    assert find_example_cloze(corpus, "coffee") == ""
