"""Searches the original text of a corpus, independently of its tokenization."""

import re

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.normalization import get_normalizer, remove_han_spaces
from w2v_engine.progress import Progress, ignore_progress

_BLOCK_BYTES = 1 << 20
_MAX_BYTES_PER_CHARACTER = 5  # four of UTF-8 and an optional space


def search_sentences(
    corpus: Corpus, query_text: str, max_count: int, progress: Progress = ignore_progress
) -> list[int]:
    """Return the indices of the first sentences that contain `query_text`, ignoring ASCII case and spaces."""
    characters = "".join(get_normalizer(corpus.metadata.options).convert_script(query_text).split())
    if not characters:
        return list(range(min(max_count, corpus.sentence_count)))
    escaped_characters = [re.escape(character.encode(errors="replace").lower()) for character in characters]
    pattern = re.compile(b" ?".join(escaped_characters))
    overlap_bytes = _MAX_BYTES_PER_CHARACTER * len(characters)
    sentence_indices: dict[int, None] = {}  # an ordered set
    for start in range(0, int(corpus.text_offsets[-1]), _BLOCK_BYTES):
        progress(start / len(corpus.text))
        block = corpus.text[start : start + _BLOCK_BYTES + overlap_bytes].tobytes().lower()
        for match in pattern.finditer(block):
            sentence_index = int(np.searchsorted(corpus.text_offsets, start + match.start(), "right")) - 1
            sentence_indices[min(sentence_index, corpus.sentence_count - 1)] = None
            if len(sentence_indices) == max_count:
                return list(sentence_indices)
    return list(sentence_indices)


def find_original_spelling(corpus: Corpus, sentence_index: int, pieces: list[str]) -> str:
    """Return adjacent tokens, or parts of them, with the case and separators that they have in the sentence."""
    pattern = r"\W{0,3}?".join(re.escape(piece) for piece in pieces)
    match = re.search(pattern, corpus.get_sentence_text(sentence_index), re.IGNORECASE)
    return remove_han_spaces(match[0] if match else " ".join(pieces))
