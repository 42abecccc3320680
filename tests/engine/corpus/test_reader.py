from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies

from support.corpora import generate_zipf_text, get_token_lists
from support.documents import PLAIN_TEXT, REVIEWS
from support.properties import seeded
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import read_corpus, read_texts, read_token_lists, tokenize_text
from w2v_engine.corpus.tokenizer import MAX_SENTENCE_TOKENS
from w2v_engine.errors import UserError
from w2v_engine.progress import CancelledError
from w2v_engine.readers.blocks import BLOCK_CHARACTERS


def get_document_tokens(corpus):
    documents = []
    for index in range(len(corpus.documents)):
        sentence_indices = corpus.documents.get_sentence_range(index)
        documents.append([token for sentence_index in sentence_indices for token in corpus.get_tokens(sentence_index)])
    return documents


@pytest.mark.parametrize("container", [list, iter, np.array, pd.Series])
def test_texts_give_the_same_corpus_as_a_file(create_corpus, container):
    corpus = read_texts(container(REVIEWS))
    assert corpus.metadata.fingerprint == create_corpus(PLAIN_TEXT).metadata.fingerprint
    assert len(corpus.documents) == len(REVIEWS)


@pytest.mark.parametrize("missing", [None, float("nan"), np.float32("nan"), pd.NA])
def test_missing_value_is_an_empty_document(missing):
    expected = [[], ["one"], [], ["two"], []]
    assert get_document_tokens(read_texts([missing, "one", "", "two", missing])) == expected
    assert get_document_tokens(read_token_lists([missing, ["one"], [], ["two"], missing])) == expected


@seeded
@given(strategies.lists(strategies.text("abB1 .!\n\r\0學\ud83d", max_size=20)))
def test_document_ranges_match_separate_tokenization(texts):
    texts = [*texts, "x"]
    options = ReadingOptions(stop_words=["b"], digits="drop", simplify=True, keep=["a b"], split="segmented")
    expected = [tokenize_text(text.replace("\ud83d", ""), options) for text in texts]
    assert get_document_tokens(read_texts(texts, options=options)) == expected


def test_document_ranges_hold_across_blocks():
    texts = [*generate_zipf_text(40_000).splitlines(), "long " * BLOCK_CHARACTERS, "last"]
    expected = [text.split() for text in texts]
    assert get_document_tokens(read_texts(texts)) == expected
    assert get_document_tokens(read_token_lists(expected)) == expected


def test_duplicate_text_keeps_its_document_index():
    corpus = read_texts(["one", "one", "two"], options=ReadingOptions(unique_lines=True))
    assert get_document_tokens(corpus) == [["one"], [], ["two"]]


def test_data_frame_fields_are_matched_by_position():
    table = pd.DataFrame({"text": ["one", None, "two"], "year": [1978, 1990, 2001], "author": ["A", "B", None]})
    table.index = [7, 3, 5]
    corpus = read_texts(table["text"], table[["year", "author"]])
    assert corpus.documents.fields == {"year": (1978, 1990, 2001), "author": ("A", "B", None)}


@pytest.mark.parametrize("container", [list, iter])
def test_field_of_another_length_is_refused(container):
    with pytest.raises(UserError, match='"year" has 1 values for 2 documents'):
        read_texts(container(["one", "two"]), {"year": [1978]})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"author": "AB"}, "one value per document"), (["A", "B"], "mapping"), ({1: ["A", "B"], "1": []}, "Two fields")],
)
def test_invalid_fields_are_refused(fields, cause):
    with pytest.raises(UserError, match=cause):
        read_texts(["one", "two"], fields)


@pytest.mark.parametrize("container", [list, iter, pd.Series])
def test_given_tokens_are_unchanged(container):
    token_lists = [["Apple", "apple", "New York", ".", "孔 明", "Ａ", "1998"], ("C++", "。", "Mr"), np.array(["Apple"])]
    corpus = read_token_lists(container(token_lists))
    assert get_token_lists(corpus) == [list(tokens) for tokens in token_lists]
    assert corpus.get_sentence_text(1) == "C++ 。 Mr"
    assert corpus.notices == ()


def test_token_lists_give_the_same_corpus_as_a_file(create_corpus):
    text = generate_zipf_text(80_000)
    corpus = read_token_lists(line.split() for line in text.splitlines())
    expected = create_corpus(text)
    assert corpus.metadata.fingerprint == expected.metadata.fingerprint
    assert corpus.vocabulary.counts.tolist() == expected.vocabulary.counts.tolist()
    assert corpus.text_offsets.tolist() == expected.text_offsets.tolist()


def test_blank_tokens_are_skipped_with_a_notice():
    corpus = read_token_lists([["one", "", " ", "two", "\n"], [""]])
    assert get_token_lists(corpus) == [["one", "two"]]
    assert [str(notice) for notice in corpus.notices] == ["Empty or whitespace tokens were skipped: 4"]


def test_long_token_list_is_split_with_a_notice():
    corpus = read_token_lists([["a"] * MAX_SENTENCE_TOKENS, ["b"] * (MAX_SENTENCE_TOKENS + 1)])
    assert np.diff(corpus.sentence_offsets).tolist() == [MAX_SENTENCE_TOKENS, MAX_SENTENCE_TOKENS, 1]
    assert str(corpus.notices[0]).endswith("split into several sentences: 1")


@pytest.mark.parametrize(
    ("read", "value", "cause"),
    [
        (read_texts, "one text", "not a single string"),
        (read_texts, Path("a.txt"), "open a file with read"),
        (read_texts, ["one", ["two"]], r"texts\[1\].*use from_tokens"),
        (read_texts, ["one", 5], r"texts\[1\] must be a string, not 5"),
        (read_texts, {"title": "text"}, "must be a list of strings"),
        (read_texts, pd.DataFrame({"text": ["one"]}), "one of its columns"),
        (read_texts, [], "holds no words"),
        (read_texts, [None, "..."], "holds no words"),
        (read_token_lists, "one text", "not a single string"),
        (read_token_lists, ["one", "two"], r"token_lists\[0\].*use from_texts"),
        (read_token_lists, [["one"], ["two", None]], r"token_lists\[1\] contains None"),
        (read_token_lists, [[["one"]]], "not a string"),
        (read_token_lists, [["one\ntwo"]], "line break"),
        (read_token_lists, [["\ud83d"]], "surrogate"),
        (read_token_lists, [[]], "holds no words"),
        (read_corpus, ["one", "two"], "from_texts.*from_tokens"),
        (read_corpus, pd.Series(["one"]), "not Series. Use from_texts"),
    ],
)
def test_invalid_input_error_names_the_cause(read, value, cause):
    with pytest.raises(UserError, match=cause):
        read(value)


def test_cancellation_stops_consuming_the_texts():
    def cancel_reading(fraction):
        raise CancelledError

    texts = iter(["one"] * 1000)
    with pytest.raises(CancelledError):
        read_texts(texts, progress=cancel_reading)
    assert len(list(texts)) == 999
