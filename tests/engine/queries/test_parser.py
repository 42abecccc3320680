import numpy as np
import pytest

from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.queries.parser import QueryParser, UnknownWordError
from w2v_engine.word2vec.vectors import Vectors


@pytest.fixture
def parser():
    words = ["king", "he", "she", "well-known", "well", "known", "c++", "国王", "男人", "女人"]
    return QueryParser(Vectors.from_matrix(words, np.eye(len(words))))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("King - he + she", [("king", 1), ("he", -1), ("she", 1)]),
        ("king-he+she", [("king", 1), ("he", -1), ("she", 1)]),
        ("国王－男人＋女人", [("国王", 1), ("男人", -1), ("女人", 1)]),
        ("国王-男人", [("国王", 1), ("男人", -1)]),
        ("well-known - he", [("well-known", 1), ("he", -1)]),
        ("well-known+c++ -he", [("well-known", 1), ("c++", 1), ("he", -1)]),
        (" c++ ", [("c++", 1)]),
        ("he:King::she:?", [("king", 1), ("he", -1), ("she", 1)]),
        (" he : well-known :: she : ? ", [("well-known", 1), ("he", -1), ("she", 1)]),
        ("男人：国王：：女人：？", [("国王", 1), ("男人", -1), ("女人", 1)]),
        ("男人∶国王∷女人", [("国王", 1), ("男人", -1), ("女人", 1)]),
    ],
)
def test_query_is_parsed_into_signed_terms(parser, query, expected):
    assert parser.parse_terms(query) == expected


def test_completions_ignore_case_and_are_in_order_of_frequency(parser):
    assert parser.complete_prefix("We") == ["well-known", "well"]


@pytest.mark.parametrize(
    ("word", "reason", "near_matches"),
    [
        ("zebra", "too rare: its count in the text is 1", set()),
        ("北京大学", "split differently: 北京 / 大学", {"北京", "大学"}),
        ("new-york", "split differently: new / york", {"new", "york"}),
        ("篮", "only inside longer words, such as 篮球", {"篮球"}),
        ("frnace", "does not occur", {"france"}),
    ],
)
def test_unknown_word_error_has_a_reason_and_near_matches(create_corpus, word, reason, near_matches):
    run = Run.create_untrained(create_corpus("北京 大学 篮球 France New York\n" * 3 + "zebra"), min_count=2)
    with pytest.raises(UnknownWordError, match=reason) as error_info:
        run.neighbours(word)
    assert set(error_info.value.near_matches) == near_matches


def test_symbol_tokens_can_be_queried(create_corpus):
    parser = Run.create_untrained(create_corpus("C++ C# .NET g ❤")).query_parser
    assert [term.word for term in parser.parse_terms("C++ - C# + .Net + ❤")] == ["c++", "c#", ".net", "❤\ufe0f"]
    with pytest.raises(UnknownWordError):
        parser.parse_terms("g++")


def test_case_sensitive_model_reports_its_own_spelling(create_corpus):
    run = Run.create_untrained(create_corpus("France Spain", split="spaces"))
    with pytest.raises(UnknownWordError, match='written "France"'):
        run.neighbours("france")


@pytest.mark.parametrize("query", ["he::she:?", "he:king::she:well", "he: ::she:?", "he:?::she:king"])
def test_malformed_analogy_error_shows_the_syntax(parser, query):
    with pytest.raises(UserError, match="a:b::c"):
        parser.parse_terms(query)


def test_double_colon_within_a_word_is_not_an_analogy():
    parser = QueryParser(Vectors.from_matrix(["std::map", "dict"], np.eye(2)))
    assert parser.parse_terms("std::map - dict") == [("std::map", 1), ("dict", -1)]
