"""A bounded sample of a corpus's raw Chinese, as arrays of characters and token boundaries."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from w2v_engine.corpus.characters import BOUNDARY_MARK, HAN_PATTERN, PROTECTION_MARK
from w2v_engine.corpus.chinese import RawChineseDetector
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.segmenter import get_segmenter
from w2v_engine.progress import Progress

SEPARATOR = " "  # replaces each run of punctuation and spaces
PLACEHOLDER = "…"  # replaces each run of digits and of letters that are not Han
MAX_SAMPLE_BYTES = 12 << 20  # about 4 million characters
_BLOCK_BYTES = 1 << 16
_MARKS = BOUNDARY_MARK + PROTECTION_MARK
_PUNCTUATION_RUN = re.compile(rf"(?:(?!{HAN_PATTERN})[^\w{_MARKS}])+")
_ALPHANUMERIC_RUN = re.compile(rf"(?:(?!{HAN_PATTERN})\w)+")
_TOKEN = re.compile(f"{HAN_PATTERN}+|{SEPARATOR}|{PLACEHOLDER}")


@dataclass(frozen=True, eq=False)
class SegmentedSample:
    """`text` starts and ends with SEPARATOR. Each SEPARATOR and each PLACEHOLDER is a token."""

    text: str
    code_points: np.ndarray  # uint32, one per character of `text`
    is_token_start: np.ndarray  # bool, one per character
    token_type_ids: np.ndarray  # int32, one per token: an index into `token_types`
    token_types: list[str]

    def get_tokens(self, start: int, stop: int) -> list[str]:
        """Return the tokens that overlap `text[start:stop]`."""
        while not self.is_token_start[start]:
            start -= 1
        tokens = []
        while start < stop:
            token_stop = start + 1
            while token_stop < len(self.text) and not self.is_token_start[token_stop]:
                token_stop += 1
            tokens.append(self.text[start:token_stop])
            start = token_stop
        return tokens


def find_raw_blocks(corpus: Corpus, progress: Progress) -> list[slice]:
    """Return the byte ranges of `corpus.text` that contain raw Chinese. Each consists of whole sentences."""
    offsets = corpus.text_offsets
    sentence_indices = np.searchsorted(offsets, np.arange(0, offsets[-1], _BLOCK_BYTES))
    edges = np.unique(np.append(offsets[sentence_indices], offsets[-1])).tolist()
    detector = RawChineseDetector(corpus.metadata.options)
    blocks = []
    for start, stop in pairwise(edges):
        progress(start / edges[-1])
        if detector.is_raw(corpus.text[start:stop].tobytes()):
            blocks.append(slice(start, stop))
    return blocks


def decode_blocks(corpus: Corpus, blocks: list[slice], progress: Progress) -> Iterator[str]:
    for index, block in enumerate(blocks):
        progress(index / len(blocks))
        yield corpus.text[block].tobytes().decode()


def segment_sample(corpus: Corpus, blocks: list[slice], progress: Progress) -> SegmentedSample:
    """Segment evenly spaced `blocks`, of about MAX_SAMPLE_BYTES at most, as the reader did."""
    byte_count = sum(block.stop - block.start for block in blocks)
    sample_count = math.ceil(len(blocks) * min(1, MAX_SAMPLE_BYTES / byte_count))
    sampled_blocks = [blocks[index * len(blocks) // sample_count] for index in range(sample_count)]
    segmenter = get_segmenter(corpus.metadata.options)
    type_ids = {SEPARATOR: 0}
    id_arrays = [np.zeros(1, np.int32)]
    texts = [SEPARATOR]
    for text in decode_blocks(corpus, sampled_blocks, progress):
        marked_text = segmenter.mark_boundaries(text, is_raw=True).decode()
        marked_text = _ALPHANUMERIC_RUN.sub(PLACEHOLDER, _PUNCTUATION_RUN.sub(SEPARATOR, marked_text))
        tokens = _TOKEN.findall(marked_text + SEPARATOR)
        id_arrays.append(np.array([type_ids.setdefault(token, len(type_ids)) for token in tokens], np.int32))
        texts.append("".join(tokens))
    sample_text = "".join(texts)
    token_type_ids = np.concatenate(id_arrays)
    token_lengths = np.array([len(token) for token in type_ids], np.int32)[token_type_ids]
    is_token_start = np.zeros(len(sample_text), bool)
    is_token_start[np.cumsum(token_lengths) - token_lengths] = True
    code_points = np.frombuffer(sample_text.encode("utf-32-le"), np.uint32)
    return SegmentedSample(sample_text, code_points, is_token_start, token_type_ids, list(type_ids))
