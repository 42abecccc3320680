"""Decodes the words of an imported vector file, and removes its unusable rows. Each repair appends a notice."""

from itertools import compress, islice

import numpy as np

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.readers.encoding import detect_encoding
from w2v_engine.word2vec.vectors import Vectors

_BATCH_WORDS = 5000  # One call on a whole vocabulary would hold the GIL and stall the GUI.
_ENCODING_SAMPLE_WORDS = 20_000
_LONG_WORD_BYTES = 40  # A longer word may have reached the length limit of word2vec.c.
_REPLACEMENT_CHARACTER = "\ufffd"


def decode_words(encoded_words: list[bytes], file_name: str, notices: list[Message]) -> list[str]:
    """Decode as UTF-8, or in the detected encoding if most non-ASCII words are invalid UTF-8.

    word2vec.c truncates long words in the middle of a character, so such words are no evidence of another encoding.
    """
    words = _decode_in_batches(encoded_words, "utf-8")
    invalid_indices = _find_invalid_words(words, encoded_words)
    if invalid_indices and _suggests_other_encoding(words, encoded_words, invalid_indices):
        sample = islice((word for word in encoded_words if not word.isascii()), _ENCODING_SAMPLE_WORDS)
        words = _decode_in_batches(encoded_words, detect_encoding(b" ".join(sample), file_name))
        invalid_indices = _find_invalid_words(words, encoded_words)
    for index in invalid_indices:
        words[index] = words[index].rstrip(_REPLACEMENT_CHARACTER) or words[index]
    if invalid_indices:
        notices.append(Message("Words with broken characters were repaired: {count:,}.", count=len(invalid_indices)))
    return words


def remove_unusable_rows(vectors: Vectors, notices: list[Message]) -> Vectors:
    """Remove non-finite rows, blank words and later duplicates of a word. Compacts the rows of `vectors` in place."""
    rows = vectors.padded_rows
    with np.errstate(all="ignore"):
        is_usable = np.isfinite(np.einsum("ij,ij->i", rows, rows))
    if not is_usable.all():
        count = int((~is_usable).sum())
        notices.append(Message("Rows with numbers that are not finite were left out: {count:,}.", count=count))
    if len(vectors.ids) < len(vectors) or "" in vectors:
        is_first_occurrence = _mark_first_occurrences(vectors.words)
        count = int((~is_first_occurrence).sum())
        notices.append(Message("Repeated or blank words were left out, and the first kept: {count:,}.", count=count))
        is_usable &= is_first_occurrence
    if is_usable.all():
        return vectors
    if not is_usable.any():
        raise UserError("None of the rows holds a usable vector. Open another copy of the file.")
    return Vectors(list(compress(vectors.words, is_usable)), _compact_rows(rows, is_usable), vectors.dim)


def _decode_in_batches(encoded_words: list[bytes], encoding: str) -> list[str]:
    words: list[str] = []
    for start in range(0, len(encoded_words), _BATCH_WORDS):
        batch = b"\n".join(encoded_words[start : start + _BATCH_WORDS])
        words += batch.decode(encoding, "replace").split("\n")
    return words


def _find_invalid_words(words: list[str], encoded_words: list[bytes]) -> list[int]:
    """Return the indices of the words into which decoding, not the file, put a replacement character."""
    return [
        index
        for index, word in enumerate(words)
        if _REPLACEMENT_CHARACTER in word and word.encode() != encoded_words[index]
    ]


def _suggests_other_encoding(words: list[str], encoded_words: list[bytes], invalid_indices: list[int]) -> bool:
    truncated_count = sum(_is_truncated(words[index], encoded_words[index]) for index in invalid_indices)
    valid_non_ascii_count = sum(not word.isascii() for word in words) - len(invalid_indices)
    return len(invalid_indices) - truncated_count > valid_non_ascii_count


def _is_truncated(invalid_word: str, encoded_word: bytes) -> bool:
    """Return whether only the last character is invalid, in a word that is long or has other non-ASCII characters."""
    prefix = invalid_word[:-1]
    if _REPLACEMENT_CHARACTER in prefix:
        return False
    return len(encoded_word) > _LONG_WORD_BYTES or not prefix.isascii()


def _mark_first_occurrences(words: list[str]) -> np.ndarray:
    """Return a boolean mask that is False for blank words and for repetitions of an earlier word."""
    is_first_occurrence = np.zeros(len(words), bool)
    seen_words = {""}
    for index, word in enumerate(words):
        if word not in seen_words:
            seen_words.add(word)
            is_first_occurrence[index] = True
    return is_first_occurrence


def _compact_rows(rows: np.ndarray, is_kept: np.ndarray) -> np.ndarray:
    """Move the kept rows to the front in batches, which avoids a second matrix, and return a view of them."""
    row_count = 0
    for start in range(0, len(rows), _BATCH_WORDS):
        batch = slice(start, start + _BATCH_WORDS)
        kept_rows = rows[batch][is_kept[batch]]
        rows[row_count : row_count + len(kept_rows)] = kept_rows
        row_count += len(kept_rows)
    return rows[:row_count]
