import pytest

from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.queries.cloze import find_cloze_contexts, parse_context, parse_words


def test_contexts_are_distinct_and_the_longest_is_first(create_corpus):
    corpus = create_corpus("cat purrs\ncat\nsee the old cat purrs at home\ncat purrs\n")
    contexts = find_cloze_contexts(corpus, corpus.vocabulary.ids["cat"], window=2, max_count=10)
    assert contexts == ["the old __ purrs at", "__ purrs"]


@pytest.mark.parametrize(
    ("text", "words", "unknown_words"),
    [("a b x c __ d", ["c", "d", "b"], ["x"]), ("a B c", ["c", "b"], []), ("_ a b c", ["a", "b"], [])],
)
def test_context_has_the_nearest_known_words_first(text, words, unknown_words):
    assert parse_context(text, set("abcd"), 2, ReadingOptions()) == (words, unknown_words)


def test_unsegmented_chinese_is_split_into_known_words():
    assert parse_words("北京大学", {"北京", "大学"}, ReadingOptions()) == ["北京", "大学"]
