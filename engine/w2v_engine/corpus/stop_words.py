"""The built-in stop word list."""

import functools
import tomllib
from importlib.resources import files

BUILT_IN_STOP_WORDS = "common"  # stands for this list in place of a file name


@functools.cache
def get_stop_words() -> frozenset[str]:
    """Return the function words of English and Chinese, in lowercase."""
    languages = tomllib.loads((files("w2v_resources") / "stop_words.toml").read_text(encoding="utf-8"))
    return frozenset(word for classes in languages.values() for words in classes.values() for word in words.split())


def is_content_word(word: str) -> bool:
    """Return whether `word` is neither a function word nor a number."""
    return word.lower() not in get_stop_words() and not word[:1].isdigit()
