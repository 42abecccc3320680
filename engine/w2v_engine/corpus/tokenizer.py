"""Splits UTF-8 into sentences and tokens, and gives each distinct spelling an id."""

from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.characters import (
    BOUNDARY,
    DOT,
    EMOJI_EXTENDER,
    HAN,
    LETTER,
    PROTECTION,
    REGIONAL_INDICATOR,
    SENTENCE_END,
    SHARP,
    SPACE,
    STANDALONE,
    get_character_classes,
    read_character,
)
from w2v_engine.corpus.spelling_table import SpellingTable, create_spelling_table, intern_spelling, reserve_capacity
from w2v_engine.corpus.token_patterns import (
    find_dotted_name_end,
    find_emoji_end,
    find_suffix_end,
    find_word_end,
    is_emoji_symbol,
)
from w2v_engine.jit import compile_kernel

# Longer sentences are split, which bounds the work per sentence in text without punctuation.
MAX_SENTENCE_TOKENS = 1000
# A period after these does not end a sentence. They are interned first, so the kernel recognizes them by id.
_ABBREVIATIONS = b"Mr Mrs Ms Dr Prof St Jr Sr Mt Gen Col Capt Lt Gov Sen Rev Hon Messrs No vs cf ca pp"
_ABBREVIATION_COUNT = len(_ABBREVIATIONS.split())


class TokenizedBlock(NamedTuple):
    spelling_ids: np.ndarray  # int32, one per token
    sentence_ends: np.ndarray  # int64, in tokens
    text_ends: np.ndarray  # int64, in bytes, excluding marks


class Tokenizer:
    """Spelling ids and counts accumulate over the blocks that one instance tokenizes."""

    def __init__(self, *, spaces_only: bool, splits_han: bool = False) -> None:
        self._classes = get_character_classes(spaces_only=spaces_only, splits_han=splits_han)
        self._table = create_spelling_table()
        self.tokenize_block(_ABBREVIATIONS)
        self._table.counts[:] = 0

    def tokenize_block(self, marked_text: bytes) -> TokenizedBlock:
        max_token_count = len(marked_text) // 2 + 1
        self._table = reserve_capacity(self._table, max_token_count, len(marked_text) + max_token_count)
        output = TokenizedBlock(
            spelling_ids=np.empty(max_token_count, np.int32),
            sentence_ends=np.empty(max_token_count, np.int64),
            text_ends=np.empty(max_token_count, np.int64),
        )
        text = np.frombuffer(marked_text, np.uint8)
        token_count, sentence_count = _tokenize_bytes(text, self._classes, self._table, output)
        return TokenizedBlock(
            spelling_ids=output.spelling_ids[:token_count],
            sentence_ends=output.sentence_ends[:sentence_count],
            text_ends=output.text_ends[:sentence_count],
        )

    def get_packed_spellings(self) -> bytes:
        """Return the spellings in id order, in the format of `pack_words`."""
        byte_count = self._table.offsets[self._table.size[0]]
        return self._table.packed_spellings[:byte_count].tobytes()

    def get_counts(self) -> np.ndarray:
        """Return the count of each spelling id. An abbreviation that never occurred has count 0."""
        return self._table.counts[: self._table.size[0]]


@compile_kernel
def _tokenize_bytes(
    text: np.ndarray, classes: np.ndarray, table: SpellingTable, output: TokenizedBlock
) -> tuple[int, int]:
    """Fill `output` and update `table`. Return the token count and the sentence count."""
    offset = 0
    token_count = 0
    sentence_count = 0
    sentence_length = 0
    mark_count = 0
    abbreviation_end = -1
    while offset <= len(text):  # The position after the last byte reads as SENTENCE_END.
        character_class, next_offset = read_character(text, offset, classes)
        if character_class == SPACE:
            offset = next_offset
            continue
        token_start = offset
        token_end = offset
        ends_in_initial = False
        if character_class >= LETTER:
            token_end, end_class, ends_in_initial = find_word_end(text, offset, classes)
            if end_class == DOT or EMOJI_EXTENDER <= end_class <= SHARP:
                suffix_end = find_suffix_end(text, token_start, token_end, classes)
                ends_in_initial = ends_in_initial and suffix_end == token_end
                token_end = suffix_end
        elif character_class == PROTECTION:
            token_start = next_offset
            token_end = next_offset
            while text[token_end] != text[offset]:
                token_end += 1
            next_offset = token_end + 1
            mark_count += 2
        elif character_class == DOT:
            token_end = find_dotted_name_end(text, offset, classes)
        elif character_class in (STANDALONE, REGIONAL_INDICATOR) or is_emoji_symbol(
            text, character_class, next_offset, classes
        ):
            token_end = find_emoji_end(text, offset, classes)
        if token_end > token_start:
            next_offset = max(next_offset, token_end)
            spelling_id = intern_spelling(text, token_start, token_end, table)
            table.counts[spelling_id] += 1
            output.spelling_ids[token_count] = spelling_id
            token_count += 1
            sentence_length += 1
            if ends_in_initial or spelling_id < _ABBREVIATION_COUNT:
                abbreviation_end = next_offset
            is_sentence_end = sentence_length == MAX_SENTENCE_TOKENS
        elif character_class == DOT:
            next_class = read_character(text, next_offset, classes)[0]
            is_sentence_end = (
                offset != abbreviation_end and next_class != DOT and (next_class < LETTER or next_class == HAN)
            )
        else:
            if character_class == BOUNDARY:
                mark_count += 1
            is_sentence_end = character_class == SENTENCE_END
        offset = next_offset
        if is_sentence_end and sentence_length > 0:
            output.sentence_ends[sentence_count] = token_count
            output.text_ends[sentence_count] = min(offset, len(text)) - mark_count
            sentence_count += 1
            sentence_length = 0
    return token_count, sentence_count
