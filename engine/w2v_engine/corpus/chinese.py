"""Distinguishes raw from segmented Chinese, and marks the word boundaries in raw Chinese."""

import contextlib
import functools
import logging
import threading
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from w2v_engine.app_directories import AppDirectory, create_private_directory, get_app_directory
from w2v_engine.corpus.characters import (
    BOUNDARY,
    BOUNDARY_MARK,
    HAN,
    LETTER,
    SPACE,
    get_character_classes,
    read_character,
)
from w2v_engine.corpus.code_points import decode_code_points, encode_code_points
from w2v_engine.corpus.options import ReadingOptions, SegmenterName, SplitMode
from w2v_engine.corpus.simplification import simplify_chinese
from w2v_engine.jit import compile_inline, compile_kernel
from w2v_engine.readers.token_lines import TOKEN_SEPARATOR

type UserDictionary = tuple[tuple[str, int | None], ...]

# A run is a maximal sequence of Han characters.
_MIN_RELIABLE_RUNS = 200
_MAX_SAMPLED_RUNS = 2000
# Words average about 1.7 characters; the clauses of verse or subtitles average 4 or more.
_MAX_MEAN_WORD_LENGTH = 3.0
_NEWLINE = ord("\n")
_TOKEN_SEPARATOR = ord(TOKEN_SEPARATOR)
_WORD_DELIMITERS = tuple(b"\n/|'\"")  # besides spaces, as in 我/来到/北京 and ['我', '来到']
_load_lock = threading.Lock()


class RawChineseDetector:
    """Decides, for consecutive blocks of one document, whether their Chinese needs segmentation."""

    def __init__(self, options: ReadingOptions) -> None:
        self._split_mode = options.split
        self._statistics = np.zeros(3, np.int64)  # as `_count_han_runs` returns them

    def is_raw(self, block: bytes) -> bool:
        if self._split_mode not in (SplitMode.AUTO, SplitMode.RAW) or block.isascii():
            return False
        statistics = _count_han_runs(np.frombuffer(block, np.uint8), get_character_classes(spaces_only=False))
        block_run_count = statistics[1]
        if block_run_count == 0:
            return False
        if block_run_count >= _MIN_RELIABLE_RUNS:
            self._statistics[:] = statistics
        else:  # A short block is classified together with the preceding text.
            self._statistics += statistics
        if self._split_mode is SplitMode.RAW:
            return True
        character_count, run_count, spaced_run_count = self._statistics
        return bool(character_count > _MAX_MEAN_WORD_LENGTH * run_count or 2 * spaced_run_count < run_count)


def segment_chinese(text: str, segmenter_name: SegmenterName, dictionary: UserDictionary = ()) -> bytes:
    """Return `text` as UTF-8, with BOUNDARY_MARK between its Chinese words. Any thread may call this.

    The segmenters know only Simplified Chinese, so Traditional text gets the boundaries of its conversion.
    """
    with _load_lock:
        segment = _load_segment_function(segmenter_name, dictionary)
    simplified_text = simplify_chinese(text)
    segmented_text = BOUNDARY_MARK.join(segment(simplified_text))
    if simplified_text != text:
        code_points = encode_code_points(segmented_text)
        code_points[np.flatnonzero(code_points != ord(BOUNDARY_MARK))] = encode_code_points(text)
        segmented_text = decode_code_points(code_points)
    marked_text = np.frombuffer(segmented_text.encode(), np.uint8)
    output = np.empty_like(marked_text)
    byte_count = _filter_boundary_marks(marked_text, get_character_classes(spaces_only=False), output)
    return output[:byte_count].tobytes()


@functools.lru_cache(maxsize=3)
def _load_segment_function(segmenter_name: SegmenterName, dictionary: UserDictionary) -> Callable[[str], list[str]]:
    """Each dictionary gets its own segmenter instance, so that its words affect no other corpus."""
    if segmenter_name is SegmenterName.RJIEBA:
        import rjieba

        backend: Any = rjieba.Jieba() if dictionary else rjieba
        segment: Callable[[str], list[str]] = backend.cut
    else:
        backend = _create_jieba_tokenizer()
        segment = backend.lcut
    deleted_words = set()
    for word, frequency in {simplify_chinese(word): frequency for word, frequency in dictionary}.items():
        if frequency != 0:
            backend.add_word(word, frequency, None)
        elif len(word) > 1:  # A single character must remain a possible token.
            deleted_words.add(word)
            if segmenter_name is SegmenterName.RJIEBA:
                backend.add_word(word, 0, None)
            elif word in backend.FREQ:  # jieba's add_word would record the deletion globally.
                backend.FREQ[word] = 0
    if deleted_words:
        return lambda text: _split_deleted_words(segment(text), deleted_words)
    return segment


def _split_deleted_words(words: list[str], deleted_words: set[str]) -> list[str]:
    """The model for unknown words can produce a deleted word again. Like jieba, split it into characters."""
    return [BOUNDARY_MARK.join(word) if word in deleted_words else word for word in words]


def _create_jieba_tokenizer() -> Any:
    with warnings.catch_warnings(action="ignore"):
        import jieba
    jieba.setLogLevel(logging.CRITICAL)
    cache_directory = get_app_directory(AppDirectory.CACHE)
    with contextlib.suppress(OSError):  # jieba works without its cache.
        create_private_directory(cache_directory)
    tokenizer = jieba.Tokenizer()
    tokenizer.tmp_dir = str(cache_directory)
    tokenizer.initialize()
    return tokenizer


@compile_inline
def _is_pretokenized(byte: int, was_pretokenized: bool) -> bool:
    return byte == _TOKEN_SEPARATOR or (was_pretokenized and byte != _NEWLINE)


@compile_kernel
def _count_han_runs(text: np.ndarray, classes: np.ndarray) -> tuple[int, int, int]:
    """Return the counts of Han characters, of their runs, and of the runs that follow a space or a delimiter.

    Pre-tokenized text is not counted.
    """
    character_count = 0
    run_count = 0
    spaced_run_count = 0
    offset = 0
    previous_class = SPACE
    is_after_space = True
    is_pretokenized = False
    while offset < len(text) and run_count < _MAX_SAMPLED_RUNS:
        character_class, next_offset = read_character(text, offset, classes)
        is_pretokenized = _is_pretokenized(text[offset], is_pretokenized)
        if character_class == HAN and not is_pretokenized:
            character_count += 1
            if previous_class != HAN:
                run_count += 1
            if is_after_space:
                spaced_run_count += 1
        previous_class = character_class
        is_after_space = character_class == SPACE or text[offset] in _WORD_DELIMITERS
        offset = next_offset
    return character_count, run_count, spaced_run_count


@compile_kernel
def _filter_boundary_marks(text: np.ndarray, classes: np.ndarray, output: np.ndarray) -> int:
    """Copy `text` to `output` without the boundary marks that touch no Han character. Return the byte count.

    jieba also splits café and don't, which the tokenizer must see intact. Pre-tokenized text keeps no marks.
    """
    offset = 0
    byte_count = 0
    previous_class = LETTER
    is_pretokenized = False
    while offset < len(text):
        character_class, next_offset = read_character(text, offset, classes)
        is_pretokenized = _is_pretokenized(text[offset], is_pretokenized)
        is_kept = character_class != BOUNDARY
        if not is_kept and not is_pretokenized:
            is_kept = previous_class == HAN or read_character(text, next_offset, classes)[0] == HAN
        if is_kept:
            for byte_offset in range(offset, next_offset):
                output[byte_count] = text[byte_offset]
                byte_count += 1
        previous_class = character_class
        offset = next_offset
    return byte_count
