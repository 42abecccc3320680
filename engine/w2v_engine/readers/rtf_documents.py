"""The text of RTF files."""

import re

from w2v_engine.readers.archives import ArchiveMember, read_limited, translate_parser_errors
from w2v_engine.readers.encoding import detect_encoding

_MAX_MEGABYTES = 32
_PICTURE_DATA = re.compile(r"(?<![\da-f])(?:[\da-f]{64,}+\s*+)++")  # striprtf would skip it one digit at a time
# The second byte of a GBK, Big5 or Shift JIS character may be written as plain ASCII.
_BYTE_PAIR = re.compile(r"\\'[89a-fA-F][\da-fA-F](?:\\'[\da-fA-F]{2}|\\[\\{}]|[@-\[\]-z|~])")


def read_rtf(member: ArchiveMember) -> str:
    from striprtf.striprtf import rtf_to_text

    content = read_limited(member, _MAX_MEGABYTES)
    if b"\\bin" in content:  # The length of binary data is declared, and must not change.
        source = content.decode("latin-1")
    else:
        source = _PICTURE_DATA.sub("", content.decode(detect_encoding(content, member.name), "replace"))
        source = _BYTE_PAIR.sub(_escape_second_byte, source)
    source = re.sub(r"\\(?:nest)?cell\b", r"\\par", source)
    with translate_parser_errors(member.name):
        text: str = rtf_to_text(source, errors="replace")
    return text.replace("\r", "\n") + "\n"


def _escape_second_byte(match: re.Match[str]) -> str:
    first_byte = match[0][:4]
    if match[0].startswith("\\'", len(first_byte)):
        return match[0]
    return f"{first_byte}\\'{ord(match[0][-1]):02x}"
