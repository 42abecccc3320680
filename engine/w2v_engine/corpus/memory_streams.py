"""Converts in-memory texts and token lists to the blocks from which a corpus is written."""

import re
import reprlib
from array import array
from collections.abc import Iterable, Iterator
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np

from w2v_engine.corpus.array_files import ArrayWriter, open_array_writer
from w2v_engine.corpus.chinese import RawChineseDetector
from w2v_engine.corpus.cleaning import TextCleaner
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.pipeline import TextBlock, create_text_block
from w2v_engine.corpus.tokenizer import MAX_SENTENCE_TOKENS, TokenizedBlock
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.readers.blocks import regroup_blocks
from w2v_engine.readers.markup import remove_markup

_BATCH_TOKENS = 1 << 16
# Vocabularies and vector files are stored as UTF-8, one word per line.
_UNSTORABLE_CHARACTER = re.compile("[\0\n\r\ud800-\udfff]")


class TextBlockStream:
    """Concatenates texts, each followed by a newline, so that no sentence spans two of them."""

    def __init__(self, texts: Iterable[str], options: ReadingOptions) -> None:
        self._texts = texts
        self._options = options
        self.document_text_offsets = array("q", [0])  # in bytes; complete once all blocks are read

    def iterate_blocks(self) -> Iterator[TextBlock]:
        detector = RawChineseDetector(self._options)
        for text in regroup_blocks(self._clean_texts()):
            yield create_text_block(text, detector)

    def _clean_texts(self) -> Iterator[str]:
        cleaner = TextCleaner(self._options)
        for original_text in self._texts:
            text = original_text.encode(errors="ignore").decode()  # Removes lone surrogates.
            text = text.replace("\r\n", "\n").replace("\r", "\n")
            if not self._options.splits_at_spaces_only:
                text = remove_markup(text)
            text = cleaner.clean_text(text + "\n")
            self.document_text_offsets.append(self.document_text_offsets[-1] + len(text.encode()))
            yield text


class TokenListEncoder:
    """Gives each distinct token a spelling id. The text of a sentence is its tokens, joined by spaces."""

    def __init__(self) -> None:
        self._spelling_ids: dict[str, int] = {}
        self._counts = np.zeros(0, np.int64)
        self._blank_token_count = 0
        self._split_list_count = 0
        self.document_text_offsets = array("q", [0])  # in bytes

    @property
    def notices(self) -> tuple[Message, ...]:
        notices = []
        if self._blank_token_count > 0:
            notices.append(Message("Empty or whitespace tokens were skipped: {count:,}", count=self._blank_token_count))
        if self._split_list_count > 0:
            notices.append(
                Message(
                    "Lists of more than {limit:,} tokens were split into several sentences: {count:,}",
                    limit=MAX_SENTENCE_TOKENS,
                    count=self._split_list_count,
                )
            )
        return tuple(notices)

    def write_arrays(self, directory: Path, token_lists: Iterable[list[Any]]) -> tuple[list[str], np.ndarray]:
        """Write the array files with spelling ids. Return the token and the count of each spelling id."""
        with open_array_writer(directory) as writer:
            batch = _SentenceBatch()
            for list_index, original_tokens in enumerate(token_lists):
                tokens = self._register_tokens(original_tokens, list_index)
                if len(tokens) > MAX_SENTENCE_TOKENS:
                    self._split_list_count += 1
                byte_count = 0
                for sentence in batched(tokens, MAX_SENTENCE_TOKENS, strict=False):
                    text = (" ".join(sentence) + "\n").encode()
                    batch.append_sentence([self._spelling_ids[token] for token in sentence], text)
                    byte_count += len(text)
                self.document_text_offsets.append(self.document_text_offsets[-1] + byte_count)
                if len(batch.spelling_ids) >= _BATCH_TOKENS:
                    self._write_batch(writer, batch)
                    batch = _SentenceBatch()
            self._write_batch(writer, batch)
        return list(self._spelling_ids), self._counts

    def _register_tokens(self, tokens: list[Any], list_index: int) -> list[str]:
        """Return the tokens that are not blank. Each is validated when it first occurs."""
        kept_tokens = []
        for token in tokens:
            if not isinstance(token, str):
                raise UserError(
                    "token_lists[{index}] contains {value}, which is not a string. Convert it, or remove it.",
                    index=list_index,
                    value=reprlib.repr(token),
                )
            if token not in self._spelling_ids:
                if not token.strip():
                    self._blank_token_count += 1
                    continue
                _check_token_characters(token, list_index)
                self._spelling_ids[str(token)] = len(self._spelling_ids)
            kept_tokens.append(token)
        return kept_tokens

    def _write_batch(self, writer: ArrayWriter, batch: _SentenceBatch) -> None:
        block = TokenizedBlock(
            spelling_ids=np.array(batch.spelling_ids, np.int32),
            sentence_ends=np.array(batch.sentence_ends, np.int64),
            text_ends=np.array(batch.text_ends, np.int64),
        )
        writer.append_block(block, bytes(batch.text))
        counts = np.bincount(block.spelling_ids, minlength=len(self._spelling_ids))
        counts[: len(self._counts)] += self._counts
        self._counts = counts


class _SentenceBatch:
    def __init__(self) -> None:
        self.spelling_ids: list[int] = []
        self.sentence_ends: list[int] = []
        self.text = bytearray()
        self.text_ends: list[int] = []

    def append_sentence(self, spelling_ids: list[int], text: bytes) -> None:
        self.spelling_ids += spelling_ids
        self.sentence_ends.append(len(self.spelling_ids))
        self.text += text
        self.text_ends.append(len(self.text))


def _check_token_characters(token: str, list_index: int) -> None:
    if _UNSTORABLE_CHARACTER.search(token):
        raise UserError(
            "token_lists[{index}] contains {value}. A token cannot contain a line break, a null character "
            "or a lone surrogate. Remove that character.",
            index=list_index,
            value=reprlib.repr(token),
        )
