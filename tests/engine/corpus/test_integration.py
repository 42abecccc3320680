"""Reading as the command line, the Python API and queries use it."""

import zipfile

import pytest

from support.cli import run_w2v, run_w2v_json
from support.corpora import get_token_lists
from support.documents import GLOVE_TEXT, write_files
from w2v_engine import api
from w2v_engine.corpus.reader import read_corpus, read_token_lists
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.queries.parser import UnknownWordError


@pytest.mark.parametrize("segmenter", ["rjieba", "jieba"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_user_dictionary_affects_only_its_own_corpus(tmp_path, segmenter, encoding):
    text_path = tmp_path / "a.txt"
    text_path.write_text("李小福是创新办主任也是云计算方面的专家", encoding="utf-8")
    dictionary_path = tmp_path / "words.txt"
    dictionary_path.write_bytes("云计算\t5\r\n创新办 3 i\r\n\r\n这一行 写错 了\r\n专家 n\r\n".encode(encoding))
    command = ("corpus", text_path, "--segmenter", segmenter)
    default_preview = run_w2v_json(*command)["preview"]
    preview = run_w2v_json(*command, "--dictionary", dictionary_path)["preview"]
    assert {"云计算", "创新办"} <= set(preview[0]) - set(default_preview[0])
    assert "left out: 4" in run_w2v(*command, "--dictionary", dictionary_path).stderr
    assert run_w2v_json(*command)["preview"] == default_preview


def test_size_warning_is_printed_only_for_a_small_corpus():
    assert "is small" in run_w2v("corpus", "sample:tutorial", "--stop-words", "common").stderr
    assert run_w2v("corpus", "sample:news").stderr == ""


def test_queries_are_normalized_like_the_corpus(create_corpus):
    corpus = create_corpus("孔明與劉備的軍隊。" * 9, simplify=True, aliases=[("孔明", "诸葛亮")], stop_words=["的"])
    parser = Run.create_untrained(corpus).query_parser
    assert parser.require_word("孔明") == "诸葛亮"
    assert parser.require_word("劉備") == "刘备"
    with pytest.raises(UnknownWordError, match="stop word"):
        parser.require_word("的")


def test_given_tokens_can_be_queried_after_saving_and_loading(tmp_path):
    tokens = ["Apple", "apple", "New York", "C++", "孔 明", "Ａ", ",", "-", " padded ", "a\tb"]
    corpus = read_token_lists([tokens] * 9, fields={"author": ["Ann"] * 9})
    api.save(tmp_path / "model.w2v", api.train(corpus, threads=1, dim=8, epochs=1))
    (model,) = api.load(tmp_path / "model.w2v")
    for token in tokens:
        assert {neighbour.word for neighbour in model.neighbours(token, top=20)} == set(tokens) - {token}
    with pytest.raises(UserError, match="passed in from Python"):
        model.corpus_metadata.require_inputs()


@pytest.mark.parametrize("is_imported", [False, True])
def test_directory_and_archive_skip_every_export_format(tmp_path, is_imported):
    directory = write_files(tmp_path / "texts", {"text.txt": "green tea 绿茶 and black coffee\n".encode() * 9})
    expected = read_corpus(directory)
    model = api.train(expected, threads=1, dim=8, epochs=1, min_count=1)
    if is_imported:
        (model,) = api.load(write_files(tmp_path, {"glove.txt": GLOVE_TEXT.encode()}) / "glove.txt")
    for suffix in (".txt", ".bin", ".vec", ".tsv"):
        api.export(directory / f"vectors{suffix}", model)
    with zipfile.ZipFile(tmp_path / "texts.zip", "w") as archive:
        for path in directory.iterdir():
            archive.write(path, path.name)
    corpus = read_corpus(directory)
    assert corpus.metadata.source_files == expected.metadata.source_files
    assert get_token_lists(read_corpus(tmp_path / "texts.zip")) == get_token_lists(expected)
    assert not any(str(tmp_path) in str(notice) for notice in corpus.notices)


@pytest.mark.parametrize(
    ("file_name", "expected"),
    [("glove.6B.50d.txt", "glove.6B.50d"), ("cc.zh.300.VEC.gz", "cc.zh.300"), ("sgns.weibo.word", "sgns.weibo.word")],
)
def test_imported_name_loses_only_format_suffixes(tmp_path, monkeypatch, file_name, expected):
    monkeypatch.chdir(write_files(tmp_path, {file_name: GLOVE_TEXT.encode()}))
    (model,) = api.load(file_name)
    assert model.name == expected
    assert model.source_path == tmp_path / file_name
