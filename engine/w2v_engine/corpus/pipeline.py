"""Segments, tokenizes and numbers a stream of text blocks into a corpus directory, in bounded memory."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.array_files import open_array_writer
from w2v_engine.corpus.chinese import RawChineseDetector
from w2v_engine.corpus.normalization import get_normalizer
from w2v_engine.corpus.numbering import build_vocabulary
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.segmenter import Segmenter, get_segmenter
from w2v_engine.corpus.tokenizer import Tokenizer
from w2v_engine.corpus.vocabulary import Vocabulary, unpack_words
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.progress import Progress
from w2v_engine.readers.token_lines import TOKEN_SEPARATOR

_SEGMENTER_THREAD_COUNT = min(os.process_cpu_count() or 1, 4)  # More threads would only contend for the GIL.
_TOKENIZING_FRACTION = 0.95  # of the progress range; numbering takes the rest


class TextBlock(NamedTuple):
    text: str
    encoded_text: bytes  # UTF-8
    is_raw: bool  # whether it contains Chinese that needs segmentation


def create_text_block(text: str, detector: RawChineseDetector) -> TextBlock:
    try:
        encoded_text = text.encode()
    except UnicodeEncodeError:  # JSON and Python strings can contain lone surrogates.
        encoded_text = text.encode(errors="ignore")
        text = encoded_text.decode()
    return TextBlock(text, encoded_text, detector.is_raw(encoded_text))


def split_reading_progress(progress: Progress) -> tuple[Progress, Progress]:
    """Return the Progress for tokenizing and the Progress for numbering."""

    def report_tokenizing(fraction: float) -> None:
        progress(_TOKENIZING_FRACTION * fraction)

    def report_numbering(fraction: float) -> None:
        progress(_TOKENIZING_FRACTION + (1 - _TOKENIZING_FRACTION) * fraction)

    return report_tokenizing, report_numbering


def tokenize_blocks(
    directory: Path, blocks: Iterable[TextBlock], options: ReadingOptions
) -> tuple[list[str], np.ndarray]:
    """Write the array files with spelling ids. Return the normalized word and the count of each spelling id."""
    tokenizer = Tokenizer(spaces_only=options.splits_at_spaces_only, splits_han=options.splits_han)
    with open_array_writer(directory) as writer, ThreadPoolExecutor(_SEGMENTER_THREAD_COUNT, "segmenter") as executor:
        for encoded_text, marked_text in _segment_blocks(blocks, get_segmenter(options), executor):
            stored_text = encoded_text.replace(TOKEN_SEPARATOR.encode(), b" ")
            writer.append_block(tokenizer.tokenize_block(marked_text), stored_text)
    return normalize_spellings(tokenizer, options), tokenizer.get_counts()


def normalize_spellings(tokenizer: Tokenizer, options: ReadingOptions) -> list[str]:
    """Return the vocabulary word for each spelling id of `tokenizer`."""
    normalizer = get_normalizer(options)
    words = unpack_words(tokenizer.get_packed_spellings(), normalizer.normalize_token)
    if not normalizer.aliases:
        return words
    return [normalizer.aliases.get(word, word) for word in words]


def number_tokens(
    directory: Path, name: str, words: list[str], counts: np.ndarray, options: ReadingOptions, progress: Progress
) -> tuple[Vocabulary, str]:
    """Call `build_vocabulary`, and raise a UserError if `options` drop every token."""
    vocabulary, fingerprint = build_vocabulary(directory, words, counts, options, progress)
    if vocabulary.token_count == 0:
        raise create_empty_corpus_error(name, Message("All of them are stop words or numbers that are dropped."))
    return vocabulary, fingerprint


def create_empty_corpus_error(name: str, reason: Message) -> UserError:
    return UserError("{name} holds no words. {reason}", name=name, reason=reason)


def _segment_blocks(
    blocks: Iterable[TextBlock], segmenter: Segmenter, executor: ThreadPoolExecutor
) -> Iterator[tuple[bytes, bytes]]:
    """Yield each block without and with marks, in order, while `executor` segments the next blocks."""
    pending_blocks: deque[tuple[bytes, Future[bytes] | None]] = deque()

    def pop_oldest_block() -> tuple[bytes, bytes]:
        encoded_text, future = pending_blocks.popleft()
        if future is None:
            return encoded_text, encoded_text
        return encoded_text, future.result()

    for block in blocks:
        future = None
        if segmenter.is_needed(block.is_raw):
            future = executor.submit(segmenter.mark_boundaries, block.text, block.is_raw)
        pending_blocks.append((block.encoded_text, future))
        if len(pending_blocks) > _SEGMENTER_THREAD_COUNT:
            yield pop_oldest_block()
    while pending_blocks:
        yield pop_oldest_block()
