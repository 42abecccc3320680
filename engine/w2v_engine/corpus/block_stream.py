"""The text of files, directories and samples as one stream of cleaned blocks."""

import contextlib
import hashlib
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from w2v_engine.corpus.chinese import RawChineseDetector
from w2v_engine.corpus.cleaning import TextCleaner
from w2v_engine.corpus.document_collector import DocumentCollector, describe_file
from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.pipeline import TextBlock, create_text_block
from w2v_engine.corpus.samples import SAMPLE_PREFIX, Sample, find_sample
from w2v_engine.corpus.sources import SourceFile, hash_file
from w2v_engine.messages import Message
from w2v_engine.progress import Progress
from w2v_engine.readers.archives import PEEK_BYTES, translate_read_errors
from w2v_engine.readers.blocks import BLOCK_CHARACTERS
from w2v_engine.readers.documents import DocumentReader, TextDocument
from w2v_engine.readers.listing import InputFile, list_input_files
from w2v_engine.readers.table_reader import TableReader

_MIN_BLOCK_CHARACTERS = BLOCK_CHARACTERS // 2
_MAX_NOTICES = 5
_MAX_LISTED_NAMES = 5


class FileBlockStream:
    """Lists the sources on construction. The other attributes grow as blocks are read."""

    def __init__(
        self, inputs: tuple[str, ...], options: ReadingOptions, source_files: Sequence[SourceFile] | None = None
    ) -> None:
        self._options = options
        self._cleaner = TextCleaner(options)
        self._input_paths = [Path(source) for source in inputs]
        self.documents = DocumentCollector(options.where)
        self.tables = TableReader(
            column=options.column, is_verbatim=options.splits_at_spaces_only, select_texts=self.documents.select_texts
        )
        self._reader = DocumentReader(
            encoding=options.encoding,
            tables=self.tables,
            notices=self.tables.notices,
            skipped_names=self.tables.skipped_names,
            joins_wrapped_lines=options.rejoin,
            is_verbatim=options.splits_at_spaces_only,
        )
        self.sources: list[tuple[int, InputFile | Sample]] = []  # with the index of the input
        self.source_files: list[SourceFile] = []  # the sources that have been read to their end
        self._unsupported_names: list[str] = []
        for input_index, source in enumerate(inputs):
            if source.startswith(SAMPLE_PREFIX):
                self.sources.append((input_index, find_sample(source)))
                continue
            required_paths = None
            if source_files:
                # A single directory can replace several inputs that were moved into it.
                required_paths = [
                    file.path for file in source_files if len(inputs) == 1 or file.input_index == input_index
                ]
            files, unsupported_names = list_input_files(Path(source), required_paths)
            self.sources += [(input_index, file) for file in files]
            self._unsupported_names += unsupported_names

    @property
    def listing_notices(self) -> list[Message]:
        """Notices about files that are never opened. They are not part of a cache entry."""
        return _describe_skipped_files(self._unsupported_names)

    @property
    def notices(self) -> list[Message]:
        notices = _abbreviate_notices(self._reader.failures) + _abbreviate_notices(self._reader.notices)
        vector_files = self._reader.skipped_vector_files
        if vector_files:
            names = abbreviate_list(vector_files, _MAX_LISTED_NAMES)
            notices.append(Message("Skipped vector files ({count:,}): {names}", count=len(vector_files), names=names))
        return notices + _describe_skipped_files(self._reader.skipped_names)

    def iterate_blocks(self, progress: Progress) -> Iterator[TextBlock]:
        return _merge_short_blocks(self._iterate_document_blocks(progress))

    def _iterate_document_blocks(self, progress: Progress) -> Iterator[TextBlock]:
        sizes = [source.path.stat().st_size if isinstance(source, InputFile) else 1 for _, source in self.sources]
        total_size = sum(sizes) or 1
        completed_size = 0
        source_fraction = 0.0

        def report_source_progress(fraction: float) -> None:
            nonlocal source_fraction
            source_fraction = fraction
            progress((completed_size + fraction * size) / total_size)

        for (input_index, source), size in zip(self.sources, sizes, strict=True):
            source_fraction = 0.0
            if isinstance(source, InputFile):
                documents = self._read_file(source, size, input_index, report_source_progress)
            else:
                documents = self._read_sample(source, input_index, report_source_progress)
            for document in documents:
                self._start_file(source, input_index, document)
                for block in self._clean_blocks(document):
                    report_source_progress(source_fraction)  # Allows cancellation between two reads of the file.
                    yield block
                self.documents.finish_file()
            completed_size += size
        self.documents.check_conditions()

    def _start_file(self, source: InputFile | Sample, input_index: int, document: TextDocument) -> None:
        """The `directory` field omits the input's own name, unless that is all there is or tells inputs apart."""
        is_only_file = len(self.sources) == 1 and not document.is_in_archive
        directory_parts: list[str] = []  # `PurePath` operations would take longer than reading a small file.
        if isinstance(source, InputFile):
            is_only_file = is_only_file and not source.is_in_directory
            directory_parts = source.relative_path.split("/")
            if not (document.is_in_archive and source.is_in_directory):
                directory_parts.pop()
            if document.directory:
                directory_parts += document.directory.split("/")
            root = self._input_paths[input_index]
            if not source.is_in_directory and not document.is_in_archive:
                root = root.parent
            if root.name and (len(self._input_paths) > 1 or not directory_parts):
                directory_parts.insert(0, root.name)
        fields = describe_file([*directory_parts, document.name])
        self.documents.start_file(fields, is_only_file=is_only_file, has_text_suffix=document.has_text_suffix)

    def _clean_blocks(self, document: TextDocument) -> Iterator[TextBlock]:
        failure_count = len(self._reader.failures)
        first_text = next(document.blocks, "")
        if not self.documents.select_file(has_failed=not first_text and len(self._reader.failures) > failure_count):
            return
        detector = RawChineseDetector(self._options)
        for original_text in filter(None, chain([first_text], document.blocks)):
            text = self._cleaner.clean_text(original_text)
            if not self.documents.counts_lines and not text.endswith("\n"):
                text += "\n"  # Lets the blocks of small files be merged.
            block = create_text_block(text, detector)
            self.documents.add_block(block.encoded_text)
            yield block

    def _read_file(self, file: InputFile, size: int, input_index: int, progress: Progress) -> Iterator[TextDocument]:
        """A small file is read once, for both its text and its hash. A file that fails whole is not a source."""
        content = None
        if size < PEEK_BYTES:
            with contextlib.suppress(OSError):  # `iterate_documents` then reports the error.
                content = file.path.read_bytes()
        is_source = False

        def track_blocks(blocks: Iterator[str]) -> Iterator[str]:
            nonlocal is_source
            failure_count = len(self._reader.failures)
            for block in blocks:
                is_source = True
                yield block
            is_source = is_source or len(self._reader.failures) == failure_count

        for document in self._reader.iterate_documents(file.path, progress, file.is_in_directory, content):
            yield document._replace(blocks=track_blocks(document.blocks))
        if not is_source:
            return
        if content is None:
            with translate_read_errors(file.path.name):
                size, sha256 = hash_file(file.path, lambda: progress(1.0))
        else:
            size = len(content)
            sha256 = hashlib.sha256(content).hexdigest()
        self.source_files.append(SourceFile(file.relative_path, size, sha256, input_index))

    def _read_sample(self, sample: Sample, input_index: int, progress: Progress) -> Iterator[TextDocument]:
        def hash_blocks(blocks: Iterator[str]) -> Iterator[str]:
            digest = hashlib.sha256()
            size = 0
            for block in blocks:
                encoded_block = block.encode()
                digest.update(encoded_block)
                size += len(encoded_block)
                yield block
            self.source_files.append(SourceFile(SAMPLE_PREFIX + sample.name, size, digest.hexdigest(), input_index))

        document = sample.open_document(progress, self.documents.select_texts)
        yield TextDocument(document.name, hash_blocks(document.blocks))


def _merge_short_blocks(blocks: Iterator[TextBlock]) -> Iterator[TextBlock]:
    """Concatenate the blocks of small files, because segmenting and tokenizing have a fixed cost per block."""
    pending_blocks: list[TextBlock] = []
    pending_length = 0
    for block in blocks:
        if pending_blocks and block.is_raw != pending_blocks[0].is_raw:
            yield _concatenate_blocks(pending_blocks)
            pending_blocks = []
            pending_length = 0
        pending_blocks.append(block)
        pending_length += len(block.text)
        if pending_length >= _MIN_BLOCK_CHARACTERS or not block.text.endswith("\n"):  # Its end ends a sentence.
            yield _concatenate_blocks(pending_blocks)
            pending_blocks = []
            pending_length = 0
    if pending_blocks:
        yield _concatenate_blocks(pending_blocks)


def _concatenate_blocks(blocks: list[TextBlock]) -> TextBlock:
    if len(blocks) == 1:
        return blocks[0]
    text = "".join(block.text for block in blocks)
    return blocks[0]._replace(text=text, encoded_text=text.encode())


def _abbreviate_notices(notices: list[Message]) -> list[Message]:
    omitted_count = len(notices) - _MAX_NOTICES
    if omitted_count > 0:
        return [*notices[:_MAX_NOTICES], Message("There are {count:,} more notices like these.", count=omitted_count)]
    return list(notices)


def _describe_skipped_files(names: list[str]) -> list[Message]:
    if not names:
        return []
    notice = Message(
        "Left out as another kind of file or sheet ({count:,}): {names}",
        count=len(names),
        names=abbreviate_list(names, _MAX_LISTED_NAMES),
    )
    return [notice]
