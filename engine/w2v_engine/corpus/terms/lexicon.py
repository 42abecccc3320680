"""Looks words up, in either script, in jieba's dictionary and in the list of function words."""

import functools
from collections.abc import Iterable
from importlib import metadata
from itertools import chain
from pathlib import Path

from w2v_engine.corpus.normalization import get_normalizer
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.stop_words import get_stop_words

# jieba's rarer personal names include errors such as 孔明曰.
_PERSONAL_NAME_TAGS = ("nr", "nrfg")
_MIN_RELIABLE_NAME_FREQUENCY = 100


def find_known_words(words: list[str], options: ReadingOptions) -> list[bool]:
    """Return whether each of `words` is a reliable dictionary entry, or is listed in `options`."""
    dictionary_words = [word for word, frequency in options.dictionary if frequency != 0]
    user_words = set(_simplify_words(chain(options.keep, *options.aliases, dictionary_words)))
    reliability = _load_dictionary()
    return [reliability.get(word, False) or word in user_words for word in _simplify_words(words)]


def find_grammatical_phrases(words: list[str]) -> list[bool]:
    """Return whether each of `words` starts or ends with a function word and is no dictionary entry, as 这本书."""
    function_words = get_stop_words()
    dictionary = _load_dictionary()
    return [
        word not in dictionary and (word[0] in function_words or word[-1] in function_words)
        for word in _simplify_words(words)
    ]


def _simplify_words(words: Iterable[str]) -> list[str]:
    text = "".join(word + "\n" for word in words)
    return get_normalizer(ReadingOptions(simplify=True)).convert_script(text).split("\n")[:-1]


@functools.cache
def _load_dictionary() -> dict[str, bool]:
    """Return whether each entry is reliable. The file is read without importing jieba, which is slow."""
    reliability = {}
    path = Path(str(metadata.distribution("jieba").locate_file("jieba/dict.txt")))
    with path.open(encoding="utf-8") as file:
        for line in file:
            word, frequency, tag = line.split()
            reliability[word] = tag not in _PERSONAL_NAME_TAGS or int(frequency) >= _MIN_RELIABLE_NAME_FREQUENCY
    return reliability
