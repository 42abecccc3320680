from collections import Counter

import pytest
from hypothesis import given, strategies

from support.corpora import get_token_lists
from support.properties import seeded
from w2v_engine.corpus.normalization import TokenNormalizer
from w2v_engine.corpus.options import ReadingOptions


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("孔明曰：孔明之计", {"keep": ["孔明"]}, "孔明 曰 孔明 之计"),
        ("通过了edu trust认证的学校", {"keep": ["Edu  Trust认证"]}, "通过 了 edu trust认证 的 学校"),
        (
            "C++ in New York, not New Yorkers or ABC++",
            {"keep": ["c++", "new york", "new"]},
            "c++ in new york not new yorkers or abc++",
        ),
        ("孔 明 说 ， 脸孔 明亮", {"keep": ["孔明"]}, "孔明 说 脸孔 明亮"),
        ("孔明曰，卧龙即诸葛亮", {"aliases": [("卧龙", "孔明"), ("孔明", "诸葛亮")]}, "诸葛亮 曰 诸葛亮 即 诸葛亮"),
        ("UK, United Kingdom", {"aliases": [("United Kingdom", "UK"), ("uk", "united kingdom")]}, "uk uk"),
        ("The cat. The. A dog", {"stop_words": ["THE", "a"]}, "cat|dog"),
        ("我們學習漢語", {"simplify": True, "keep": ["學習漢語"]}, "我们 学习汉语"),
        ("C, C++ and 👍🏽", {"keep": ["c", "👍"]}, "c c++ and 👍🏽"),
        (
            "學而時習之，孔明 said 12😍。不亦說乎",
            {"split": "characters", "keep": ["孔明"]},
            "學 而 時 習 之 孔明 said 12 😍|不 亦 說 乎",
        ),
        (
            "2 0 2 4 年 我 们 学 习，床前明月光 疑是地上霜",
            {"split": "raw"},
            "2024 年 我们 学习 床前 明月光 疑是 地上 霜",
        ),
        ("我們研究詞向量", {"dictionary": ["詞向量"]}, "我們 研究 詞向量"),
        ("Apple apple Ａpple", {"keep_case": True}, "Apple apple Apple"),
        ("in 1998 3.5 kg mp3", {"digits": "zero"}, "in 0 0 kg mp0"),
        ("in 1998 3.5 kg mp3", {"digits": "drop"}, "in kg mp3"),
        ("a b\nc d\n a b \na b", {"unique_lines": True}, "a b|c d"),
    ],
)
def test_option_transforms_the_tokens(create_corpus, text, options, expected):
    assert "|".join(map(" ".join, get_token_lists(create_corpus(text, encoding="utf-8", **options)))) == expected


@seeded
@given(
    strategies.text("ab孔明 .\n", max_size=60),
    strategies.sets(strategies.sampled_from(["a", "ab", "孔明", "b孔", "a.b", "a b"])),
)
def test_combined_options_give_consistent_arrays(create_corpus, suffix, protected_words):
    text = f"x {suffix}"
    corpus = create_corpus(text, encoding="utf-8", keep=protected_words, stop_words=["b", "明"], phrases=True)
    token_lists = get_token_lists(corpus)
    counts = Counter(token for tokens in token_lists for token in tokens)
    assert counts == dict(zip(corpus.vocabulary.words, corpus.vocabulary.counts, strict=True))
    assert "b" not in counts
    assert corpus.text.tobytes().decode() == text
    for index, tokens in enumerate(token_lists):
        sentence_text = corpus.get_sentence_text(index).replace(" ", "")
        assert tokens
        assert all(token.replace(" ", "") in sentence_text for token in tokens)


def test_long_alias_chain_and_cycle_resolve():
    chain = [(f"a{index}", f"a{index + 1}") for index in range(20_000)]
    normalizer = TokenNormalizer(ReadingOptions(aliases=[*chain, ("a20000", "a7")]))
    assert set(normalizer.aliases.values()) == {"a10"}


def test_alias_mapping_replaces_the_whole_word(create_corpus):
    assert get_token_lists(create_corpus("孔明 借 箭", aliases={"孔明": "诸葛亮"})) == [["诸葛亮", "借", "箭"]]
