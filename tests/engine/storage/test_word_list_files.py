"""Word lists round-trip through spreadsheets, and are read from the layouts that users write."""

import pytest

from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.spreadsheets import write_table
from w2v_engine.storage.word_list_files import iterate_word_list_rows, read_word_lists, read_word_pairs

WORD_LISTS = [WordList("投诉", ("脏", "=1+1", "-", "'=x", "a,b", "007"), ("好",)), WordList("@b", ("new york",))]


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_word_lists_round_trip(tmp_path, name):
    write_table(tmp_path / name, iterate_word_list_rows(WORD_LISTS))
    assert read_word_lists(tmp_path / name) == WORD_LISTS


def test_each_column_is_a_list_under_its_name(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("好评;差评\n干净;很脏\n安静;\n", encoding="gbk")
    assert read_word_lists(path) == [WordList("好评", ("干净", "安静")), WordList("差评", ("很脏",))]


def test_plain_words_are_one_list_named_after_the_file(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("clean\nquiet\n")
    assert read_word_lists(path) == [WordList("mine", ("clean", "quiet"))]


def test_word_that_is_both_accepted_and_rejected_is_accepted(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("Word,Status\na,accepted\na,rejected\nb,Rejected\na,accepted\n")
    assert read_word_lists(path) == [WordList("mine", ("a",), ("b",))]


def test_pairs_skip_comments_and_single_words(tmp_path):
    path = tmp_path / "pairs.txt"
    path.write_text("# a comment\ncat chat\nalone\ndog chien\n")
    assert read_word_pairs(path) == [("cat", "chat"), ("dog", "chien")]
