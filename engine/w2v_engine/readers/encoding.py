"""Detects text encodings, and decodes files."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.readers.archives import PEEK_BYTES, ArchiveMember, translate_read_errors
from w2v_engine.readers.blocks import BLOCK_CHARACTERS

ENCODINGS = ("utf-8", "gb18030", "big5", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251", "cp932", "cp949")
_MAX_SMALL_TEXT_MB = 64
_MAX_SMALL_TEXT_BYTES = _MAX_SMALL_TEXT_MB << 20
_REPLACEMENT_CHARACTER = "\ufffd"
_ERROR_HANDLER = "w2v-replace"
# A block is rejected if its undecodable characters exceed both limits.
_MAX_UNDECODABLE_FRACTION = 0.02
_MAX_UNDECODABLE_COUNT = 10
_DETECTABLE_ENCODINGS = (*ENCODINGS, "ascii", "utf-8-sig", "utf-32", "euc-jp", "cp874")
# These decode any bytes, so a wrong choice among them produces no undecodable characters.
_SINGLE_BYTE_ENCODINGS = ("cp1252", "cp1251", "cp874")
# chardet rejects an encoding at one invalid byte, so it examines only as much text as it needs to be certain.
_DETECTION_PREFIX = re.compile(rb"(?:[\0-\x7f]*+[\x80-\xff]){32}")


class EncodingError(UserError):
    """The detected encoding is wrong. The user can correct this with the `encoding` option."""


def detect_encoding(sample: bytes, name: str) -> str:
    """Return the name of a Python codec. Raises EncodingError if `sample` is binary data."""
    import chardet

    prefix = _DETECTION_PREFIX.match(sample)
    result = chardet.detect(
        sample,
        max_bytes=prefix.end() if prefix else PEEK_BYTES,
        include_encodings=_DETECTABLE_ENCODINGS,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    if result["encoding"] is None:
        raise EncodingError("{name} is not text. Choose its encoding, or save it as .txt.", name=name)
    return "utf-8" if result["encoding"] == "ascii" else result["encoding"]


def open_text(member: ArchiveMember, encoding: str | None = None) -> io.TextIOWrapper:
    """Undecodable bytes become U+FFFD. If `encoding` is None, it is detected from the first PEEK_BYTES."""
    encoding = encoding or detect_encoding(member.stream.peek(PEEK_BYTES), member.name)
    return io.TextIOWrapper(member.stream, encoding, errors=_ERROR_HANDLER)


def decode_member(member: ArchiveMember, encoding: str | None, notices: list[Message]) -> Iterator[str]:
    """Yield the text in pieces that may end in mid-line, and append a notice of its undecodable characters.

    Raises EncodingError if `encoding` is None and the detected encoding is evidently wrong.
    """
    stream = open_text(member, encoding)
    if encoding is None and stream.encoding in _SINGLE_BYTE_ENCODINGS:
        notices.append(
            Message(
                "{name} is read as {encoding}. If its words look wrong, choose its encoding.",
                name=member.name,
                encoding=stream.encoding,
            )
        )
    undecodable_count = 0
    line_number = 1  # of the first undecodable character, once there is one
    while text := stream.read(BLOCK_CHARACTERS):
        index = text.find(_REPLACEMENT_CHARACTER)
        if undecodable_count == 0:
            line_number += text.count("\n", 0, len(text) if index < 0 else index)
        if index >= 0:
            count = text.count(_REPLACEMENT_CHARACTER)
            undecodable_count += count
            if encoding is None and count > max(_MAX_UNDECODABLE_FRACTION * len(text), _MAX_UNDECODABLE_COUNT):
                raise EncodingError(
                    "Much of {name} is undecodable, first in line {line}. "
                    "Choose its encoding, or save all of it as UTF-8.",
                    name=member.name,
                    line=line_number,
                )
        yield text
    if undecodable_count > 0:
        notices.append(
            Message(
                "{name}: {count:,} undecodable character(s) skipped, the first in line {line}.",
                name=member.name,
                count=undecodable_count,
                line=line_number,
            )
        )


def read_small_text(path: Path) -> str:
    """Return the whole text of a word list or an evaluation set."""
    with translate_read_errors(path.name), path.open("rb") as file:
        content = file.read(_MAX_SMALL_TEXT_BYTES + 1)
        if len(content) > _MAX_SMALL_TEXT_BYTES:
            raise UserError(
                "{name} is over {maximum} MB, too long for a list.", name=path.name, maximum=_MAX_SMALL_TEXT_MB
            )
        encoding = detect_encoding(content, path.name)
        return io.TextIOWrapper(io.BytesIO(content), encoding, errors=_ERROR_HANDLER).read()


def _replace_undecodable(error: UnicodeError) -> tuple[str, int]:
    """Like `errors="replace"`, but decodes 0x80, which Windows writes for the euro sign in GBK."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    if error.encoding in ("gb18030", "gbk") and error.object[error.start] == 0x80:
        return "€", error.start + 1
    return _REPLACEMENT_CHARACTER, error.end


codecs.register_error(_ERROR_HANDLER, _replace_undecodable)
