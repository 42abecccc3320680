import os
import stat
import sys

import numpy as np
import pytest

from support.corpora import generate_zipf_text, get_token_lists
from w2v_engine.corpus import block_stream, cache, checksums, reader
from w2v_engine.corpus.reader import read_corpus, read_texts, read_token_lists
from w2v_engine.jit import hash_package_source
from w2v_engine.progress import CancelledError

ENTRY_FILES = [
    "checksums",
    "counts",
    "description",
    "document_offsets",
    "fields",
    "sentence_offsets",
    "text",
    "text_offsets",
    "token_ids",
    "words",
]


@pytest.fixture
def text_path(tmp_path, monkeypatch):
    monkeypatch.setenv("W2V_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(cache, "MIN_CACHED_TEXT_BYTES", 0)
    monkeypatch.setattr(checksums, "_CHUNK_BYTES", 1024)
    path = tmp_path / "texts" / "text.txt"
    path.parent.mkdir()
    path.write_text(generate_zipf_text(3000))
    return path


def read_snapshot(path):
    corpus = read_corpus(path)
    return {
        "arrays": [
            array.tobytes() for array in (corpus.token_ids, corpus.sentence_offsets, corpus.text, corpus.text_offsets)
        ],
        "documents": (corpus.documents.sentence_offsets.tobytes(), dict(corpus.documents.fields)),
        "words": corpus.vocabulary.words,
        "counts": corpus.vocabulary.counts.tolist(),
        "fingerprint": corpus.metadata.fingerprint,
        "source_files": corpus.metadata.source_files,
        "notices": [str(notice) for notice in corpus.notices],
    }


def get_entry():
    (entry,) = cache.get_cache_directory().iterdir()
    return entry


def read_members(entry):
    return {path.name: path.read_bytes() for path in entry.iterdir()}


def damage_file(path, damage, rng):
    data = bytearray(path.read_bytes())
    offset = int(rng.integers(len(data)))
    path.unlink()
    match damage:
        case "flip":
            data[offset] ^= 1 << int(rng.integers(8))
        case "zero":
            start = offset - offset % 4096
            data[start : start + 4096] = bytes(len(data[start : start + 4096]))
        case "truncate":
            del data[offset:]
        case "append":
            data += bytes(8)
        case "delete":
            return
    path.write_bytes(data)


def cancel_reading(fraction):
    raise CancelledError


def test_small_or_cancelled_corpus_leaves_no_entry(create_corpus, tmp_path, monkeypatch):
    monkeypatch.setenv("W2V_HOME", str(tmp_path))
    create_corpus("one two")
    with pytest.raises(CancelledError):
        read_corpus(tmp_path / "text.txt", progress=cancel_reading)
    assert list(cache.get_cache_directory().iterdir()) == []


def test_entry_is_used_until_the_file_changes(text_path):
    text_path.write_text("one two")
    read_corpus(text_path)
    assert get_token_lists(read_corpus(text_path, progress=cancel_reading)) == [["one", "two"]]
    text_path.write_text("one ten")
    assert get_token_lists(read_corpus(text_path)) == [["one", "ten"]]


def test_in_memory_corpus_leaves_no_file(text_path):
    read_texts(["one two"])
    read_token_lists([["one", "two"]])
    assert list(cache.get_cache_directory().iterdir()) == []


@pytest.mark.parametrize("damage", ["flip", "zero", "truncate", "append", "delete"])
def test_damaged_entry_is_rebuilt(text_path, damage):
    rng = np.random.default_rng(0)
    expected = read_snapshot(text_path)
    expected_members = read_members(get_entry())
    assert sorted(expected_members) == ENTRY_FILES
    for name in ENTRY_FILES * 3:
        damage_file(get_entry() / name, damage, rng)
        assert read_snapshot(text_path) == expected
        assert read_members(get_entry()) == expected_members


def test_cache_hit_neither_tokenizes_nor_hashes_the_source(text_path, monkeypatch):
    expected = read_snapshot(text_path)
    monkeypatch.delattr(reader, "tokenize_blocks")
    monkeypatch.delattr(block_stream, "hash_file")
    assert read_snapshot(text_path) == expected


def test_cache_hit_reports_the_current_unsupported_files(text_path):
    read_corpus(text_path.parent)
    text_path.with_name("scan.png").touch()
    assert "scan.png" in str(read_corpus(text_path.parent).notices[-1])


def test_cancelled_verification_keeps_the_entry(text_path):
    read_corpus(text_path)
    entry = get_entry()
    with pytest.raises(CancelledError):
        read_corpus(text_path, progress=cancel_reading)
    assert get_entry() == entry


def test_interrupted_eviction_leaves_nothing_under_the_key(text_path, monkeypatch):
    def fail_removal(path):
        raise PermissionError

    read_corpus(text_path)
    entry = get_entry()
    os.utime(entry, (0, 0))
    monkeypatch.setattr(cache.shutil, "rmtree", fail_removal)
    cache._evict_entries()
    assert not entry.exists()


@pytest.mark.parametrize("change", ["library", "source"])
def test_key_depends_on_the_implementation(text_path, tmp_path, monkeypatch, change):
    module_path = tmp_path / "engine" / "renamed" / "module.py"
    module_path.parent.mkdir(parents=True)
    module_path.write_text("version = 1")
    versions = {"rjieba": "1"}
    monkeypatch.setattr(cache.w2v_engine, "__file__", str(tmp_path / "engine" / "__init__.py"))
    monkeypatch.setattr(cache.importlib.metadata, "version", versions.get)
    monkeypatch.setattr(cache, "hash_package_source", hash_package_source.__wrapped__)
    monkeypatch.setattr(cache, "_describe_implementation", cache._describe_implementation.__wrapped__)
    read_corpus(text_path)
    if change == "library":
        versions["rjieba"] = "2"
    else:
        module_path.write_text("version = 2")
    read_corpus(text_path)
    assert len(list(cache.get_cache_directory().iterdir())) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
def test_existing_cache_directories_become_private(text_path):
    read_corpus(text_path)
    directories = [cache.get_cache_directory(), cache.get_cache_directory().parent]
    for directory in directories:
        directory.chmod(0o755)
    read_corpus(text_path)
    assert [stat.S_IMODE(directory.stat().st_mode) for directory in directories] == [0o700, 0o700]
