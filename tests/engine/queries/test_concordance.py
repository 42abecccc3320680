import pytest

from support.corpora import get_token_lists
from w2v_engine.queries import concordance
from w2v_engine.queries.concordance import build_concordance, count_concordance_lines, find_shared_contexts


@pytest.fixture
def corpus(create_corpus, monkeypatch):
    """`cat` occurs 60,000 times before its first use next to `purrs`."""
    monkeypatch.setattr(concordance, "_BLOCK_TOKENS", 1001)
    return create_corpus(("cat " * 100 + "\n") * 600 + "cat purrs\nlion purrs\n" * 30 + ("x y " * 50 + "\n") * 3000)


def test_concordance_has_every_line(corpus):
    lines = build_concordance(corpus, "cat")
    assert len(lines) == 630
    assert count_concordance_lines(corpus, "cat") == 630
    assert lines[-1].text == "cat purrs"


def test_limited_concordance_spans_the_corpus(corpus):
    lines = build_concordance(corpus, "cat", 5)
    assert len(lines) == 5
    assert lines[-1].text == "cat purrs"


def test_shared_contexts_count_late_occurrences(corpus):
    (context,) = find_shared_contexts(corpus, "cat", "lion", 1, None)
    assert context.word == "purrs"
    assert context.counts == (30, 30)
    assert [example.text for example in context.examples] == ["cat purrs", "lion purrs"]


def test_absent_word_has_no_lines(create_corpus):
    corpus = create_corpus("cat purrs")
    assert build_concordance(corpus, "dog", 5) == []
    assert count_concordance_lines(corpus, "dog") == 0
    assert find_shared_contexts(corpus, "cat", "dog", 2, 5) == []


def test_passage_is_the_original_text_with_spans_for_the_word_and_its_aliases(create_corpus):
    text = "A Cat, (sat). The catalogue.\n孔明曰：好！"
    corpus = create_corpus(text, aliases=[("孔明", "诸葛亮")], split="raw")
    assert build_concordance(corpus, "cat", 9) == [("A Cat, (sat).", [(2, 5)])]
    assert build_concordance(corpus, "诸葛亮", 9) == [("孔明曰：好！", [(0, 2)])]


def test_long_sentence_is_truncated_around_the_word(create_corpus):
    (passage,) = build_concordance(create_corpus("xx " * 100 + "cat" + " yy" * 100), "cat")
    assert passage.text.startswith("…")
    assert passage.text.endswith("…")
    assert [passage.text[start:stop] for start, stop in passage.spans] == ["cat"]


def count_cooccurrences(sentences, word, context_word, window):
    return sum(
        tokens[max(index - window, 0) : index + window + 1].count(context_word)
        for tokens in sentences
        for index, token in enumerate(tokens)
        if token == word
    )


def test_shared_context_counts_equal_brute_force(tutorial_corpus):
    sentences = get_token_lists(tutorial_corpus)
    words = ("网吧", "网咖")
    contexts = find_shared_contexts(tutorial_corpus, *words, window=2, max_count=5)
    assert {context.word for context in contexts} & {"这家", "上网", "去", "在"}
    for context in contexts:
        for word, count, example in zip(words, context.counts, context.examples, strict=True):
            assert count == count_cooccurrences(sentences, word, context.word, window=2)
            assert {example.text[start:stop] for start, stop in example.spans} == {word, context.word}
