"""Adds typed words to a word list."""

import re
from dataclasses import replace

from w2v_engine.models import Model
from w2v_engine.queries.word_lists import WordList

_WORD_SEPARATORS = re.compile(r"[\s,，、;；]+")


def parse_list_words(text: str, model: Model | None) -> list[str]:
    """Use the spelling of `model` for the words that it has. Others stay as typed: a list may serve several models."""
    words = [word for word in _WORD_SEPARATORS.split(text) if word]
    if model is None:
        return words
    return [model.query_parser.find_word(word) or word for word in words]


def extend_word_list(word_list: WordList, words: list[str]) -> WordList:
    """Accept `words`, which must not be empty. An unnamed list is named after the first."""
    name = word_list.name.strip() or words[0]
    return replace(word_list, name=name).accept_words(words)
