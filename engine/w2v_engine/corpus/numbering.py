"""Builds the vocabulary, and rewrites the spelling ids in a corpus directory as word ids."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from w2v_engine.corpus.array_files import SENTENCE_OFFSETS_FILE, TEXT_OFFSETS_FILE, TOKEN_IDS_FILE, read_array
from w2v_engine.corpus.normalization import get_normalizer
from w2v_engine.corpus.options import DigitMode, ReadingOptions
from w2v_engine.corpus.phrases import (
    MAX_SAMPLED_TOKENS,
    NO_PHRASES,
    PhraseTable,
    encode_bigrams,
    find_phrases,
    join_phrases,
)
from w2v_engine.corpus.vocabulary import Vocabulary, argsort_words, pack_words
from w2v_engine.progress import Progress, split_progress

_BATCH_SENTENCES = 4096
_BATCH_BYTES = 1 << 20
_TOKEN_ID_BYTES = 4


def build_vocabulary(
    directory: Path, words: list[str], counts: np.ndarray, options: ReadingOptions, progress: Progress
) -> tuple[Vocabulary, str]:
    """Return the vocabulary and the corpus fingerprint.

    `words` and `counts` are indexed by spelling id. Several spellings can have the same word.
    """
    vocabulary, word_ids = _rank_words(words, counts)
    if options.phrases or options.stop_words or options.digits is DigitMode.DROP:
        _remap_token_ids(directory, word_ids, split_progress(progress, 0, 3))
        words, counts = _join_phrases_and_drop_words(directory, vocabulary, options, split_progress(progress, 1, 3))
        vocabulary, word_ids = _rank_words(words, counts)
        progress = split_progress(progress, 2, 3)
    with (directory / SENTENCE_OFFSETS_FILE).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(pack_words(vocabulary.words))
    digest.update(_remap_token_ids(directory, word_ids, progress))
    return vocabulary, digest.hexdigest()


def _rank_words(words: list[str], counts: np.ndarray) -> tuple[Vocabulary, np.ndarray]:
    """Merge duplicates. Return the vocabulary of the words that occur, and the word id of each of `words`."""
    index_by_word: dict[str, int] = {}
    indices = np.fromiter((index_by_word.setdefault(word, len(index_by_word)) for word in words), int, len(words))
    distinct_words = list(index_by_word)
    total_counts = np.bincount(indices, counts).astype(np.int64)
    order = argsort_words(distinct_words, total_counts)
    ranks = np.empty(len(order), np.int32)
    ranks[order] = np.arange(len(order))
    order = order[: np.count_nonzero(total_counts)]
    vocabulary = Vocabulary([distinct_words[index] for index in order], total_counts[order])
    return vocabulary, ranks[indices]


def _remap_token_ids(directory: Path, new_ids: np.ndarray, progress: Progress) -> bytes:
    """Replace each id `i` in the file by `new_ids[i]`, in place. Return the SHA-256 of the result."""
    path = directory / TOKEN_IDS_FILE
    byte_count = path.stat().st_size
    digest = hashlib.sha256()
    with path.open("r+b") as file:
        while batch := file.read(_BATCH_BYTES):
            token_ids = new_ids.take(np.frombuffer(batch, np.int32))
            file.seek(-len(batch), os.SEEK_CUR)
            file.write(token_ids.data)
            digest.update(token_ids.data)
            progress(file.tell() / byte_count)
    return digest.digest()


def _read_sentence_batches(
    directory: Path, sentence_offsets: np.ndarray, stride: int = 1
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield the token ids of every `stride`-th batch of sentences, and the sentence offsets within them."""
    for first_sentence in range(0, len(sentence_offsets) - 1, _BATCH_SENTENCES * stride):
        offsets = sentence_offsets[first_sentence : first_sentence + _BATCH_SENTENCES + 1]
        token_count = offsets[-1] - offsets[0]
        token_ids = np.fromfile(directory / TOKEN_IDS_FILE, np.int32, token_count, offset=_TOKEN_ID_BYTES * offsets[0])
        yield token_ids, offsets - offsets[0]


def _find_phrases_in_sample(directory: Path, sentence_offsets: np.ndarray, vocabulary: Vocabulary) -> PhraseTable:
    stride = vocabulary.token_count // MAX_SAMPLED_TOKENS + 1
    batches = _read_sentence_batches(directory, sentence_offsets, stride)
    bigrams = np.concatenate([encode_bigrams(token_ids, offsets) for token_ids, offsets in batches])
    return find_phrases(bigrams, vocabulary)


def _join_phrases_and_drop_words(
    directory: Path, vocabulary: Vocabulary, options: ReadingOptions, progress: Progress
) -> tuple[list[str], np.ndarray]:
    """Rewrite the files in place. Return the word and the count of each id that they then contain."""
    sentence_offsets = read_array(directory, SENTENCE_OFFSETS_FILE)
    phrases = NO_PHRASES
    if options.phrases:
        phrases = _find_phrases_in_sample(directory, sentence_offsets, vocabulary)
    words = vocabulary.words + phrases.words
    normalizer = get_normalizer(options)
    # REMOVED_TOKEN is -1, so it indexes the appended element.
    is_kept = np.array([not normalizer.is_dropped(word) for word in words] + [False])
    counts = np.zeros(len(words), np.int64)
    sentence_lengths = []
    with (directory / TOKEN_IDS_FILE).open("r+b") as file:  # The write position never passes the read position.
        for batch_index, (token_ids, offsets) in enumerate(_read_sentence_batches(directory, sentence_offsets)):
            progress(batch_index * _BATCH_SENTENCES / len(sentence_offsets))
            joined_ids = join_phrases(token_ids, offsets, phrases, len(vocabulary))
            is_token_kept = is_kept[joined_ids]
            sentence_lengths.append(np.add.reduceat(is_token_kept, offsets[:-1], dtype=np.int64))
            kept_ids = joined_ids[is_token_kept]
            file.write(kept_ids.data)
            np.add.at(counts, kept_ids, 1)
        file.truncate()
    _rewrite_offsets(directory, np.concatenate(sentence_lengths))
    return words, counts


def _rewrite_offsets(directory: Path, sentence_lengths: np.ndarray) -> None:
    """Remove the sentences of length 0. The text of each becomes part of the next sentence's text."""
    sentence_offsets = np.append(0, np.cumsum(sentence_lengths))
    is_kept = np.append(True, sentence_lengths > 0)
    sentence_offsets[is_kept].tofile(directory / SENTENCE_OFFSETS_FILE)
    read_array(directory, TEXT_OFFSETS_FILE)[is_kept].tofile(directory / TEXT_OFFSETS_FILE)
