import gzip

import pytest

from support.corpora import get_token_lists
from support.documents import CHINESE_TEXT
from w2v_engine.errors import UserError
from w2v_engine.readers.encoding import detect_encoding


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encoding_and_newline_do_not_change_the_tokens(create_corpus, encoding, newline):
    content = (CHINESE_TEXT * 3).replace("\n", newline).encode(encoding)
    assert get_token_lists(create_corpus(content)) == get_token_lists(create_corpus(CHINESE_TEXT * 3))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
        ("a.txt.gz", gzip.compress(CHINESE_TEXT.encode())[:-20], "cut short"),
        ("a.txt", b"plain words\n" * 100_000 + CHINESE_TEXT.encode("gb18030") * 100, "encoding"),
    ],
    ids=["binary", "truncated", "two encodings"],
)
def test_unreadable_file_error_names_the_file_and_cause(create_corpus, name, content, cause):
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        create_corpus(content, name)


def test_undecodable_byte_is_skipped_with_a_notice(create_corpus):
    corpus = create_corpus((CHINESE_TEXT * 50).encode() + b"\xff" + (CHINESE_TEXT * 50).encode())
    assert "1 undecodable" in str(corpus.notices[0])
    assert get_token_lists(corpus) == get_token_lists(create_corpus(CHINESE_TEXT * 100))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("孔明\n玄德\n云长\n", "gbk"),
        ("id,text\n1,好\n2,很好\n", "gbk"),
        ("手机的电池用了两年以后明显不耐用了。", "gbk"),
        ("手機的電池用了兩年以後明顯不耐用了。", "big5"),
        ("The bakery near the station opens before sunrise.\n" * 30 + "A naïve café", "cp1252"),
        ("The bread costs £5.", "cp1252"),
        ("The café doesn’t open.", "utf-8"),
    ],
)
def test_short_text_is_detected(text, encoding):
    content = text.encode(encoding)
    assert content.decode(detect_encoding(content, "a.txt")) == text


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_invalid_byte_after_the_first_16_characters_does_not_affect_detection(encoding):
    content = CHINESE_TEXT.encode(encoding)
    expected = detect_encoding(content, "a.txt")
    for index in range(64, len(content), 7):
        assert detect_encoding(content[:index] + b"\xff" + content[index:], "a.txt") == expected


def test_single_byte_encoding_is_named_in_a_notice(create_corpus):
    corpus = create_corpus("A naïve café sells bread.".encode("cp1252"))
    assert "read as cp1252" in str(corpus.notices[0])
