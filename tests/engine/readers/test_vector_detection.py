import gzip

import pytest

from support.corpora import get_token_lists
from support.documents import GLOVE_TEXT, VECTOR_MATRIX, get_relative_paths, write_files
from w2v_engine.corpus.reader import read_corpus

BINARY_VECTORS = b"30 8\n" + b"".join(b"w%d %s\n" % (index, row.tobytes()) for index, row in enumerate(VECTOR_MATRIX))
VECTOR_FILES = {
    "word2vec.txt": f"30 8\n{GLOVE_TEXT}".encode(),
    "glove.txt": GLOVE_TEXT.encode(),
    "windows.txt": f"30 8\n{GLOVE_TEXT}".replace("\n", "\r\n").encode("utf-16"),
    "fasttext.vec.gz": gzip.compress(f"30 8\n{GLOVE_TEXT}".encode()),
    "binary.bin.gz": gzip.compress(BINARY_VECTORS),
    "binary.txt": BINARY_VECTORS,
}
TEXT_FILES = {
    "two numbers first": b"2024 10\nthe harvest was late\n",
    "two numbers before GBK": b"3 2\n"
    + "今天 早上小区门口的面包店 开门很晚，图书馆的三楼 新增了座位。\n".encode("gbk") * 9,
    "scores": b"Leeds 2 1\nYork 0 3\nBath 1 1\n",
    "header and scores": b"3 2\nLeeds 2 1\nYork 0 3\nBath 1 1\n",
    "prices": b"green tea 1.50 2.30 4.00\ncoffee 2.10 3.20 5.00\n",
    "temperatures": b"Harbin -18.3 -13.6 -3.4 7.8\nBeijing -3.1 0.3 6.7 14.8\n",
    "coordinates": b"London 51.5072 -0.1276\nLima -12.0464 -77.0428\n",
    "one vector-like line": GLOVE_TEXT.splitlines(keepends=True)[0].encode() + b"is how a row of that file looks\n",
}


@pytest.mark.parametrize("name", VECTOR_FILES)
def test_directory_skips_vector_file(tmp_path, name):
    corpus = read_corpus(write_files(tmp_path, {"text.txt": b"one two", name: VECTOR_FILES[name]}))
    assert get_token_lists(corpus) == [["one", "two"]]
    assert get_relative_paths(corpus) == ["text.txt"]
    assert [str(notice) for notice in corpus.notices] == [f"Skipped vector files (1): {name}"]


@pytest.mark.parametrize("name", TEXT_FILES)
def test_text_with_numbers_is_read(tmp_path, name):
    write_files(tmp_path, {"a.txt": b"one", "b.txt": TEXT_FILES[name]})
    assert get_relative_paths(read_corpus(tmp_path)) == ["a.txt", "b.txt"]


def test_sentences_in_a_file_named_metadata_are_read(tmp_path):
    write_files(tmp_path, {"metadata.tsv": b"The room was clean.\nThe lift was slow.\n"})
    assert read_corpus(tmp_path).sentence_count == 2
