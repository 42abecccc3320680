import random

import numpy as np
import pytest

from support.cli import run_w2v, run_w2v_json
from support.corpora import get_token_lists
from support.documents import encode_csv, encode_zip, write_files
from w2v_engine.corpus import cache
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import read_corpus, read_texts
from w2v_engine.corpus.samples import SAMPLES
from w2v_engine.errors import UserError
from w2v_engine.storage.project_file import load_project
from w2v_engine.workflows.corpora import locate_corpus

TABLE = encode_csv(
    [
        ["party", "year", "text"],
        ["Whig", 1850, "The first speech. It is long."],
        ["Whig", 990, ""],
        ["", 1900, "The third speech."],
        ["Tory", 1950, "The last speech."],
    ]
)


def get_document_tokens(corpus):
    ranges = map(corpus.documents.get_sentence_range, range(len(corpus.documents)))
    return [[token for index in indices for token in corpus.get_tokens(index)] for indices in ranges]


@pytest.mark.parametrize("is_cached", [False, True])
def test_rows_keep_their_tokens_when_sentences_are_dropped(create_corpus, monkeypatch, is_cached):
    rng = random.Random(0)
    rows = [[rng.choice(["", "the", "new york", f"w{n} the x{n}", f"w{n}"]) for _ in range(3)] for n in range(5000)]
    rows[70] = [" ".join(f"long{n}" for n in range(30_000))]
    seen_lines = set()
    expected = []
    for lines in rows:
        expected.append([])
        for line in lines:
            if line not in seen_lines:
                expected[-1] += [word for word in line.split() if word != "the"]
            seen_lines.add(line)
    content = encode_csv([["id", "text"], *([index, "\n".join(lines)] for index, lines in enumerate(rows))])
    monkeypatch.setattr(cache, "MIN_CACHED_TEXT_BYTES", 0 if is_cached else 1 << 30)
    corpus = create_corpus(content, "a.csv", stop_words=["the"], unique_lines=True, phrases=True)
    corpus = read_corpus(*corpus.metadata.inputs, options=corpus.metadata.options)
    assert get_document_tokens(corpus) == expected
    assert corpus.documents.fields == {"id": tuple(map(str, range(5000)))}


def test_single_text_file_has_a_document_per_line(create_corpus):
    corpus = create_corpus("One. Two\n\nthree")
    assert get_document_tokens(corpus) == [["one", "two"], [], ["three"]]
    assert corpus.documents.find_documents(np.arange(3)).tolist() == [0, 0, 2]
    assert not corpus.documents.fields


@pytest.mark.parametrize("is_archive", [False, True])
def test_files_are_documents_with_their_names_as_fields(tmp_path, is_archive):
    files = {"1999/a.txt": b"one\ntwo", "b/20010305.md": b"three", "b/c.txt": b"", "b/d.csv": b"text,n\nfour,1\nfive,2"}
    path = write_files(tmp_path, {"a.zip": encode_zip(files)}) / "a.zip" if is_archive else write_files(tmp_path, files)
    corpus = read_corpus(path)
    assert get_document_tokens(corpus) == [["one", "two"], ["three"], [], ["four"], ["five"]]
    assert corpus.documents.fields == {
        "file": ("a.txt", "20010305.md", "c.txt", "d.csv", "d.csv"),
        "directory": ("1999", "b", "b", "b", "b"),
        "year": ("1999", "2001", None, None, None),
        "n": (None, None, None, "1", "2"),
    }
    filtered_corpus = read_corpus(path, options=ReadingOptions(where="directory=b"))
    assert get_document_tokens(filtered_corpus) == [["three"], [], ["four"], ["five"]]


def test_field_is_encoded_in_numeric_order(create_corpus):
    documents = create_corpus(TABLE, "a.csv").documents
    assert documents.encode_field("year").numbers.tolist() == [990, 1850, 1900, 1950]
    assert documents.encode_field("party").codes.tolist() == [1, 1, -1, 0]


@pytest.mark.parametrize(
    ("where", "expected_years"),
    [
        ("Party=whig", ("1850", "990")),
        ({"year": [1900, 1950]}, ("1900", "1950")),
        (["party=Whig", "year=1000.."], ("1850",)),
        ("year=1850..1900", ("1850", "1900")),
        ("party=", ("1900",)),
    ],
)
def test_where_selects_documents(create_corpus, where, expected_years):
    assert create_corpus(TABLE, "a.csv", where=where).documents.fields["year"] == expected_years


@pytest.mark.parametrize(
    ("where", "expected_message"),
    [
        ("colour=red", "fields are: party, year"),
        (["party=Whig", "party=Green"], '"Green".*Tory, Whig'),
        (["party=Tory", "year=1850"], "meets all"),
    ],
)
def test_where_error_lists_what_exists(create_corpus, where, expected_message):
    with pytest.raises(UserError, match=expected_message):
        create_corpus(TABLE, "a.csv", where=where)


def test_where_applies_to_texts_in_memory():
    corpus = read_texts(["one", "two", "three"], {"n": [1, 2, 1]}, ReadingOptions(where={"n": 1}))
    assert get_token_lists(corpus) == [["one"], ["three"]]
    assert corpus.documents.fields == {"n": (1, 1)}


def test_saved_run_reads_the_same_subset(tmp_path):
    path = write_files(tmp_path, {"a.csv": TABLE}) / "a.csv"
    options = ["--where", "party=Whig", "--column", "text", "--column", "year"]
    description = run_w2v_json("corpus", path, *options)
    assert description["documents"] == 2
    assert description["fields"] == ["party"]
    run_w2v("train", path, *options, "-o", tmp_path / "a.w2v", "--min-count", 1, "--dim", 4, "--epochs", 1)
    corpus = locate_corpus(load_project(tmp_path / "a.w2v").models[0].corpus_metadata)
    assert corpus.documents.fields == {"party": ("Whig", "Whig")}


def test_version_1_run_finds_the_single_column_that_it_read(create_corpus):
    content = "a,b\nThe first text is here.,Another text is there.\nThe second is longer than that.,So is this one.\n"
    metadata = create_corpus(content, "a.csv", column="a").metadata
    metadata.options = ReadingOptions()
    metadata.source_files = ()
    assert locate_corpus(metadata).text_columns == ("a",)


@pytest.mark.skipif(not SAMPLES["sample:speeches"].is_installed, reason="needs the samples extra")
def test_speeches_have_year_president_and_party():
    corpus = read_corpus("sample:speeches", options=ReadingOptions(where="year=1862"))
    assert corpus.documents.fields == {"year": ("1862",), "president": ("Abraham Lincoln",), "party": ("Republican",)}
    assert "last best hope of earth" in corpus.get_document_text(0)
