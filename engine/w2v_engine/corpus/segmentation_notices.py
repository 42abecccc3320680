"""Detects text whose words the tokenizer cannot find."""

from typing import NamedTuple

import numpy as np
import regex

from w2v_engine.corpus.options import ReadingOptions, SplitMode
from w2v_engine.messages import Message

_WINDOW_COUNT = 32
_WINDOW_BYTES = 2048
_MIN_SCRIPT_FRACTION = 0.05  # of the sample's characters, so that a quotation causes no notice
_MIN_UNSEGMENTED_FRACTION = 0.5  # of the script's characters
_MIN_SPACED_CHARACTERS = 10
_MIN_SPACED_FRACTION = 0.9  # of the Han characters; segmented Classical Chinese has about 0.7
_KANA = r"\p{Hiragana}\p{Katakana}"


class _UnspacedLanguage(NamedTuple):
    name: Message
    script: str  # the members of a character class
    min_run_length: int  # code points without a space; few single words are as long
    shared_script: str = ""  # also part of its runs, but no evidence of the language


_UNSPACED_LANGUAGES = (
    _UnspacedLanguage(Message("Japanese"), _KANA, 8, r"\p{Han}ー"),
    _UnspacedLanguage(Message("Thai"), r"\p{Thai}", 13),
    _UnspacedLanguage(Message("Lao"), r"\p{Lao}", 13),
    _UnspacedLanguage(Message("Khmer"), r"\p{Khmer}", 13),
    _UnspacedLanguage(Message("Burmese"), r"\p{Myanmar}", 13),
    _UnspacedLanguage(Message("Tibetan"), r"\p{Tibetan}", 15),
)
_SPACED_CHARACTERS_NOTICE = Message(
    "The Chinese has a space after each character, so each character is a token. "
    "To segment it into words, set Segmentation to raw text (--split raw)."
)


def create_segmentation_notices(text: np.ndarray, options: ReadingOptions) -> list[Message]:
    """`text` is the UTF-8 of a whole corpus, of which evenly spaced windows are examined."""
    sample = _sample_text(text)
    if sample.isascii():
        return []
    notices = [
        Message(
            "{language} cannot be segmented here, so its tokens are not words. "
            "Separate its words with spaces in another tool first.",
            language=language.name,
        )
        for language in _UNSPACED_LANGUAGES
        if _is_unsegmented(sample, language)
    ]
    if options.split is SplitMode.AUTO and _has_spaced_characters(sample):
        notices.append(_SPACED_CHARACTERS_NOTICE)
    return notices


def _sample_text(text: np.ndarray) -> str:
    stride = max(len(text) // _WINDOW_COUNT, _WINDOW_BYTES)
    windows = [text[start : start + _WINDOW_BYTES].tobytes() for start in range(0, len(text), stride)]
    return b"\n".join(windows).decode(errors="ignore")


def _count_characters(members: str, text: str) -> int:
    return sum(map(len, regex.findall(f"[{members}]+", text)))


def _is_unsegmented(sample: str, language: _UnspacedLanguage) -> bool:
    script_count = _count_characters(language.script, sample)
    if script_count < _MIN_SCRIPT_FRACTION * len(sample):
        return False
    long_runs = regex.findall(f"[{language.script}{language.shared_script}]{{{language.min_run_length},}}", sample)
    return _count_characters(language.script, "".join(long_runs)) >= _MIN_UNSEGMENTED_FRACTION * script_count


def _has_spaced_characters(sample: str) -> bool:
    han_count = _count_characters(r"\p{Han}", sample)
    single_count = han_count - sum(map(len, regex.findall(r"\p{Han}{2,}", sample)))
    if single_count < _MIN_SPACED_FRACTION * han_count:
        return False
    spaced_count = len(regex.findall(r"\p{Han}[ \t\u3000]+(?=\p{Han})", sample))
    return spaced_count >= max(_MIN_SPACED_CHARACTERS, han_count // 2)
