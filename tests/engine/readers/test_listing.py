import gzip
import lzma
import unicodedata

import pytest

from support.corpora import get_token_lists
from support.documents import CHINESE_TEXT, PLAIN_TEXT, REVIEW_FILES, get_relative_paths, write_files
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.corpus.sources import SourceFile
from w2v_engine.errors import UserError


def test_directory_order_is_case_sensitive_by_normalized_parts(tmp_path):
    expected = ["Z.txt", "a/z.txt", "a-b.txt", "a.txt", "f.txt", "e\u0301.txt"]
    write_files(tmp_path, dict.fromkeys(reversed(expected), b"word"))
    assert get_relative_paths(read_corpus(tmp_path)) == expected


def test_source_files_select_and_order_the_directory(tmp_path):
    write_files(tmp_path, {"a.txt": b"one", "é.txt": b"two"})
    source_files = read_corpus(tmp_path).metadata.source_files
    write_files(tmp_path, {"added.txt": b"three"})
    (tmp_path / "é.txt").rename(tmp_path / unicodedata.normalize("NFD", "é.txt"))
    assert get_token_lists(read_corpus(tmp_path, source_files=source_files[::-1])) == [["two"], ["one"]]


def test_one_directory_replaces_several_file_inputs(tmp_path):
    write_files(tmp_path, {"a.txt": b"one", "b.txt": b"two", "c.txt": b"three"})
    source_files = read_corpus(tmp_path / "b.txt", tmp_path / "a.txt").metadata.source_files
    assert get_token_lists(read_corpus(tmp_path, source_files=source_files)) == [["two"], ["one"]]


@pytest.mark.parametrize("path", ["deleted.txt", "../outside.txt"])
def test_source_file_that_is_not_in_the_directory_is_named(tmp_path, path):
    write_files(tmp_path, {"texts/a.txt": b"one", "outside.txt": b"two"})
    with pytest.raises(UserError, match=f"{path}, which is missing from texts"):
        read_corpus(tmp_path / "texts", source_files=[SourceFile(path, 3, "")])


def test_directory_of_compressed_files_equals_their_concatenation(create_corpus, tmp_path):
    contents = {
        "a.txt.gz": gzip.compress(CHINESE_TEXT.encode()),
        "b.txt.xz": lzma.compress(CHINESE_TEXT.encode("gb18030")),
        "._a.txt": b"\0\1",
        "photo.png": b"\x89PNG",
    }
    fingerprint = read_corpus(write_files(tmp_path / "texts", contents)).metadata.fingerprint
    assert fingerprint == create_corpus(CHINESE_TEXT * 2).metadata.fingerprint
    assert fingerprint != create_corpus(CHINESE_TEXT).metadata.fingerprint


def test_notices_name_the_skipped_files_of_a_directory(create_corpus, tmp_path):
    contents = {"a.docx": REVIEW_FILES["a.docx"], "~$a.docx": b"x", "b.png": b"PNG", "c.csv": b"1,2\n3,4"}
    corpus = read_corpus(write_files(tmp_path / "reports", contents))
    assert get_token_lists(corpus) == get_token_lists(create_corpus(PLAIN_TEXT))
    table_notice, suffix_notice = corpus.notices
    assert "c.csv" in str(table_notice)
    assert "b.png" in str(suffix_notice)
