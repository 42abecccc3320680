"""Word and EPUB documents, which are zip files of XML parts."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree

from w2v_engine.errors import UserError
from w2v_engine.readers.archives import ArchiveMember, check_size, translate_parser_errors
from w2v_engine.readers.encoding import detect_encoding
from w2v_engine.readers.html_documents import MAX_HTML_MEGABYTES, extract_html_text

_WORD_TEXT_BY_TAG = {"p": "\n", "br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}
# Moved or deleted text, phonetic guides, and the second copy of a text box.
_WORD_HIDDEN_TAGS = ("moveFrom", "del", "rt", "Fallback")
_WORD_NOTE_RELATIONSHIPS = ("footnotes", "endnotes")
_PERCENT_ESCAPE = re.compile(rb"%([\dA-Fa-f]{2})")


def read_docx(member: ArchiveMember) -> Iterator[str]:
    """Yield the body, with its tables, text boxes and tracked insertions, and then the footnotes and endnotes."""
    with translate_parser_errors(member.name), zipfile.ZipFile(member.stream) as archive:
        main_part = _find_related_parts(archive, "", ("officeDocument",))[0]
        for part in [main_part, *_find_related_parts(archive, main_part, _WORD_NOTE_RELATIONSHIPS)]:
            with archive.open(part) as stream:
                yield from _read_word_part(stream)


def read_epub(member: ArchiveMember) -> Iterator[str]:
    """Yield the pages in reading order, without the table of contents."""
    with translate_parser_errors(member.name), zipfile.ZipFile(member.stream) as archive:
        encrypted_parts = _find_encrypted_parts(archive)
        for part in _find_spine_parts(archive):
            if part in encrypted_parts:
                raise UserError("{name} is encrypted (DRM). Open a copy without protection.", name=member.name)
            check_size(member.name, archive.getinfo(part).file_size, MAX_HTML_MEGABYTES)
            content = archive.read(part)
            yield extract_html_text(content.decode(detect_encoding(content, member.name), "replace"), member.name)


def _find_related_parts(archive: zipfile.ZipFile, source_part: str, relationship_types: tuple[str, ...]) -> list[str]:
    directory, name = posixpath.split(source_part)
    relationships_part = posixpath.join(directory, "_rels", name + ".rels")
    if source_part and relationships_part not in archive.NameToInfo:
        return []
    return [
        _resolve_part(source_part, relationship.attrib["Target"])
        for relationship in ElementTree.fromstring(archive.read(relationships_part))
        if posixpath.basename(relationship.attrib["Type"]) in relationship_types
    ]


def _read_word_part(stream: IO[bytes]) -> Iterator[str]:
    """Tags are matched by local name, because Strict Open XML has other namespaces."""
    hidden_depth = 0
    for event, element in ElementTree.iterparse(stream, ("start", "end")):
        namespace, _, tag = element.tag.rpartition("}")
        if tag in _WORD_HIDDEN_TAGS:
            hidden_depth += 1 if event == "start" else -1
        elif hidden_depth == 0 and "wordprocessingml" in namespace:
            if event == "start" and tag in _WORD_TEXT_BY_TAG:
                yield _WORD_TEXT_BY_TAG[tag]
            elif event == "end" and tag == "t":
                yield element.text or ""
        if event == "end":
            element.clear()


def _find_spine_parts(archive: zipfile.ZipFile) -> list[str]:
    container = ElementTree.fromstring(archive.read("META-INF/container.xml"))
    package_part = container.findall(".//{*}rootfile")[0].attrib["full-path"]
    package = ElementTree.fromstring(archive.read(package_part))
    items = {item.get("id"): item for item in package.iterfind(".//{*}item")}
    item_ids = dict.fromkeys(reference.get("idref") for reference in package.iterfind(".//{*}itemref"))
    return [
        _resolve_part(package_part, items[item_id].attrib["href"])
        for item_id in item_ids
        if "nav" not in items[item_id].get("properties", "").split()
    ]


def _find_encrypted_parts(archive: zipfile.ZipFile) -> set[str]:
    if "META-INF/encryption.xml" not in archive.NameToInfo:
        return set()
    root = ElementTree.fromstring(archive.read("META-INF/encryption.xml"))
    return {_resolve_part("", reference.attrib["URI"]) for reference in root.iterfind(".//{*}CipherReference")}


def _resolve_part(source_part: str, target: str) -> str:
    """Return the zip entry's name for `target`, a URL that is relative to `source_part`."""
    path = _PERCENT_ESCAPE.sub(lambda match: bytes([int(match[1], 16)]), target.encode()).decode()
    return posixpath.normpath(posixpath.join(posixpath.dirname(source_part), path)).lstrip("/")
