"""Vector files, evaluation sets and word lists in the layouts that other tools write."""

from pathlib import Path

import pytest

from support.cli import run_w2v, run_w2v_json
from support.documents import encode_xlsx, write_files
from w2v_engine.evaluation.datasets import load_evaluation_set
from w2v_engine.storage.word_list_files import read_word_lists

CASES = Path(__file__).parents[2] / "data/cases"
VECTORS = CASES / "vectors_small.txt"
PAIRS = [("tea", "milk", 9), ("cat", "dog", 8)]
CATEGORIES = [("tea", "drink"), ("milk", "drink"), ("cat", "pet"), ("dog", "pet")]
EVALUATION_FILES = {
    "ids.tsv": (b"id\ta\tb\tscore\np1\ttea\tmilk\t9\np2\tcat\tdog\t8\n", PAIRS),
    "quoted index.csv": (b'"","a","b","s"\n"1","tea","milk",9\n"2","cat","dog",8\n', PAIRS),
    "rating first.txt": (b"9 tea milk\n8 cat dog\n", PAIRS),
    "pairs.xlsx": (encode_xlsx([["a", "b", "score"], *PAIRS]), PAIRS),
    "analogies.csv": (b",a,b,c,d\n0,he,she,him,her\n1,a,b,c,d\n", [("he", "she", "him", "her"), tuple("abcd")]),
    "word first.csv": (b",word,type\n0,tea,drink\n1,milk,drink\n2,cat,pet\n3,dog,pet\n", CATEGORIES),
    "headless.txt": (b"drink\ttea\ndrink\tmilk\npet\tcat\npet\tdog\n", CATEGORIES),
}


def get_words(*arguments):
    return [row[0] for row in run_w2v_json(*arguments)]


def test_index_column_is_not_a_word():
    items = load_evaluation_set(CASES / "similarity_index_column.csv").items
    assert items == load_evaluation_set(CASES / "similarity_index_column.expected.csv").items


def test_two_columns_are_a_category_set():
    items = load_evaluation_set(CASES / "categories_two_columns.csv").items
    assert len(items) == 12
    assert items[0] == ("tea", "drink")


@pytest.mark.parametrize("name", EVALUATION_FILES)
def test_evaluation_set_layouts(tmp_path, name):
    content, expected = EVALUATION_FILES[name]
    assert load_evaluation_set(write_files(tmp_path, {name: content}) / name).items == expected


@pytest.mark.parametrize("name", ["vectors_projector.tsv", "vectors_csv.csv"])
def test_vector_tables_can_be_queried(name):
    assert get_words("neighbours", CASES / name, "tea")[0] == "coffee"


@pytest.mark.parametrize("query", ["New York", " New  York ", "New York + tea - tea"])
def test_query_with_a_space_finds_the_phrase(query):
    assert get_words("neighbours", VECTORS, query)[:2] == ["Boston", "Chicago"]


def test_unknown_words_of_a_list_are_named():
    assert "cofee, lemonade" in run_w2v("suggest", VECTORS, "--list", CASES / "word_list_unknown_words.txt").stderr


def test_word_is_not_a_header_within_a_list(tmp_path):
    [word_list] = read_word_lists(CASES / "word_list_containing_word.txt")
    assert word_list.accepted == ("phrase", "sentence", "word", "letter")
    word_lists = read_word_lists(write_files(tmp_path, {"a.csv": b"units,pets\nword,cat\nletter,dog\n"}) / "a.csv")
    assert [word_list.accepted for word_list in word_lists] == [("word", "letter"), ("cat", "dog")]
