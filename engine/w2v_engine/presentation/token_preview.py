"""Excerpts that show how a corpus was tokenized."""

from typing import NamedTuple

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.excerpts import search_sentences
from w2v_engine.progress import Progress, ignore_progress

MAX_EXCERPT_TOKENS = 60
_LEADING_TOKENS = 15  # shown before the match
_MAX_MATCH_TOKENS = 6  # the most tokens over which the query text is looked for
_MAX_SUMMARY_TOKENS = 40


class TokenExcerpt(NamedTuple):
    sentence_index: int
    tokens: list[str]


def find_token_excerpts(
    corpus: Corpus, query_text: str, max_count: int, progress: Progress = ignore_progress
) -> list[TokenExcerpt]:
    """Return the tokens around the match in each of the first sentences that contain `query_text`."""
    characters = "".join(query_text.lower().split())
    return [
        TokenExcerpt(index, _crop_to_match(corpus.get_tokens(index), characters))
        for index in search_sentences(corpus, query_text, max_count, progress)
    ]


def format_example_sentences(corpus: Corpus, max_count: int) -> list[str]:
    """Return evenly spaced sentences, with slashes between their tokens."""
    count = min(max_count, corpus.sentence_count)
    sentence_indices = [corpus.sentence_count * index // count for index in range(count)]
    return [" / ".join(corpus.get_tokens(index)[:_MAX_SUMMARY_TOKENS]) for index in sentence_indices]


def _crop_to_match(tokens: list[str], characters: str) -> list[str]:
    latest_start = len(tokens) - MAX_EXCERPT_TOKENS
    start = max(min(_find_match(tokens, characters) - _LEADING_TOKENS, latest_start), 0)
    return tokens[start : start + MAX_EXCERPT_TOKENS]


def _find_match(tokens: list[str], characters: str) -> int:
    """Return the index of the first token from which the next few tokens contain `characters`, or else 0."""
    for index in range(len(tokens)):
        if characters in "".join(tokens[index : index + _MAX_MATCH_TOKENS]):
            return index
    return 0
