"""Inserts the marks for word boundaries and protected words into a block of text."""

import functools
import re
from itertools import chain, product

from ahocorasick_rs import AhoCorasick, MatchKind

from w2v_engine.corpus.characters import (
    EMOJI_EXTENDER,
    HAN,
    HAN_PATTERN,
    LETTER,
    NAME_SUFFIX_PATTERN,
    PROTECTION_MARK,
    ZERO_WIDTH_JOINER,
    get_character_classes,
)
from w2v_engine.corpus.chinese import segment_chinese
from w2v_engine.corpus.normalization import get_normalizer
from w2v_engine.corpus.options import ReadingOptions

_BETWEEN_HAN = re.compile(f"(?<={HAN_PATTERN})(?={HAN_PATTERN})")
_NAME_SUFFIX = re.compile(NAME_SUFFIX_PATTERN, re.IGNORECASE)
_SPACE_BETWEEN_HAN = re.compile(f"{HAN_PATTERN} {HAN_PATTERN}")
_PLAIN_WORD = re.compile(f"(?:{HAN_PATTERN}|[A-Za-z0-9])+")  # what jieba can produce and the tokenizer keeps whole
_MAX_OPTIONAL_SPACES = 6  # per protected word, which has 2^n spacing variants


class Segmenter:
    """Immutable after construction, so several threads may use one instance."""

    def __init__(self, options: ReadingOptions) -> None:
        normalizer = get_normalizer(options)
        self._segmenter_name = options.segmenter
        self._classes = get_character_classes(spaces_only=options.splits_at_spaces_only, splits_han=options.splits_han)
        self._ignores_case = not options.keep_case and not options.splits_at_spaces_only
        self._dictionary = tuple((normalizer.convert_script(word), frequency) for word, frequency in options.dictionary)
        # A one-character alias is part of too many other words to be protected.
        alias_words = [word for word in chain.from_iterable(options.aliases) if len(word) > 1]
        symbol_words = [
            word
            for word, frequency in self._dictionary
            if frequency != 0 and not options.splits_at_spaces_only and not _PLAIN_WORD.fullmatch(word)
        ]
        patterns: set[str] = set()
        for word in (*options.keep, *alias_words, *symbol_words):
            if word.strip():
                converted_word = normalizer.convert_script(" ".join(word.split()))
                patterns.update(_list_spacing_variants(self._fold_text(converted_word)))
        self._matcher = AhoCorasick(sorted(patterns), MatchKind.Standard) if patterns else None

    def is_needed(self, is_raw: bool) -> bool:
        """Return whether `mark_boundaries` can change a block."""
        return is_raw or self._matcher is not None

    def mark_boundaries(self, text: str, is_raw: bool) -> bytes:
        """Return `text` as UTF-8 with marks. Protected words are removed while the rest is segmented."""
        protected_words = []
        gaps = []
        gap_start = 0
        for start, stop in self._find_protected_spans(text, is_raw):
            gaps.append(text[gap_start:start])
            protected_words.append(text[start:stop].encode())
            gap_start = stop
        gaps.append(text[gap_start:])
        unprotected_text = PROTECTION_MARK.join(gaps)
        if is_raw:
            marked_text = segment_chinese(unprotected_text, self._segmenter_name, self._dictionary)
        else:
            marked_text = unprotected_text.encode()
        mark = PROTECTION_MARK.encode()
        marked_gaps = marked_text.split(mark)
        pieces = [marked_gaps[0]]
        for word, gap in zip(protected_words, marked_gaps[1:], strict=True):
            pieces += (word, gap)
        return mark.join(pieces)

    def _fold_text(self, text: str) -> str:
        """Fold spaces and case for matching. The length is preserved, so match indices apply to `text`."""
        text = text.replace("\xa0", " ").replace("\u3000", " ")
        if self._ignores_case:
            return text.replace("İ", "I").lower()  # "İ".lower() has two characters.
        return text

    def _find_protected_spans(self, text: str, is_raw: bool) -> list[tuple[int, int]]:
        """Return (start, stop) indices. Of two overlapping matches, the earlier is kept, and then the longer."""
        if self._matcher is None:
            return []
        spans: list[tuple[int, int]] = []
        matches = self._matcher.find_matches_as_indexes(self._fold_text(text), overlapping=True)
        for _, start, stop in sorted(matches, key=lambda match: (match[1], -match[2])):
            if spans and start < spans[-1][1]:
                continue
            if self._is_inside_word(text, start, is_raw) or self._is_inside_word(text, stop, is_raw):
                continue
            if is_raw and _SPACE_BETWEEN_HAN.search(text, start, stop):
                continue  # In raw text, a space separates clauses.
            spans.append((start, stop))
        return spans

    def _is_inside_word(self, text: str, index: int, is_raw: bool) -> bool:
        """Return whether the characters on both sides of `index` belong to one word."""
        if index == 0 or index == len(text):
            return False
        adjacent_classes = (self._classes[ord(text[index - 1])], self._classes[ord(text[index])])
        if is_raw and HAN in adjacent_classes:
            return False
        if adjacent_classes[1] in (EMOJI_EXTENDER, ZERO_WIDTH_JOINER) or adjacent_classes[0] == ZERO_WIDTH_JOINER:
            return True
        if adjacent_classes[0] == LETTER and _NAME_SUFFIX.match(text, index):
            return True
        return bool(min(adjacent_classes) >= LETTER)


@functools.lru_cache(maxsize=4)
def get_segmenter(options: ReadingOptions) -> Segmenter:
    return Segmenter(options)


def _list_spacing_variants(word: str) -> list[str]:
    """Return every form that `word` can have in text that is already segmented."""
    first_piece, *other_pieces = _BETWEEN_HAN.split(word, maxsplit=_MAX_OPTIONAL_SPACES)
    alternatives = [(piece, " " + piece) for piece in other_pieces]
    return [first_piece + "".join(pieces) for pieces in product(*alternatives)]
