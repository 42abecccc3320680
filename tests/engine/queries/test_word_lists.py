from support.corpora import COUNTRIES
from w2v_engine.queries.word_lists import WordList, suggest_words


def test_accepting_or_rejecting_moves_a_word_between_the_groups():
    word_list = WordList("drinks", ("tea", "rice"), ("milk",))
    assert word_list.accept_words(["milk", "milk"]) == WordList("drinks", ("tea", "rice", "milk"), ())
    assert word_list.reject_words(["rice"]) == WordList("drinks", ("tea",), ("milk", "rice"))


def test_suggestions_with_feedback_find_more_countries_than_neighbours_do(news_run):
    word_list = WordList("countries", ("法国", "中国"))
    country_count = 0
    for _ in range(25):
        (suggestion,) = suggest_words(news_run.query_parser, word_list, 1)
        assert suggestion.word not in word_list.accepted + word_list.rejected
        if suggestion.word in COUNTRIES:
            country_count += 1
            word_list = word_list.accept_words([suggestion.word])
        else:
            word_list = word_list.reject_words([suggestion.word])
    neighbour_words = {neighbour.word for neighbour in news_run.neighbours("中国", 25)}
    assert country_count >= 15
    assert country_count > len(neighbour_words & COUNTRIES)
