"""Reads a file of any supported format as blocks of text."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.progress import Progress
from w2v_engine.readers.archives import (
    PEEK_BYTES,
    ArchiveMember,
    ExpansionError,
    check_size,
    iterate_members,
    translate_read_errors,
)
from w2v_engine.readers.blocks import iterate_lines, regroup_blocks
from w2v_engine.readers.boilerplate import (
    is_gutenberg_book,
    remove_front_matter,
    remove_gutenberg_boilerplate,
    remove_markdown_syntax,
)
from w2v_engine.readers.encoding import decode_member
from w2v_engine.readers.formats import (
    DOCUMENT_SUFFIXES,
    DocumentFormat,
    detect_binary_format,
    detect_text_format,
    is_exported_method,
    is_exported_pdf,
    is_exported_report,
)
from w2v_engine.readers.html_documents import MAX_HTML_MEGABYTES, extract_html_tables, extract_html_text
from w2v_engine.readers.hyphenation import resolve_hyphens
from w2v_engine.readers.markup import remove_markup
from w2v_engine.readers.packaged_documents import read_docx, read_epub
from w2v_engine.readers.pdf_documents import read_pdf
from w2v_engine.readers.rtf_documents import read_rtf
from w2v_engine.readers.subtitles import MAX_SUBTITLE_MEGABYTES, extract_subtitle_text
from w2v_engine.readers.table_reader import TableReader, is_tab_delimited
from w2v_engine.readers.tables import RawTable
from w2v_engine.readers.vector_detection import is_vector_file
from w2v_engine.readers.workbooks import read_sheets
from w2v_engine.readers.wrapping import detect_wrapping, join_wrapped_lines
from w2v_engine.readers.xml_documents import extract_xml_text

_SAMPLE_BLOCK_COUNT = 2
_TEXT_SUFFIXES = (".txt", ".text")


class TextDocument(NamedTuple):
    name: str
    blocks: Iterator[str]
    directory: str = ""  # POSIX, within its archive
    is_in_archive: bool = False
    has_text_suffix: bool = True  # whether its suffix is that of plain text, or unknown


@dataclass(kw_only=True)
class DocumentReader:
    """Reads files with fixed options, and accumulates notices about them."""

    encoding: str | None = None
    tables: TableReader = field(default_factory=TableReader)
    joins_wrapped_lines: bool = True
    is_verbatim: bool = False  # whether text files are read without detecting tables, wrapping or markup
    notices: list[Message] = field(default_factory=list)
    failures: list[Message] = field(default_factory=list)  # of files in a directory or archive
    skipped_names: list[str] = field(default_factory=list)  # of archive members and sheets
    skipped_vector_files: list[str] = field(default_factory=list)

    def iterate_documents(
        self, path: Path, progress: Progress, is_in_directory: bool = False, content: bytes | None = None
    ) -> Iterator[TextDocument]:
        """Yield one document per archive member. Consume its blocks before requesting the next.

        A file in a directory or archive that cannot be read adds to `failures`. Any other raises UserError.
        `content` is the whole file, if the caller has read it.
        """
        try:
            with translate_read_errors(path.name):
                for member in iterate_members(path, progress, self.record_failure, content):
                    if _is_skipped(member, is_in_directory):
                        self.skipped_names.append(member.name)
                    elif (is_in_directory or member.is_in_archive) and is_vector_file(member):
                        self.skipped_vector_files.append(member.name)
                    else:
                        yield TextDocument(
                            name=member.name,
                            blocks=self._read_member(member, is_in_directory),
                            directory=member.directory,
                            is_in_archive=member.is_in_archive,
                            has_text_suffix=member.suffix in _TEXT_SUFFIXES or member.suffix not in DOCUMENT_SUFFIXES,
                        )
        except UserError as error:
            if not is_in_directory:
                raise
            self.record_failure(error)

    def record_failure(self, error: UserError, *, is_partial: bool = False) -> None:
        if is_partial:
            notice = Message("Only the start of a file was read: {reason}", reason=error.message)
        else:
            notice = Message("A file was skipped: {reason}", reason=error.message)
        if not self.failures or str(self.failures[-1]) != str(notice):  # An archive's error recurs for each member.
            self.failures.append(notice)

    def _read_member(self, member: ArchiveMember, is_in_directory: bool) -> Iterator[str]:
        is_partial = False
        try:
            with translate_read_errors(member.name):
                for block in self._read_blocks(member):
                    is_partial = True
                    yield block
        except UserError as error:
            is_isolated = is_in_directory or (member.is_in_archive and not isinstance(error, ExpansionError))
            if not is_isolated:
                raise
            self.record_failure(error, is_partial=is_partial)

    def _read_blocks(self, member: ArchiveMember) -> Iterator[str]:
        name = member.name
        match detect_binary_format(member.stream.peek(PEEK_BYTES), member.suffix):
            case None:
                return self._read_text_file(member)
            case DocumentFormat.SPREADSHEET:
                return self.tables.read_sheets(name, read_sheets(member))
            case DocumentFormat.DOCX:
                return self._clean_prose(name, read_docx(member))
            case DocumentFormat.EPUB:
                return self._clean_prose(name, read_epub(member))
            case DocumentFormat.RTF:
                return self._clean_prose(name, [read_rtf(member)])
            case _:
                return self._clean_prose(name, self._join_pdf_lines(read_pdf(member, self.notices)))

    def _read_text_file(self, member: ArchiveMember) -> Iterator[str]:
        name = member.name
        pieces = decode_member(member, self.encoding, self.notices)
        sample = next(pieces, "").removeprefix("\ufeff")
        document_format = detect_text_format(sample, member.suffix, is_verbatim=self.is_verbatim)
        if document_format is DocumentFormat.MARKDOWN and not self.is_verbatim:
            sample = remove_front_matter(sample)
        pieces = chain([sample], pieces)
        match document_format:
            case DocumentFormat.TEXT | DocumentFormat.MARKDOWN:
                return self._read_plain_text(name, pieces, is_markdown=document_format is DocumentFormat.MARKDOWN)
            case DocumentFormat.JSON:
                return self.tables.read_json(iterate_lines(pieces), name)
            case DocumentFormat.DELIMITED:
                return self.tables.read_delimited(iterate_lines(pieces), name)
            case DocumentFormat.HTML_TABLE:
                tables = extract_html_tables(_join_limited(member, pieces, MAX_HTML_MEGABYTES), name)
                return self.tables.read_sheets(
                    name, [RawTable(str(number), rows) for number, rows in enumerate(tables, 1)]
                )
            case DocumentFormat.HTML:
                source = _join_limited(member, pieces, MAX_HTML_MEGABYTES)
                return self._clean_prose(name, [extract_html_text(source, name)])
            case DocumentFormat.XML:
                return self._clean_prose(name, extract_xml_text(pieces, name))
            case DocumentFormat.SUBTITLES:
                source = _join_limited(member, pieces, MAX_SUBTITLE_MEGABYTES)
                return self._clean_prose(name, [extract_subtitle_text(source, name)])
            case _:
                raise UserError(
                    "{name} is damaged, or is not a {suffix} file. Open another copy, or correct its suffix.",
                    name=name,
                    suffix=member.suffix,
                )

    def _read_plain_text(self, name: str, pieces: Iterator[str], *, is_markdown: bool) -> Iterator[str]:
        if self.is_verbatim:
            return regroup_blocks(pieces)
        sample, pieces = _peek_sample(pieces)
        if "\t" in sample and is_tab_delimited(sample, name):  # Excel's "Unicode text" format
            return self.tables.read_delimited(iterate_lines(pieces), name)
        blocks = regroup_blocks(pieces)
        if is_gutenberg_book(sample):
            sample, blocks = _peek_sample(self._remove_boilerplate(name, blocks))
        wrapping = detect_wrapping(sample) if self.joins_wrapped_lines else None
        if wrapping is not None:
            self.notices.append(Message("{name}: lines that were wrapped have been rejoined.", name=name))
            blocks = resolve_hyphens(regroup_blocks(join_wrapped_lines(blocks, wrapping)))
        if is_markdown:
            blocks = map(remove_markdown_syntax, blocks)
        return map(remove_markup, blocks)

    def _join_pdf_lines(self, text: str) -> Iterator[str]:
        blocks = regroup_blocks([text])
        sample, blocks = _peek_sample(blocks)
        wrapping = detect_wrapping(sample, is_typeset=True) if self.joins_wrapped_lines else None
        if wrapping is not None:
            blocks = regroup_blocks(join_wrapped_lines(blocks, wrapping))
        return resolve_hyphens(blocks)

    def _clean_prose(self, name: str, pieces: Iterable[str]) -> Iterator[str]:
        """Return the blocks of text that was extracted from a document format."""
        sample, blocks = _peek_sample(regroup_blocks(pieces))
        if self.is_verbatim:
            return blocks
        if is_gutenberg_book(sample):
            blocks = self._remove_boilerplate(name, blocks)
        return map(remove_markup, blocks)

    def _remove_boilerplate(self, name: str, blocks: Iterator[str]) -> Iterator[str]:
        self.notices.append(Message("{name}: Project Gutenberg's header and footer were skipped.", name=name))
        return regroup_blocks(remove_gutenberg_boilerplate(blocks))


def _is_skipped(member: ArchiveMember, is_in_directory: bool) -> bool:
    """Return whether `member` has an unknown suffix, or is a report or plot that was saved beside the corpus."""
    if member.is_in_archive and member.suffix not in (*DOCUMENT_SUFFIXES, ""):
        return True
    if not (is_in_directory or member.is_in_archive):
        return False
    head = member.stream.peek(PEEK_BYTES)
    return is_exported_report(head) or is_exported_method(head) or is_exported_pdf(head)


def _peek_sample(pieces: Iterator[str]) -> tuple[str, Iterator[str]]:
    """Return the start of the text, and an iterator over all of `pieces`."""
    first_pieces = list(islice(pieces, _SAMPLE_BLOCK_COUNT))
    return "".join(first_pieces), chain(first_pieces, pieces)


def _join_limited(member: ArchiveMember, pieces: Iterator[str], max_megabytes: int) -> str:
    """The size of a compressed member is unknown, so its characters are counted instead."""
    check_size(member.name, member.size or 0, max_megabytes)
    text = io.StringIO()
    for piece in pieces:
        text.write(piece)
        check_size(member.name, text.tell(), max_megabytes)
    return text.getvalue()
