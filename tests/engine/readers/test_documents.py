import bz2
import gzip
import re
from compression import zstd

import numpy as np
import pytest

from support.corpora import get_token_lists
from support.documents import (
    PLAIN_TEXT,
    REVIEW_FILES,
    encode_zip,
)
from w2v_engine.errors import UserError
from w2v_engine.readers import archives

# A compressed file that is cut within its signature cannot be recognized as one.
MAX_SIGNATURE_BYTES = 6


def create_nested_zip(depth):
    content = b"words"
    for _ in range(depth):
        content = encode_zip({"a.zip": content})
    return content


INVALID_FILES = {
    "empty.csv": (b"", "no words"),
    "numbers.csv": (b"1,2\n3,4\n", "no column of text"),
    "a.jsonl": (b'\n{"text": "cut', "line 2"),
    "a.xlsx": (REVIEW_FILES["a.xlsx"][:900], "cut short"),
    "empty.xlsx": (b"", "damaged"),
    "a.docx": (encode_zip({"word/document.xml": "<"}), "damaged"),
    "a.pdf": (b"%PDF-1.7\n" + bytes(range(256)), "damaged"),
    "a.txt.zst": (zstd.compress(b"word " * 100)[:4] + b"\xff" * 40, "damaged"),
    "a.txt.bz2": (bz2.compress(b"word " * 2_000_000), "expands"),
    "many.zip": (encode_zip({f"{i}.txt.gz": gzip.compress(b"word " * 100_000) for i in range(50)}), "expands"),
    "wide.xlsx": (encode_zip({"xl/workbook.xml": " " * 9_000_000}), "expands"),
    "deep.zip": (create_nested_zip(9), "expands"),
}


@pytest.mark.parametrize("name", REVIEW_FILES)
def test_every_format_gives_the_same_tokens(create_corpus, name):
    assert get_token_lists(create_corpus(REVIEW_FILES[name], name)) == get_token_lists(create_corpus(PLAIN_TEXT))


@pytest.mark.parametrize("name", INVALID_FILES)
def test_invalid_file_error_names_the_file_and_cause(create_corpus, name, monkeypatch):
    monkeypatch.setattr(archives, "EXPANSION_ALLOWANCE_BYTES", 2_000_000)
    content, cause = INVALID_FILES[name]
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        create_corpus(content, name)


def generate_damaged_copies(content):
    """Yield (offset, copy), truncated at `offset` or with that byte changed. The trailer is sampled densely."""
    random_offsets = np.random.default_rng(0).integers(MAX_SIGNATURE_BYTES, len(content), size=12).tolist()
    for offset in [0, *random_offsets, *range(len(content) - 90, len(content), 7)]:
        yield offset, content[:offset]
        yield offset, content[:offset] + bytes([content[offset] ^ 0x55]) + content[offset + 1 :]


def read_damaged_file(create_corpus, content, name):
    """Return the token lists, or None after an error or a skipped member, whose message must name the file."""
    try:
        corpus = create_corpus(content, name)
    except UserError as error:
        message = str(error)
    else:
        reasons = [notice.arguments["reason"] for notice in corpus.notices if "reason" in notice.arguments]
        if not reasons:
            return get_token_lists(corpus)
        message = str(reasons[0])
    assert re.search(rf"{name}|1.docx|b.csv|c.png", message)
    return None


@pytest.mark.parametrize("name", ["a.xlsx", "a.docx", "a.zip", "a.csv.gz", "misnamed.txt"])
def test_damaged_archive_gives_the_original_tokens_or_an_error(create_corpus, name):
    expected = get_token_lists(create_corpus(PLAIN_TEXT))
    for offset, content in generate_damaged_copies(REVIEW_FILES[name]):
        assert read_damaged_file(create_corpus, content, name) in (None, expected), f"offset={offset}"


@pytest.mark.parametrize("name", ["titled.csv", "a.jsonl"])
def test_damaged_table_gives_the_preceding_rows_or_an_error(create_corpus, name):
    """These formats have no checksum, so the damaged row itself can be read wrongly."""
    expected = get_token_lists(create_corpus(PLAIN_TEXT))
    compared_sentence_count = 0
    for offset, content in generate_damaged_copies(REVIEW_FILES[name]):
        token_lists = read_damaged_file(create_corpus, content, name)
        if token_lists is not None:
            intact_row_count = max(content[:offset].count(b"2024-01-") - 1, 0)  # Each row has one date.
            assert token_lists[:intact_row_count] == expected[:intact_row_count], f"offset={offset}"
            compared_sentence_count += intact_row_count
    assert compared_sentence_count > len(expected)
