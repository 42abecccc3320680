"""The entry points that create a Corpus: from files and samples, from strings, or from token lists."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from w2v_engine.corpus import cache
from w2v_engine.corpus.block_stream import FileBlockStream
from w2v_engine.corpus.characters import remove_marks
from w2v_engine.corpus.chinese import RawChineseDetector
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.document_files import write_documents
from w2v_engine.corpus.document_filter import filter_texts
from w2v_engine.corpus.input_validation import (
    FieldSource,
    check_field_lengths,
    collect_fields,
    iterate_texts,
    iterate_token_lists,
)
from w2v_engine.corpus.memory_streams import TextBlockStream, TokenListEncoder
from w2v_engine.corpus.normalization import get_normalizer
from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.corpus.options import ReadingOptions, SplitMode
from w2v_engine.corpus.pipeline import (
    create_empty_corpus_error,
    normalize_spellings,
    number_tokens,
    split_reading_progress,
    tokenize_blocks,
)
from w2v_engine.corpus.samples import SAMPLE_PREFIX
from w2v_engine.corpus.segmentation_notices import create_segmentation_notices
from w2v_engine.corpus.segmenter import get_segmenter
from w2v_engine.corpus.sources import SourceFile
from w2v_engine.corpus.tokenizer import Tokenizer
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.progress import Progress, ignore_progress

_MAX_INPUTS_IN_NAME = 3
_TEXTS_NAME = "texts"
_TOKEN_LISTS_NAME = "token_lists"
_NO_TEXT_REASON = Message("It is empty, or all of its items are. A generator can be read only once.")


def read_corpus(
    *inputs: str | Path,
    options: ReadingOptions | None = None,
    progress: Progress = ignore_progress,
    max_blocks: int | None = None,
    source_files: Sequence[SourceFile] | None = None,
) -> Corpus:
    """Each input is a file, a directory or `sample:NAME`. `max_blocks` reads only the start, for a preview.

    If `source_files` is not empty, directories yield exactly those files, in that order. Their hashes are not
    compared here: `metadata.source_files` of the result describes the bytes that were read.
    """
    if not inputs:
        raise UserError("Name a file, a folder or a sample to read.")
    options = options or ReadingOptions()
    resolved_inputs = tuple(_resolve_input(source) for source in inputs)
    input_names = [Path(source).name.removeprefix(SAMPLE_PREFIX) for source in resolved_inputs]
    name = abbreviate_list(input_names, _MAX_INPUTS_IN_NAME)
    stream = FileBlockStream(resolved_inputs, options, source_files)
    entry = None if max_blocks else cache.get_entry_path(stream.sources, options)
    corpus = None
    if entry is not None:
        corpus = cache.load_verified_entry(entry, name, resolved_inputs, options, progress)
    if corpus is None:
        with cache.create_draft() as directory:
            _write_corpus(directory, name, stream, options, progress, max_blocks)
            if entry is not None:
                directory = cache.commit_draft(directory, entry, lambda _: progress(1.0))
            corpus = cache.load_corpus(directory, name, resolved_inputs, options)
    segmentation_notices = create_segmentation_notices(corpus.text, options)
    return replace(corpus, notices=(*segmentation_notices, *corpus.notices, *stream.listing_notices))


def read_texts(
    texts: Iterable[str | None],
    fields: FieldSource | None = None,
    options: ReadingOptions | None = None,
    progress: Progress = ignore_progress,
) -> Corpus:
    """Tokenize one string per document, in one pass over `texts`. None and NaN are empty documents.

    `fields` maps each name to one value per document, matched by position. The options that describe files
    (`encoding`, `column` and `rejoin`) have no effect.
    """
    options = options or ReadingOptions()
    tokenizing_progress, numbering_progress = split_reading_progress(progress)
    field_values = collect_fields(fields, texts)
    selected_texts = iterate_texts(texts, tokenizing_progress)
    if options.where:
        selected_texts, field_values = filter_texts(selected_texts, field_values, options.where)
    stream = TextBlockStream(selected_texts, options)
    with cache.create_draft() as directory:
        words, counts = tokenize_blocks(directory, stream.iterate_blocks(), options)
        corpus = _finish_in_memory_corpus(
            directory, _TEXTS_NAME, words, counts, stream.document_text_offsets, options, numbering_progress
        )
    corpus = replace(corpus, notices=tuple(create_segmentation_notices(corpus.text, options)))
    return _attach_fields(corpus, field_values)


def read_token_lists(
    token_lists: Iterable[Iterable[str] | None],
    fields: FieldSource | None = None,
    progress: Progress = ignore_progress,
) -> Corpus:
    """Take each list as one document and one sentence, with its tokens unchanged, in one pass over `token_lists`.

    Blank tokens are skipped, and a list of more than MAX_SENTENCE_TOKENS becomes several sentences. Both get a
    notice. `fields` is as for `read_texts`.
    """
    options = ReadingOptions(split=SplitMode.SPACES)  # Queries are then neither case-folded nor segmented.
    tokenizing_progress, numbering_progress = split_reading_progress(progress)
    field_values = collect_fields(fields, token_lists)
    encoder = TokenListEncoder()
    with cache.create_draft() as directory:
        words, counts = encoder.write_arrays(directory, iterate_token_lists(token_lists, tokenizing_progress))
        corpus = _finish_in_memory_corpus(
            directory, _TOKEN_LISTS_NAME, words, counts, encoder.document_text_offsets, options, numbering_progress
        )
    corpus = replace(corpus, notices=encoder.notices)
    return _attach_fields(corpus, field_values)


def tokenize_text(text: str, options: ReadingOptions) -> list[str]:
    """Return the tokens of a short text, as a corpus with `options` has them before phrases are joined."""
    normalizer = get_normalizer(options)
    text = normalizer.convert_script(remove_marks(text.encode(errors="replace").decode()))
    is_raw = RawChineseDetector(options).is_raw(text.encode())
    tokenizer = Tokenizer(spaces_only=options.splits_at_spaces_only, splits_han=options.splits_han)
    block = tokenizer.tokenize_block(get_segmenter(options).mark_boundaries(text, is_raw))
    words = normalize_spellings(tokenizer, options)
    tokens = [words[spelling_id] for spelling_id in block.spelling_ids]
    return [token for token in tokens if not normalizer.is_dropped(token)]


def _resolve_input(source: object) -> str:
    """Return an absolute path, or `sample:NAME` unchanged."""
    if not isinstance(source, str | os.PathLike):
        raise UserError(
            "An input must be a path or sample:NAME, not {type}. Use from_texts for a list or a column of strings, "
            "and from_tokens for lists of tokens. Pass several paths as separate arguments.",
            type=type(source).__name__,
        )
    path = os.fsdecode(source)
    if path.startswith(SAMPLE_PREFIX):
        return path
    return str(Path(path).absolute())


def _write_corpus(
    directory: Path,
    name: str,
    stream: FileBlockStream,
    options: ReadingOptions,
    progress: Progress,
    max_blocks: int | None,
) -> None:
    tokenizing_progress, numbering_progress = split_reading_progress(progress)
    blocks = islice(stream.iterate_blocks(tokenizing_progress), max_blocks)
    words, counts = tokenize_blocks(directory, blocks, options)
    if not counts.any():
        reasons = [*stream.notices, *stream.listing_notices, Message("Choose a file with some text in it.")]
        raise create_empty_corpus_error(name, reasons[0])
    vocabulary, fingerprint = number_tokens(directory, name, words, counts, options, numbering_progress)
    stream.documents.finish_file()  # `max_blocks` can stop within a file.
    field_sizes = write_documents(directory, stream.documents.get_text_offsets(), stream.documents.get_packed_fields())
    description = cache.CacheEntryDescription(
        vocabulary=vocabulary,
        fingerprint=fingerprint,
        notices=stream.notices,
        columns=list(stream.tables.word_columns),
        source_files=stream.source_files,
        text_columns=list(stream.tables.text_columns),
        first_rows=stream.tables.first_rows,
        field_sizes=field_sizes,
    )
    cache.write_description(directory, description)


def _finish_in_memory_corpus(
    directory: Path,
    name: str,
    words: list[str],
    counts: np.ndarray,
    document_text_offsets: Sequence[int],
    options: ReadingOptions,
    progress: Progress,
) -> Corpus:
    if not counts.any():
        raise create_empty_corpus_error(name, _NO_TEXT_REASON)
    vocabulary, fingerprint = number_tokens(directory, name, words, counts, options, progress)
    write_documents(directory, np.array(document_text_offsets, np.int64), {})
    cache.write_description(directory, cache.CacheEntryDescription(vocabulary, fingerprint))
    return cache.load_corpus(directory, name, inputs=(), options=options)


def _attach_fields(corpus: Corpus, fields: dict[str, tuple[object, ...]]) -> Corpus:
    check_field_lengths(fields, len(corpus.documents))
    return replace(corpus, documents=replace(corpus.documents, fields=fields))
