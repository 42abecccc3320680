"""Corpus directories on disk. A large corpus is kept as a cache entry and memory-mapped, so it reopens quickly."""

import contextlib
import functools
import hashlib
import importlib.metadata
import json
import os
import shutil
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

import w2v_engine
from w2v_engine.app_directories import AppDirectory, create_private_directory, get_app_directory
from w2v_engine.corpus.array_files import (
    ARRAY_DTYPES,
    SENTENCE_OFFSETS_FILE,
    TEXT_FILE,
    TEXT_OFFSETS_FILE,
    TOKEN_IDS_FILE,
    map_array,
    read_array,
)
from w2v_engine.corpus.checksums import verify_checksums, write_checksums
from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.corpus.document_files import load_documents
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.samples import Sample
from w2v_engine.corpus.sources import SourceFile
from w2v_engine.corpus.vocabulary import Vocabulary, pack_words, unpack_words
from w2v_engine.jit import hash_package_source
from w2v_engine.messages import Message
from w2v_engine.progress import Progress
from w2v_engine.readers.listing import InputFile

MIN_CACHED_TEXT_BYTES = 32 << 20  # A smaller text is read again in about a second.
_MAX_CACHE_BYTES = 10 << 30
_MAX_DRAFT_AGE_SECONDS = 86_400
_MAX_ENTRY_AGE_SECONDS = 30 * 86_400
_KEY_LENGTH = 32  # hexadecimal digits
_DRAFT_PREFIX = "draft-"
_DESCRIPTION_FILE = "description"
_WORDS_FILE = "words"
_COUNTS_FILE = "counts"
_ENTRY_FILES = (_DESCRIPTION_FILE, _WORDS_FILE, _COUNTS_FILE, *ARRAY_DTYPES)
# Distributions whose version can change the tokens of a file.
READER_LIBRARIES = (
    "ahocorasick-rs",
    "chardet",
    "jieba",
    "opencc",
    "pypdfium2",
    "pysubs2",
    "python-calamine",
    "regex",
    "rjieba",
    "selectolax",
    "striprtf",
)


@dataclass(frozen=True)
class CacheEntryDescription:
    """The results of reading a corpus, other than its arrays."""

    vocabulary: Vocabulary
    fingerprint: str
    notices: Sequence[Message] = ()
    columns: Sequence[str] = ()
    source_files: Sequence[SourceFile] = ()
    text_columns: Sequence[str] = ()
    first_rows: Mapping[str, list[str]] = field(default_factory=dict)
    field_sizes: Mapping[str, int] = field(default_factory=dict)  # in bytes


def get_cache_directory() -> Path:
    return get_app_directory(AppDirectory.CACHE) / "corpora"


def get_entry_path(sources: Sequence[tuple[int, InputFile | Sample]], options: ReadingOptions) -> Path | None:
    """Return the entry's path, or None if `sources` include a sample or there is no private cache directory.

    The path changes with the files, the options, the engine's code and the versions of the reader libraries.
    """
    file_states = []
    for input_index, source in sources:
        if isinstance(source, Sample):
            return None
        stat = source.path.stat()
        file_states.append((input_index, source, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    if not _prepare_cache_directory():
        return None
    key = repr((file_states, options, _describe_implementation()))
    return get_cache_directory() / hashlib.sha256(key.encode(errors="backslashreplace")).hexdigest()[:_KEY_LENGTH]


@contextlib.contextmanager
def create_draft() -> Iterator[Path]:
    """Yield a private directory to build a corpus in. It is removed on exit, unless `commit_draft` moved it."""
    parent = get_cache_directory() if _prepare_cache_directory() else None
    with tempfile.TemporaryDirectory(prefix=_DRAFT_PREFIX, dir=parent, ignore_cleanup_errors=True) as directory:
        if parent is not None:
            _evict_entries()
        yield Path(directory)


def write_description(draft: Path, description: CacheEntryDescription) -> None:
    (draft / _WORDS_FILE).write_bytes(pack_words(description.vocabulary.words))
    description.vocabulary.counts.tofile(draft / _COUNTS_FILE)
    record = {
        "fingerprint": description.fingerprint,
        "notices": [_encode_message(notice) for notice in description.notices],
        "columns": description.columns,
        "text_columns": description.text_columns,
        "first_rows": description.first_rows,
        "field_sizes": description.field_sizes,
        "source_files": [vars(source_file) for source_file in description.source_files],
    }
    # Unlike msgspec, json accepts the lone surrogates that an undecodable file name contains.
    (draft / _DESCRIPTION_FILE).write_text(json.dumps(record, default=_encode_message))


def commit_draft(draft: Path, entry: Path, progress: Progress) -> Path:
    """Move `draft` to `entry` if its text has at least MIN_CACHED_TEXT_BYTES. Return its current path."""
    if (draft / TEXT_FILE).stat().st_size >= MIN_CACHED_TEXT_BYTES:
        with contextlib.suppress(OSError):  # Another process created the entry first, or the cache was removed.
            write_checksums(draft, _ENTRY_FILES, progress)
            return draft.rename(entry)
    return draft


def load_verified_entry(
    entry: Path, name: str, inputs: tuple[str, ...], options: ReadingOptions, progress: Progress
) -> Corpus | None:
    """Return the cached corpus, or None if `entry` is absent or damaged. A damaged entry is removed."""
    if not entry.exists():
        return None
    with contextlib.suppress(OSError):  # A file is missing or unreadable.
        if verify_checksums(entry, _ENTRY_FILES, progress):
            return load_corpus(entry, name, inputs, options)
    _remove_entry(entry)
    return None


def load_corpus(directory: Path, name: str, inputs: tuple[str, ...], options: ReadingOptions) -> Corpus:
    """Memory-map a cache entry, or read a draft into memory, since a draft is about to be removed."""
    with contextlib.suppress(OSError):
        os.utime(directory)  # Eviction takes the modification time as the time of last use.
    record = json.loads((directory / _DESCRIPTION_FILE).read_text())
    words = unpack_words((directory / _WORDS_FILE).read_bytes())
    vocabulary = Vocabulary(words, np.fromfile(directory / _COUNTS_FILE, np.int64))
    source_files = tuple(SourceFile(**attributes) for attributes in record["source_files"])
    load_array = read_array if _is_draft(directory) else map_array
    return Corpus(
        metadata=CorpusMetadata(name, inputs, options, record["fingerprint"], vocabulary, source_files),
        token_ids=load_array(directory, TOKEN_IDS_FILE),
        sentence_offsets=load_array(directory, SENTENCE_OFFSETS_FILE),
        text=load_array(directory, TEXT_FILE),
        text_offsets=load_array(directory, TEXT_OFFSETS_FILE),
        notices=tuple(map(_decode_message, record["notices"])),
        columns=tuple(record["columns"]),
        text_columns=tuple(record["text_columns"]),
        first_rows=record["first_rows"],
        documents=load_documents(directory, record["field_sizes"], load_array),
    )


def _encode_message(message: Message) -> dict[str, object]:
    return {"template": message.template, "arguments": message.arguments}


def _decode_message(record: dict[str, Any]) -> Message:
    arguments = {
        name: _decode_message(value) if isinstance(value, dict) else value
        for name, value in record["arguments"].items()
    }
    return Message(record["template"], **arguments)


def _is_draft(directory: Path) -> bool:
    return directory.name.startswith(_DRAFT_PREFIX)


@functools.cache
def _describe_implementation() -> tuple[str, ...]:
    """The whole engine is hashed, so that no subpackage is named here. Python's version fixes the Unicode tables."""
    library_versions = [importlib.metadata.version(library) for library in READER_LIBRARIES]
    return (hash_package_source(Path(w2v_engine.__file__).parent), sys.version, *library_versions)


def _prepare_cache_directory() -> bool:
    """Return whether the cache directory now exists, private and writable."""
    directory = get_cache_directory()
    try:
        create_private_directory(directory.parent)
        create_private_directory(directory)
    except OSError:
        return False
    return os.access(directory, os.W_OK)


def _evict_entries() -> None:
    """Remove expired drafts and entries, and the least recently used entries beyond _MAX_CACHE_BYTES."""
    with contextlib.suppress(OSError):  # Another process may be evicting too.
        total_bytes = 0
        for directory in sorted(get_cache_directory().iterdir(), key=lambda path: -path.stat().st_mtime):
            age_seconds = time.time() - directory.stat().st_mtime
            if _is_draft(directory):
                is_stale = age_seconds > _MAX_DRAFT_AGE_SECONDS
            else:
                is_stale = age_seconds > _MAX_ENTRY_AGE_SECONDS or total_bytes > _MAX_CACHE_BYTES
                total_bytes += sum(path.stat().st_size for path in directory.iterdir())
            if is_stale:
                _remove_entry(directory)


def _remove_entry(entry: Path) -> None:
    """Rename `entry` before deleting it, so that an interrupted removal leaves no partial entry under its key."""
    with contextlib.suppress(OSError):  # Another process removed the entry or, on Windows, has it mapped.
        shutil.rmtree(entry.rename(entry.with_name(_DRAFT_PREFIX + uuid.uuid4().hex)))
