from collections import Counter

import numpy as np
import pytest
from hypothesis import given, strategies

from support.corpora import generate_zipf_text, get_token_lists
from support.properties import seeded
from w2v_engine.corpus.compatibility import replace_compatibility_characters
from w2v_engine.corpus.reader import read_texts
from w2v_engine.readers.token_lines import join_tokens


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The cat sat. It's well-known!", "the cat sat|it's well-known"),
        (
            "Mr. J. Smith left the U.S. army. He paid $1,000.50.",
            "mr j smith left the u.s army|he paid 1,000.50",
        ),
        ("wait--what? “Don’t,” she said.Then", "wait what|don't she said then"),
        ("Ｆｒａｎｃｅ CAFÉ cafe\u0301 ﬁne soft\u00adly", "france café café fine softly"),
        ("我 今天 下午 打 篮球", "我 今天 下午 打 篮球"),
        ("我 今天 下午 打 篮球。他 说 ： １９９８年 好", "我 今天 下午 打 篮球|他 说 1998年 好"),
        ("我今天下午打篮球", "我 今天下午 打篮球"),
        ("他在café买了T恤，don't cry。价格是3.5元", "他 在 café 买 了 t恤 don't cry|价格 是 3.5 元"),
        ("白日依山尽 黄河入海流", "白日 依山 尽 黄河 入海流"),
        (
            "F#, g++, C++17, ASP.NET, Node.js. a+b a++b #tag no# wait...net",
            "f# g++ c++ 17 asp.net node.js|a b a b tag no wait net",
        ),
        ("ok👍🏽👨\u200d👩\u200d👧🇨🇳🇯🇵 1\ufe0f\u20e3go", "ok 👍🏽 👨\u200d👩\u200d👧 🇨🇳 🇯🇵 1\ufe0f\u20e3 go"),
        ("❤ ❤\ufe0f © ©\ufe0f ★ 🈶", "❤\ufe0f ❤\ufe0f ©\ufe0f 🈶"),
        ("我爱🏳\ufe0f\u200d🌈和👍🏽的颜色", "我 爱 🏳\ufe0f\u200d🌈 和 👍🏽 的 颜色"),
        ("یہ ہے۔ ሰላም። Բարեւ։ yes‼ no", "یہ ہے|ሰላም|բարեւ|yes|no"),
        ("ශ්\u200dරී word\u2060s H₂O Louis Ⅻ", "ශ්\u200dරී words h2o louis xii"),
        ("⽤⼾的\uf90a⾊⻢⻋", "用户 的 金色 马车"),
        ("词向量/可以/表示/词义", "词向量 可以 表示 词义"),
        ("['词向量', '可以', '表示']", "词向量 可以 表示"),
        ("a\0b\u2028c", "a b|c"),
    ],
)
def test_text_is_split_into_sentences_and_tokens(create_corpus, text, expected):
    assert "|".join(map(" ".join, get_token_lists(create_corpus(text, encoding="utf-8")))) == expected


def test_split_option_overrides_detection(create_corpus):
    assert get_token_lists(create_corpus("打篮球的人", split="segmented")) == [["打篮球的人"]]
    assert get_token_lists(create_corpus("C++ =1+1 <b>x</b> .", split="spaces")) == [["C++", "=1+1", "<b>x</b>", "."]]


def test_counts_equal_a_plain_count_and_ties_are_sorted_by_spelling(create_corpus):
    text = generate_zipf_text(120_000, word_count=50_000)
    corpus = create_corpus(text)
    expected = Counter(sorted(text.split())).most_common()
    assert list(zip(corpus.vocabulary.words, corpus.vocabulary.counts, strict=True)) == expected
    assert get_token_lists(corpus) == [line.split() for line in text.splitlines()]


def test_pretokenized_line_is_not_segmented_next_to_a_raw_line():
    corpus = read_texts([join_tokens(["词向量", "NLP", "自然语言处理"]), "我们研究词向量"])
    assert get_token_lists(corpus) == [["词向量", "nlp", "自然语言处理"], ["我们", "研究", "词", "向量"]]
    assert corpus.get_sentence_text(0) == "词向量 NLP 自然语言处理"


def is_unchanged_by_cleaning(character):
    return replace_compatibility_characters(character) == character


@seeded
@given(
    strategies.text(
        strategies.sampled_from("ab1 .\n-'。你好𠀀é+#👍🇺\u200d\ufe0f")
        | strategies.characters(codec="utf-8", exclude_characters="\r\0\1\x1f@").filter(is_unchanged_by_cleaning)
    )
)
def test_arbitrary_text_gives_consistent_arrays(create_corpus, suffix):
    text = f"x {suffix}"
    corpus = create_corpus(text, encoding="utf-8")
    assert np.bincount(corpus.token_ids).tolist() == corpus.vocabulary.counts.tolist()
    assert all(corpus.vocabulary.words)
    assert np.all(np.diff(corpus.sentence_offsets) > 0)
    assert corpus.text.tobytes().decode() == text
    assert all(corpus.get_sentence_text(index) in text for index in range(corpus.sentence_count))
