"""Identifies the format of a file by its content, or else by its suffix."""

import re
from enum import StrEnum, auto


class DocumentFormat(StrEnum):
    TEXT = auto()
    MARKDOWN = auto()
    DELIMITED = auto()
    JSON = auto()
    SPREADSHEET = auto()
    HTML = auto()
    HTML_TABLE = auto()  # what many web applications export as .xls
    XML = auto()
    SUBTITLES = auto()
    DOCX = auto()
    EPUB = auto()
    PDF = auto()
    RTF = auto()


_SUFFIXES_BY_FORMAT = {
    DocumentFormat.TEXT: (".txt", ".text"),
    DocumentFormat.MARKDOWN: (".md", ".markdown"),
    DocumentFormat.DELIMITED: (".csv", ".tsv", ".tab"),
    DocumentFormat.JSON: (".jsonl", ".ndjson", ".json"),
    DocumentFormat.SPREADSHEET: (".xlsx", ".xlsm", ".xls", ".ods"),
    DocumentFormat.HTML: (".html", ".htm", ".xhtml"),
    DocumentFormat.XML: (".xml",),
    DocumentFormat.SUBTITLES: (".srt", ".vtt", ".ass", ".ssa"),
    DocumentFormat.DOCX: (".docx",),
    DocumentFormat.EPUB: (".epub",),
    DocumentFormat.PDF: (".pdf",),
    DocumentFormat.RTF: (".rtf",),
}
_FORMATS_BY_SUFFIX = {
    suffix: document_format for document_format, suffixes in _SUFFIXES_BY_FORMAT.items() for suffix in suffixes
}
DOCUMENT_SUFFIXES = tuple(_FORMATS_BY_SUFFIX)
_CONTAINER_FORMATS = (DocumentFormat.SPREADSHEET, DocumentFormat.DOCX, DocumentFormat.EPUB)
_CONTAINER_SIGNATURES = (
    b"PK",
    b"\xd0\xcf\x11\xe0",
    b"\x09\x00",
    b"\x09\x02",
    b"\x09\x04",
    b"\x09\x08",
)  # zip, OLE, BIFF
METHOD_MARKER = "<!-- Word2Vec Explorer method -->"
_PDF_CREATOR_SEARCH_BYTES = 4096
# Group names are DocumentFormat values.
_BINARY_SIGNATURE = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(?:(?P<pdf>%PDF-\d)|(?P<rtf>\{\\rtf))")
_TEXT_SIGNATURE = re.compile(
    r"""(?ix) \s*+ (?:
      (?P<html> (?:<\?xml[^<>]*>\s*)? (?:<!--[^<>]*>\s*)* <(?:!doctype\s+html|html|head|body|meta|table)[\s>] )
    | (?P<xml> <\?xml\s )
    | (?P<subtitles> WEBVTT\b | \[Script\ Info\] | \d+\s*\n\d+:\d\d:\d\d[,.]\d+\ *--> )
    | (?P<json> (?:\[\s*)? \{\s*"[^"\n]*"\s*: )
    )"""
)


def is_exported_method(head: bytes) -> bool:
    """Return whether the file that starts with `head` is a method that this program wrote, as Markdown or HTML."""
    return head.removeprefix(b"<!doctype html>").lstrip().startswith(METHOD_MARKER.encode())


def is_exported_report(head: bytes) -> bool:
    """Return whether the file that starts with `head` is an HTML report of this program."""
    return head.startswith(b"<!doctype html>") and b"</h1><p>Word2Vec Explorer" in re.sub(rb"\r?\n", b"", head)


def is_exported_pdf(head: bytes) -> bool:
    """Return whether the /Creator entry of the PDF that starts with `head` is this program."""
    return head.startswith(b"%PDF") and "Word2Vec Explorer".encode("utf-16-be") in head[:_PDF_CREATOR_SEARCH_BYTES]


def detect_binary_format(head: bytes, suffix: str) -> DocumentFormat | None:
    """Return None if the file that starts with `head` is to be decoded as text."""
    signature = _BINARY_SIGNATURE.match(head)
    if signature:
        return DocumentFormat(str(signature.lastgroup))
    suffix_format = _FORMATS_BY_SUFFIX.get(suffix)
    if suffix_format is DocumentFormat.PDF:
        return suffix_format
    if suffix_format in _CONTAINER_FORMATS and (not head or head.startswith(_CONTAINER_SIGNATURES)):
        return suffix_format
    return None


def detect_text_format(sample: str, suffix: str, *, is_verbatim: bool) -> DocumentFormat:
    """`sample` is the start of the decoded text. With `is_verbatim`, a plain text file is not inspected."""
    suffix_format = _FORMATS_BY_SUFFIX.get(suffix, DocumentFormat.TEXT)
    if suffix_format in (DocumentFormat.JSON, DocumentFormat.MARKDOWN, DocumentFormat.HTML):
        return suffix_format
    if is_verbatim and suffix_format is DocumentFormat.TEXT:
        return suffix_format
    signature = _TEXT_SIGNATURE.match(sample)
    content_format = DocumentFormat(str(signature.lastgroup)) if signature else None
    if suffix_format is DocumentFormat.DELIMITED:
        return DocumentFormat.HTML_TABLE if content_format is DocumentFormat.HTML else suffix_format
    if suffix_format is DocumentFormat.SPREADSHEET:
        if content_format is DocumentFormat.HTML or (content_format is None and "<table" in sample.lower()):
            return DocumentFormat.HTML_TABLE
        return content_format or DocumentFormat.DELIMITED
    if suffix_format is DocumentFormat.RTF:  # It lacks the RTF signature.
        return content_format or DocumentFormat.TEXT
    return content_format or suffix_format
