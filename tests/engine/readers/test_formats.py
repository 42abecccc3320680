import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.corpora import get_token_lists
from support.document_formats import encode_epub, encode_pdf, encode_tar
from support.documents import encode_zip, get_relative_paths, write_files
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.errors import UserError
from w2v_engine.readers import documents, pdf_documents, rtf_documents

CASES_DIRECTORY = Path(__file__).parents[2] / "data" / "cases"
# The notice that each case must have, if any.
NOTICES_BY_CASE = {
    "gbk_truncated_character.txt": "1 undecodable character(s) skipped, the first in line 10",
    "gbk_invalid_byte.txt": "1 undecodable character(s) skipped, the first in line 13",
    "gbk_euro_0x80.txt": None,
    "gbk_short_files": "02.txt: 1 undecodable",
    "cp1251_russian.txt": None,
    "cp949_korean.txt": None,
    "shift_jis_japanese.txt": None,
    "line_end_hyphenation.txt": "rejoined",
    "jsonl_without_suffix": "text",
    "wikiextractor_doc_tags.txt": None,
    "subtitles_srt.srt": None,
    "subtitles_webvtt.vtt": None,
    "subtitles_ass.ass": None,
    "rtf_document.rtf": None,
    "html_document.html": None,
    "html_table_with_xls_suffix.xls": None,
    "xml_document.xml": None,
    "html_entities.csv": None,
    "urls_and_mentions.txt": None,
    "markdown_front_matter.md": None,
    "gutenberg_boilerplate.txt": "Project Gutenberg",
    "tar_gz_archive.tar.gz": None,
    "docx_document2_part.docx": None,
    "docx_tracked_move.docx": None,
    "docx_ruby_pinyin.docx": None,
    "docx_footnotes.docx": None,
}
ENTITY_DEFINITIONS = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(12))
ENTITY_BOMB = f'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "ha">{ENTITY_DEFINITIONS}]><a>one &e12; two</a>'
WORD_RELATIONSHIPS = (
    '<Relationships><Relationship Type="a/officeDocument" Target="/word/document.xml"/></Relationships>'
)
# File name: (content, equivalent plain text)
DOCUMENTS = {
    "a.html": (
        "<title>Tab</title><nav>Menu</nav><h1>Head</h1>un<b>us</b>ual\nline<br>next<pre>one\ntwo</pre>"
        "<ul><li>a<li>b</ul><p>图书\n馆<ruby>里<rt>lǐ</rt></ruby><table><tr><td>c<td>d</table>",
        "Head\nunusual line\nnext\none\ntwo\na\nb\n图书馆里\nc\nd",
    ),
    "html.txt": ("<!DOCTYPE html><style>p {color: red}</style><p>one\ntwo", "one two"),
    "records.xml": (
        "<doc><id>a-17</id><date>2024-01-02</date><url>http://example.org/a</url><title>Tea & cake</title>"
        "<body><![CDATA[<p>one &amp; two</p>]]></body></doc>\n<doc><script/><text>three</text></doc>",
        "Tea & cake\none & two\nthree",
    ),
    "tei.xml": (
        "<TEI><teiHeader><title>Header</title></teiHeader><p><name>Ann</name> met\n <name>Bob</name> in <num>1990</num>"
        "</p><s><w>The</w><w>3</w><w>dogs</w></s><lg><l>one</l><l>two</l></lg></TEI>",
        "Ann met Bob in 1990\nThe 3 dogs\none\ntwo",
    ),
    "unbalanced.xml": ("<a><rt><b>hidden</rt></c>one</a></a><a>two</a>", "one\ntwo"),
    "pairs.xml": ("<pair><q>why</q><a>because</a></pair>", "why\nbecause"),
    "entities.xml": (ENTITY_BOMB, "one two"),
    "a.epub": (encode_epub(["<p>one</p><p>two</p>", "<p>图书馆</p>"]), "one\ntwo\n图书馆"),
    "a.vtt": (
        "WEBVTT\n\nNOTE first\n\nintro\n00:00.000 --> 00:02.500\n<v Ann>one &amp;\ntwo\n\nNOTE second\n\n"
        "outro\n00:03.000 --> 00:04.500\n- three\n- four\n",
        "one & two\nthree\nfour",
    ),
    "scrolling.vtt": (
        "WEBVTT\n\n00:00.000 --> 00:01.000\none<00:00:00.500><c> two</c>\n\n00:01.000 --> 00:02.000\none two\nthree\n",
        "one two\nthree",
    ),
    "srt.txt": ('1\n00:00:00,000 --> 00:00:02,500\n{\\an8}<font color="red">a < b</font> c\n', "a b c"),
    "rtf.doc": (
        r"{\rtf1\ansi\ansicpg936 {\pict "
        + "0f" * 99
        + r"}\'95\'f8\'be\'ed\'b5\'c4\'d4\'92\'c9n\par one\cell two\cell}",
        "書卷的話蒼\none\ntwo",
    ),
    "unescaped.rtf": (r"{\rtf1\ansi café 图书馆}", "café 图书馆"),
    "toml.md": ('+++\ntitle = "x"\n+++\nSee [this](a/b.html "Tip").\n```python\ncode\n```', "See this.\ncode"),
    "rules.md": ("---\nOne line\n---\nTwo", "One line\nTwo"),
    "books.txt": (
        "Head\n*** START OF THIS PROJECT GUTENBERG EBOOK A\nTITLE ***\nbook\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK ***\nx\n" * 2,
        "book\nbook",
    ),
    "a.tgz": (
        encode_tar({"./b.txt": b"two", "./._a.txt": b"x", "./a.txt.gz": gzip.compress(b"one")}, "gz"),
        "one\ntwo",
    ),
}
# File name: (content, part of the error message)
REFUSED_FILES = {
    "scanned.pdf": (encode_pdf([[], []]), "OCR"),
    "locked.pdf": (encode_pdf([["text"]], is_encrypted=True), "encrypted"),
    "locked.epub": (
        encode_epub(["x"], {"META-INF/encryption.xml": '<a><CipherReference URI="book/text/page%201.xhtml"/></a>'}),
        "DRM",
    ),
    "deep.html": ("<div>" * 200_000, "nests"),
    "entities.docx": (
        encode_zip({"_rels/.rels": WORD_RELATIONSHIPS, "word/document.xml": ENTITY_BOMB}),
        "amplification",
    ),
    "cut.tar": (encode_tar({"a.txt": b"word " * 1000})[:2000], "cut short"),
}


@pytest.mark.parametrize("name", NOTICES_BY_CASE)
def test_case_gives_the_expected_tokens_and_notice(name):
    corpus = read_corpus(CASES_DIRECTORY / name)
    expected = read_corpus(CASES_DIRECTORY / f"{name.split('.')[0]}.expected.txt")
    assert get_token_lists(corpus) == get_token_lists(expected)
    if NOTICES_BY_CASE[name] is not None:
        assert any(NOTICES_BY_CASE[name] in str(notice) for notice in corpus.notices)


def test_mixed_encodings_error_names_the_first_undecodable_line():
    with pytest.raises(UserError, match="line 17"):
        read_corpus(CASES_DIRECTORY / "mixed_utf8_gbk_lines.txt")


def test_strict_open_xml_document_is_read():
    expected = get_token_lists(read_corpus(CASES_DIRECTORY / "html_document.expected.txt"))
    assert get_token_lists(read_corpus(CASES_DIRECTORY / "docx_strict_ooxml.docx")) == expected


@pytest.mark.parametrize("name", DOCUMENTS)
def test_document_equals_its_plain_text(create_corpus, name):
    content, expected = DOCUMENTS[name]
    assert get_token_lists(create_corpus(content, name)) == get_token_lists(create_corpus(expected))


@pytest.mark.parametrize("name", REFUSED_FILES)
def test_refusal_names_the_file_and_cause(create_corpus, name):
    content, cause = REFUSED_FILES[name]
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        create_corpus(content, name)


def test_external_entity_is_not_read(create_corpus, tmp_path):
    write_files(tmp_path, {"other.txt": b"included"})
    content = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{(tmp_path / "other.txt").as_uri()}">]><a>one &e; two</a>'
    assert get_token_lists(create_corpus(content, "a.xml")) == [["one", "two"]]


@pytest.mark.parametrize(
    ("name", "start"), [("a.html", b"<p>"), ("a.srt", b"1"), ("a.rtf", b"{\\rtf1 "), ("a.pdf", b"%PDF-1.4")]
)
@pytest.mark.parametrize("compress", [bytes, gzip.compress])
def test_file_over_the_limit_of_its_format_is_refused(create_corpus, monkeypatch, name, start, compress):
    monkeypatch.setattr(documents, "MAX_HTML_MEGABYTES", 1)
    monkeypatch.setattr(documents, "MAX_SUBTITLE_MEGABYTES", 1)
    monkeypatch.setattr(rtf_documents, "_MAX_MEGABYTES", 1)
    monkeypatch.setattr(pdf_documents, "_MAX_MEGABYTES", 1)
    with pytest.raises(UserError, match="over 1 MB"):
        create_corpus(compress(start + b" " * (1 << 20)), name)


def test_pdf_is_joined_across_lines_and_pages_without_running_heads(tmp_path):
    lines = (CASES_DIRECTORY / "line_end_hyphenation.txt").read_text().splitlines()
    pages = [["Council minutes", *lines[start : start + 3], f"- {start} -"] for start in range(0, len(lines), 3)]
    write_files(tmp_path, {"a.pdf": encode_pdf([*pages, []])})
    expected = get_token_lists(read_corpus(CASES_DIRECTORY / "line_end_hyphenation.expected.txt"))
    with ThreadPoolExecutor(4) as executor:
        corpora = list(executor.map(read_corpus, [tmp_path / "a.pdf"] * 8))
    assert [get_token_lists(corpus) for corpus in corpora] == [expected] * 8
    assert "1 of 5 pages have no text" in str(corpora[0].notices[0])


@pytest.mark.parametrize("encode", [None, encode_zip, encode_tar])
def test_bad_files_cost_only_themselves(tmp_path, encode):
    bad_files = {
        "b.pdf": encode_pdf([[]]),
        "c.txt": bytes(range(256)),
        "d.txt.gz": gzip.compress(b"lost words")[:-9],
        "e.zip": encode_zip({"x.txt": "lost"})[:-9],
    }
    contents = {"a.txt": b"one", **bad_files, "wiki_00": json.dumps({"text": "two words"}).encode()}
    if encode is not None:
        contents = {"all.zip": encode(contents)}
    corpus = read_corpus(write_files(tmp_path, contents))
    assert get_token_lists(corpus) == [["one"], ["two", "words"]]
    assert [str(notice).split()[4] for notice in corpus.notices[:4]] == list(bad_files)
    assert not set(get_relative_paths(corpus)) & set(bad_files)


def test_pdf_lines_are_joined_although_some_are_twice_as_long(create_corpus):
    line = "the bakery near the station opens before sunrise and"
    lines = [line, line, f"{line} {line}"] * 3
    assert get_token_lists(create_corpus(encode_pdf([[*lines, "Closes."]]), "a.pdf")) == [
        line.split() * 12 + ["closes"]
    ]


def test_exported_report_and_plot_are_not_part_of_a_directory(tmp_path):
    creator = b"%PDF-1.4\n%" + "Word2Vec Explorer".encode("utf-16-be") + b"\n"
    contents = {
        "a.txt": b"one",
        "plot.pdf": encode_pdf([["label"]]).replace(b"%PDF-1.4\n", creator),
        "report.html": b"<!doctype html><h1>Report</h1><p>Word2Vec Explorer</p>",
    }
    corpus = read_corpus(write_files(tmp_path, contents))
    assert get_token_lists(corpus) == [["one"]]
    assert "plot.pdf, report.html" in str(corpus.notices[0])


def test_small_files_keep_their_own_segmentation_and_sentence_ends(tmp_path):
    contents = {"1.txt": "one", "2.txt": "two", "3.txt": "今天 下午 打 篮球", "4.txt": "我今天下午打篮球"}
    write_files(tmp_path, {name: text.encode() for name, text in contents.items()})
    expected = [tokens for name in contents for tokens in get_token_lists(read_corpus(tmp_path / name))]
    assert get_token_lists(read_corpus(tmp_path)) == expected
