import gzip
import hashlib

from support.documents import write_files
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.corpus.sources import SourceFile
from w2v_engine.corpus.tutorial import generate_tutorial_text


def test_source_files_record_size_hash_and_input(tmp_path):
    compressed = gzip.compress(b"two")
    write_files(tmp_path, {"a.txt": b"one", "texts/inner/b.txt.gz": compressed, "texts/c.png": b"x"})
    corpus = read_corpus(tmp_path / "a.txt", tmp_path / "texts")
    assert corpus.metadata.source_files == (
        SourceFile("a.txt", 3, hashlib.sha256(b"one").hexdigest(), 0),
        SourceFile("inner/b.txt.gz", len(compressed), hashlib.sha256(compressed).hexdigest(), 1),
    )


def test_sample_is_identified_by_its_text(tutorial_corpus):
    content = generate_tutorial_text().encode()
    expected = SourceFile("sample:tutorial", len(content), hashlib.sha256(content).hexdigest())
    assert tutorial_corpus.metadata.source_files == (expected,)
