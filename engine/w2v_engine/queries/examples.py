"""Chooses words of a model for the example queries in hints."""

from itertools import islice

from w2v_engine.corpus.stop_words import is_content_word
from w2v_engine.word2vec.vectors import Vectors

EXAMPLE_WORD_COUNT = 3
_MAX_SCANNED_WORDS = 20_000
_MAX_WORD_LENGTH = 12
_ANALOGIES = (("man", "king", "woman"), ("男人", "国王", "女人"), ("he", "his", "she"), ("父亲", "儿子", "母亲"))


def select_example_words(vectors: Vectors) -> tuple[str, ...]:
    """Return (a, b, c) for a:b::c:?, or () if there are too few suitable words.

    A familiar analogy is preferred if the most frequent word is in its script. Otherwise they are frequent words.
    """
    frequent_words = vectors.words[:_MAX_SCANNED_WORDS]
    words = tuple(islice(filter(_is_suitable, frequent_words), EXAMPLE_WORD_COUNT))
    if len(words) < EXAMPLE_WORD_COUNT:
        return ()
    known_words = set(frequent_words)
    for analogy in _ANALOGIES:
        if analogy[0].isascii() == words[0].isascii() and known_words.issuperset(analogy):
            return analogy
    return words


def _is_suitable(word: str) -> bool:
    return 1 < len(word) <= _MAX_WORD_LENGTH and word.isalnum() and is_content_word(word)
