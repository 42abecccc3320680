"""Locates vocabulary words in original text, with the tokenizer's word boundaries."""

import functools

import regex

from w2v_engine.corpus.characters import INVISIBLE_PATTERN, NAME_SUFFIX_PATTERN
from w2v_engine.corpus.normalization import get_normalizer
from w2v_engine.corpus.options import ReadingOptions

# Maps full-width forms and typographic variants, one character to one, so that indices are preserved.
_FOLDING = {code_point + 0xFEE0: code_point for code_point in range(0x21, 0x7F)} | str.maketrans("’‐○", "'-〇")
# Chinese and Japanese have no spaces, so their characters say nothing about where a word ends.
_WORD_CHARACTER = r"[[\p{Letter}\p{Mark}\d\u200c]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Variation_Selector}]]"
_WORD_CHARACTER_PATTERN = regex.compile(_WORD_CHARACTER, regex.VERSION1)
_EMOJI_CONTINUATION = r"\ufe0f?(?:\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})"
_FLAG_START = r"(?<=(?<!\p{Regional_Indicator})(?:\p{Regional_Indicator}{2})*)"


def find_word_spans(text: str, word: str, options: ReadingOptions) -> list[tuple[int, int]]:
    """Return the (start, stop) indices in `text` of `word` and of its aliases."""
    return [match.span() for match in _compile_pattern(word, options).finditer(text.translate(_FOLDING))]


@functools.lru_cache(maxsize=64)
def _compile_pattern(word: str, options: ReadingOptions) -> regex.Pattern[str]:
    spellings = [word, *get_normalizer(options).aliases_by_word.get(word, ())]
    patterns = [_build_pattern(spelling.translate(_FOLDING)) for spelling in sorted(spellings, key=len, reverse=True)]
    return regex.compile("|".join(patterns), regex.VERSION1 | regex.IGNORECASE)


def _build_pattern(word: str) -> str:
    """An underscore also matches a space, and a word that is not ASCII may contain spaces."""
    substitutes = {"_": "[ _]", "\ufe0f": "\ufe0f?"}
    gap = f"{INVISIBLE_PATTERN}?" if word.isascii() else f"(?: |{INVISIBLE_PATTERN})?"
    pattern = gap.join(substitutes.get(character) or regex.escape(character) for character in word)
    if _WORD_CHARACTER_PATTERN.match(word[0]):
        pattern = rf"(?<!{_WORD_CHARACTER})(?!(?<=\.)(?:net|js)(?![a-z])){pattern}"
    elif word[0] == ".":
        pattern = f"(?<!{_WORD_CHARACTER}){pattern}"
    else:
        pattern = rf"(?<!\u200d)(?:(?!\p{{Regional_Indicator}})|{_FLAG_START}){pattern}"
    if _WORD_CHARACTER_PATTERN.match(word[-1]):
        return f"{pattern}(?!{_WORD_CHARACTER}|{NAME_SUFFIX_PATTERN})"
    return f"{pattern}(?!{_EMOJI_CONTINUATION})"
