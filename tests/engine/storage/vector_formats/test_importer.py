"""Other tools' vector files are read exactly, or refused with a message that names their format."""

import gzip
import io
import pickle
import tarfile
import zipfile

import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.test.utils import datapath

from support.projects import save_models
from support.vector_files import GENSIM_FILES
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.storage.loading import open_project

WORDS = ["的", "the", "北京", "学习", "全\u3000角", "电脑", "1998", "我们", "今天", "下午", "中国", "历史"]
MATRIX = np.random.default_rng(0).normal(size=(len(WORDS), 5)).astype(np.float32)
MATRIX[0] = np.frombuffer(b"1\n ?" + b"\n \n?" * 4, np.float32)  # Its bytes include the separators.
HEADER = f"{len(WORDS)} 5\n"


def format_text_rows(line_end="\n", separator=" "):
    lines = [separator.join([word, *map(str, row)]) for word, row in zip(WORDS, MATRIX, strict=True)]
    return line_end.join(lines) + line_end


def format_binary_file(row_end=b"\n", encoding="utf-8"):
    rows = (word.encode(encoding) + b" " + row.tobytes() + row_end for word, row in zip(WORDS, MATRIX, strict=True))
    return HEADER.encode() + b"".join(rows)


def create_zip(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def create_tar():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a"))
    return buffer.getvalue()


CONTENTS_BY_FORMAT = {
    "binary": format_binary_file(),
    "binary without newlines": format_binary_file(row_end=b""),
    "binary in GBK": format_binary_file(encoding="gbk"),
    "text": (HEADER + format_text_rows()).encode(),
    "no last newline": (HEADER + format_text_rows().rstrip()).encode(),
    "GloVe": format_text_rows().encode(),
    "GloVe from Windows": format_text_rows(" \r\n").encode("utf-8-sig"),
    "tabs and blank lines": format_text_rows("\n\n", "\t").encode(),
    "GBK": (HEADER + format_text_rows()).encode("gbk"),
    "UTF-16": (HEADER + format_text_rows("\r\n")).encode("utf-16"),
    "gz": gzip.compress(format_binary_file()),
    "zip": create_zip(README="Some vectors", vectors=format_text_rows()),
}
INVALID_FILES = {
    "empty": (b"", "empty"),
    "excessive dim": (b"635969 635970\n" + bytes(86), "impossible header"),
    "excessive word count": (b"900000000000 300\n" + bytes(86), "cut short"),
    "truncated binary": (format_binary_file()[:-9], "cut short.*12 words.*11"),
    "truncated text": ((HEADER + format_text_rows())[:-30].encode(), "cut short"),
    "truncated gzip": (gzip.compress(format_binary_file())[:-30], "cut short"),
    "long row": (b"2 2\na 1 2\nb 1 2 3\n\n\n", "row 2"),
    "nan": (b"2 2\na 1 nan\nb 1 2\n", "row 1"),
    "pickle": (pickle.dumps(MATRIX), "pickle"),
    "zip": (create_zip(photo=b"\x89PNG"), "an archive with no"),
    "tar": (create_tar(), "archive"),
    "HTML": (b"<!DOCTYPE html><html>", "web page"),
    "fastText": (b"\xba\x16\x4f\x2f\x0c\0\0\0", "fastText"),
}


@pytest.fixture
def import_content(tmp_path):
    def write_and_open(content, max_word_count=None):
        path = tmp_path / "x.bin"
        path.write_bytes(content)
        return open_project(path, max_word_count).models[0]

    return write_and_open


@pytest.mark.parametrize("format_name", CONTENTS_BY_FORMAT)
def test_every_format_gives_the_same_vectors(import_content, format_name):
    content = CONTENTS_BY_FORMAT[format_name]
    vectors = import_content(content).vectors
    assert vectors.words == WORDS
    np.testing.assert_array_equal(vectors.matrix, MATRIX)
    assert import_content(content, max_word_count=3).vectors.words == WORDS[:3]


@pytest.mark.parametrize(("name", "options"), GENSIM_FILES)
def test_other_tools_files_are_read_as_gensim_reads_them(name, options):
    expected = KeyedVectors.load_word2vec_format(datapath(name), **options)
    vectors = open_project(datapath(name)).models[0].vectors
    assert vectors.words == expected.index_to_key
    np.testing.assert_array_equal(vectors.matrix, expected.vectors)


def test_large_headerless_file_may_have_spaces_in_words(import_content):
    matrix = np.random.default_rng(0).integers(-999, 999, (40_000, 20)) / 1000
    words = [f"w{index}" for index in range(len(matrix) - 1)] + [". . ."]
    text = "".join(f"{word} {' '.join(map(str, row))}\n" for word, row in zip(words, matrix.tolist(), strict=True))
    vectors = import_content(gzip.compress(text.encode(), compresslevel=1)).vectors
    assert vectors.words == words
    np.testing.assert_array_equal(vectors.matrix, matrix.astype(np.float32))


def test_word_truncated_within_a_character_is_repaired(import_content):
    model = import_content(b"2 2\n" + ("中" * 40).encode()[:98] + b" 1 2\nb 3 4\n")
    assert model.vectors.words == ["中" * 32, "b"]
    assert "repaired: 1" in str(model.notices[0])


def test_duplicate_word_keeps_its_first_vector(import_content):
    model = import_content(b"3 2\na 1 0\na 0 1\nb 1 1\n")
    assert model.vectors.words == ["a", "b"]
    assert model.vectors.matrix.tolist() == [[1, 0], [1, 1]]
    assert "Repeated" in str(model.notices[0])


@pytest.mark.parametrize("case", INVALID_FILES)
def test_invalid_file_is_refused_with_its_cause(import_content, case):
    content, reason = INVALID_FILES[case]
    with pytest.raises(UserError, match=reason):
        import_content(content)


@pytest.mark.parametrize("format_name", ["binary", "text", "GloVe", "UTF-16"])
def test_damaged_file_gives_finite_vectors_or_a_user_error(import_content, format_name):
    original = CONTENTS_BY_FORMAT[format_name]
    rng = np.random.default_rng(0)
    refused_count = 0
    for offset in rng.integers(len(original), size=150):
        corrupted = original[:offset] + rng.bytes(1) + original[offset + 1 :]
        for content in (original[:offset], corrupted):
            try:
                assert np.isfinite(import_content(content).vectors.matrix).all()
            except UserError:
                refused_count += 1
    assert refused_count > 0


def test_imported_model_is_saved_with_runs_under_any_name(import_content, tutorial_corpus, tmp_path):
    path = tmp_path / "no suffix"
    save_models(path, [import_content(format_binary_file()), Run.create_untrained(tutorial_corpus, dim=3)])
    imported, run = open_project(path).models
    assert imported.name == "x"
    assert imported.vectors.words == WORDS
    np.testing.assert_array_equal(imported.vectors.matrix, MATRIX)
    assert run.settings.dim == 3
