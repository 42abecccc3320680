"""Opens the members of gz, bz2, xz, zst, zip and tar files, which are recognized by content, not by suffix."""

import bz2
import contextlib
import functools
import gzip
import io
import lzma
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterator
from compression import zstd
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, Any, NamedTuple

from w2v_engine.errors import UserError, describe_os_error
from w2v_engine.progress import CancelledError, Progress, ignore_progress

PEEK_BYTES = 1 << 20  # how much of a member `stream.peek` returns
ARCHIVE_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zip", ".tar", ".tgz", ".tbz2", ".txz")
HIDDEN_PREFIXES = (".", "~$", "__MACOSX")  # dotfiles, Office lock files and macOS metadata
# The limit against decompression bombs. Text compresses about 5:1, and the XML in an Office file about 20:1.
EXPANSION_ALLOWANCE_BYTES = 64 << 20
MAX_EXPANSION_RATIO = 100
_MAX_NESTING_DEPTH = 4
_COMPRESSION_SIGNATURE = re.compile(
    rb"(?P<gz>\x1f\x8b)|(?P<bz2>BZh[1-9](?:1AY&SY|\x17rE8P))|(?P<xz>\xfd7zXZ\0)|(?P<zst>\x28\xb5\x2f\xfd)"
)
_DECOMPRESSORS: dict[str | None, Callable[..., Any]] = {
    "gz": gzip.open,
    "bz2": bz2.open,
    "xz": lzma.open,
    "zst": zstd.open,
}
_ZIP_SIGNATURES = (b"PK\3\4", b"PK\5\6")
_ZIP_ENCRYPTED_FLAG = 1
_TAR_SIGNATURES = (b"ustar\0", b"ustar  \0")
_TAR_SIGNATURE_OFFSET = 257
_MAX_IN_MEMORY_TAR_BYTES = 64 << 20
_DAMAGE_ERRORS = (
    EOFError,
    lzma.LZMAError,
    zstd.ZstdError,
    zlib.error,
    zipfile.BadZipFile,
    gzip.BadGzipFile,
    tarfile.TarError,
)
_WORD_PART = re.compile(r"word/[^/]+\.xml")
_SUFFIXES_BY_MEDIA_TYPE = {b"application/epub+zip": ".epub", b"application/vnd.oasis.opendocument.spreadsheet": ".ods"}
_MAX_MEDIA_TYPE_BYTES = 100

type ErrorHandler = Callable[[UserError], None]


class ArchiveMember(NamedTuple):
    name: str
    suffix: str  # lowercase, without a compression suffix
    stream: io.BufferedReader
    size: int | None = None  # in bytes, if known without reading
    is_in_archive: bool = False  # whether it is an entry of a zip or tar file
    directory: str = ""  # POSIX, of an entry within its archive
    check_cancelled: Callable[[], None] = lambda: None  # for a parser that works long without reading `stream`


class ExpansionError(UserError):
    """An archive exceeds the expansion limit, so none of its other members is read."""


def is_hidden(path: PurePath) -> bool:
    return any(part.startswith(HIDDEN_PREFIXES) for part in path.parts)


@contextlib.contextmanager
def translate_read_errors(name: str) -> Iterator[None]:
    """Convert I/O, decompression and decoding errors to a UserError that names the file."""
    try:
        yield
    except _DAMAGE_ERRORS as error:
        raise create_damage_error(name, error) from error
    except (OSError, UnicodeError, NotImplementedError) as error:
        raise UserError("{name} could not be read: {reason}.", name=name, reason=describe_os_error(error)) from error


@contextlib.contextmanager
def translate_parser_errors(name: str) -> Iterator[None]:
    """Report any exception as damage to the file, because parsers raise many types for invalid input."""
    try:
        yield
    except UserError, CancelledError, MemoryError:
        raise
    except Exception as error:
        raise create_damage_error(name, error) from error


def check_size(name: str, byte_count: int, max_megabytes: int) -> None:
    if byte_count > max_megabytes << 20:
        raise UserError(
            "{name} is over {limit} MB, the limit for its format. Split it, or save it as text.",
            name=name,
            limit=max_megabytes,
        )


def read_limited(member: ArchiveMember, max_megabytes: int) -> bytes:
    """Return the whole content. A member of known size is refused without being read."""
    check_size(member.name, member.size or 0, max_megabytes)
    content = member.stream.read((max_megabytes << 20) + 1)
    check_size(member.name, len(content), max_megabytes)
    return content


def create_damage_error(name: str, error: Exception) -> UserError:
    return UserError(
        "{name} is damaged or cut short ({reason}). Open another copy of it.", name=name, reason=str(error)
    )


def iterate_members(
    path: Path, progress: Progress = ignore_progress, on_error: ErrorHandler | None = None, content: bytes | None = None
) -> Generator[ArchiveMember]:
    """Yield the decompressed members of `path`, or the file itself if it is not an archive.

    A member stays open until the next is requested. Read it inside `translate_read_errors`; reading calls `progress`.
    An entry that cannot be opened is passed to `on_error` and skipped, or raises if that is None. `content` is the
    whole file, if the caller has read it.
    """
    name = path.name
    size = path.stat().st_size if content is None else len(content)
    extractor = _Extractor(name, size, progress, on_error)
    with path.open("rb", buffering=0) if content is None else io.BytesIO(content) as file:
        if content is None:
            stream = _wrap_stream(file, extractor.record_input_bytes)
        else:
            stream = io.BufferedReader(file, size + 1)
            extractor.record_input_bytes(size)
        member = ArchiveMember(name, path.suffix.lower(), stream, size, check_cancelled=extractor.report_progress)
        yield from extractor.extract_members(member, depth=0)


class _Extractor:
    """Extracts one file recursively, and limits the total expansion over all levels."""

    def __init__(self, name: str, size: int, progress: Progress, on_error: ErrorHandler | None) -> None:
        self._name = name
        self._file_bytes = max(size, 1)
        self._progress = progress
        self._on_error = on_error
        self._input_bytes = 0
        self._output_bytes = 0

    def record_input_bytes(self, byte_count: int) -> None:
        self._input_bytes = min(self._input_bytes + byte_count, self._file_bytes)
        self.report_progress()

    def extract_members(self, member: ArchiveMember, depth: int) -> Iterator[ArchiveMember]:
        if depth > _MAX_NESTING_DEPTH:
            raise self._create_expansion_error()
        head = member.stream.peek(PEEK_BYTES)
        compression = _COMPRESSION_SIGNATURE.match(head)
        if compression:
            yield from self._decompress_member(member, _DECOMPRESSORS[compression.lastgroup], depth)
        elif head.startswith(_ZIP_SIGNATURES):
            yield from self._extract_zip(member, depth)
        elif head.startswith(_TAR_SIGNATURES, _TAR_SIGNATURE_OFFSET):
            yield from self._extract_tar(member, depth)
        else:
            yield member

    def _decompress_member(
        self, member: ArchiveMember, open_compressed: Callable[..., Any], depth: int
    ) -> Iterator[ArchiveMember]:
        suffix = member.suffix
        if suffix in ARCHIVE_SUFFIXES:
            suffix = PurePosixPath(PurePosixPath(member.name).stem).suffix.lower()
        with open_compressed(member.stream) as decompressed:
            stream = _wrap_stream(decompressed, self._record_output_bytes)
            yield from self.extract_members(member._replace(suffix=suffix, stream=stream, size=None), depth + 1)

    def _extract_zip(self, member: ArchiveMember, depth: int) -> Iterator[ArchiveMember]:
        is_nested = depth > 0
        if is_nested:  # Seeking backward in a compressed stream would decompress it again from the start.
            buffer = io.BytesIO(member.stream.read())
            member = member._replace(stream=_wrap_stream(buffer, lambda _: self.report_progress()))
        with zipfile.ZipFile(member.stream) as archive:
            entries = sorted(archive.infolist(), key=lambda entry: entry.filename)
            declared_bytes = sum(entry.file_size for entry in entries)
            self._check_expansion(declared_bytes, self._file_bytes)
            document_suffix = _identify_package(archive, member.name)
            if document_suffix is not None:
                if is_nested:
                    self._output_bytes += declared_bytes
                member.stream.seek(0)
                yield member._replace(suffix=document_suffix)
                return
            for entry in entries:
                if not entry.is_dir():
                    open_entry = functools.partial(_open_zip_entry, archive, entry, member.name)
                    yield from self._extract_entry(entry.filename, entry.file_size, open_entry, depth)

    def _extract_tar(self, member: ArchiveMember, depth: int) -> Iterator[ArchiveMember]:
        """Entries are read in the order of their names, as in a zip file, which needs random access."""
        with tempfile.SpooledTemporaryFile(_MAX_IN_MEMORY_TAR_BYTES) as copy:
            source: IO[bytes] = member.stream
            if depth > 0:
                shutil.copyfileobj(member.stream, copy)
                copy.seek(0)
                source = copy
            with tarfile.open(fileobj=source, mode="r:") as archive:
                entries = sorted((entry for entry in archive if entry.isfile()), key=lambda entry: entry.name)
                self._check_expansion(sum(entry.size for entry in entries), self._file_bytes)
                for entry in entries:
                    open_entry = functools.partial(archive.extractfile, entry)
                    yield from self._extract_entry(entry.name, entry.size, open_entry, depth)

    def _extract_entry(
        self, entry_name: str, size: int, open_entry: Callable[[], Any], depth: int
    ) -> Iterator[ArchiveMember]:
        path = PurePosixPath(entry_name)
        if is_hidden(path):
            return
        try:
            with translate_read_errors(path.name), open_entry() as entry_file:
                stream = _wrap_stream(entry_file, self._record_output_bytes)
                child = ArchiveMember(
                    path.name,
                    path.suffix.lower(),
                    stream,
                    size,
                    is_in_archive=True,
                    directory="/".join(path.parts[:-1]),
                    check_cancelled=self.report_progress,
                )
                yield from self.extract_members(child, depth + 1)
        except UserError as error:
            if self._on_error is None or isinstance(error, ExpansionError):
                raise
            self._on_error(error)

    def report_progress(self) -> None:
        self._progress(self._input_bytes / self._file_bytes)

    def _record_output_bytes(self, byte_count: int) -> None:
        self._output_bytes += byte_count
        self.report_progress()
        self._check_expansion(self._output_bytes, self._input_bytes)

    def _check_expansion(self, output_bytes: int, input_bytes: int) -> None:
        if output_bytes > EXPANSION_ALLOWANCE_BYTES + MAX_EXPANSION_RATIO * input_bytes:
            raise self._create_expansion_error()

    def _create_expansion_error(self) -> ExpansionError:
        return ExpansionError(
            "{name} expands to over {ratio} times its size, which real text never does. "
            "If you trust it, unpack it yourself and open the result.",
            name=self._name,
            ratio=MAX_EXPANSION_RATIO,
        )


def _identify_package(archive: zipfile.ZipFile, name: str) -> str | None:
    """Return the suffix of the document format that `archive` has, or None if it is an ordinary archive."""
    parts = archive.NameToInfo
    is_open_xml = "[Content_Types].xml" in parts
    if "word/document.xml" in parts or (is_open_xml and any(map(_WORD_PART.fullmatch, parts))):
        return ".docx"
    if "xl/workbook.xml" in parts:
        return ".xlsx"
    if "mimetype" in parts:
        with _open_zip_entry(archive, parts["mimetype"], name) as file:
            media_type = file.read(_MAX_MEDIA_TYPE_BYTES).strip()
        if media_type in _SUFFIXES_BY_MEDIA_TYPE:
            return _SUFFIXES_BY_MEDIA_TYPE[media_type]
    if is_open_xml or "mimetype" in parts:
        raise UserError("{name} is a kind of document that cannot be read. Save it as text.", name=name)
    return None


def _open_zip_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, archive_name: str) -> IO[bytes]:
    if entry.flag_bits & _ZIP_ENCRYPTED_FLAG:
        raise UserError("{name} has a password. Unpack it, and open the folder.", name=archive_name)
    return archive.open(entry)


class _CountingReader(io.RawIOBase):
    """Reports the size of each read, so that progress and cancellation work inside any library that reads it."""

    def __init__(self, stream: IO[bytes], on_read: Callable[[int], None]) -> None:
        self._stream = stream
        self._on_read = on_read

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._stream.seek(offset, whence)

    def tell(self) -> int:
        return self._stream.tell()

    def readinto(self, buffer: Any) -> int:
        byte_count: int = self._stream.readinto(buffer)  # type: ignore[attr-defined]
        self._on_read(byte_count)
        return byte_count


def _wrap_stream(stream: IO[bytes], on_read: Callable[[int], None]) -> io.BufferedReader:
    return io.BufferedReader(_CountingReader(stream, on_read), PEEK_BYTES)
