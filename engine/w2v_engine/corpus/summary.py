"""Statistics of a vocabulary that are shown before training."""

from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.messages import Message

MIN_RELIABLE_TOKENS = 50_000
_SMALL_CORPUS_TOKENS = 500_000
_COMMON_WORD_MIN_COUNT = 100  # also stated in the warning for a small corpus
_ZIPF_CURVE_POINTS = 200
TOO_SMALL_NOTICE = Message(
    "This text is too small to trust: it shows how training works, but neighbours will be mostly chance."
)


class VocabularySummary(NamedTuple):
    word_count: int  # words that reach min-count
    coverage: float  # their fraction of all tokens
    warning: Message | None
    ranks: np.ndarray  # from 1: the x values of the Zipf curve, evenly spaced on a log scale
    counts: np.ndarray  # the count at each of `ranks`


def summarize_vocabulary(vocabulary: Vocabulary, min_count: int) -> VocabularySummary:
    counts = vocabulary.all_counts
    word_count = int(np.count_nonzero(counts >= min_count))
    ranks = np.unique(np.rint(np.geomspace(1, len(counts), _ZIPF_CURVE_POINTS)).astype(int))
    return VocabularySummary(
        word_count=word_count,
        coverage=float(counts[:word_count].sum() / vocabulary.token_count),
        warning=_create_size_warning(vocabulary),
        ranks=ranks,
        counts=counts[ranks - 1],
    )


def _create_size_warning(vocabulary: Vocabulary) -> Message | None:
    if vocabulary.token_count < MIN_RELIABLE_TOKENS:
        return TOO_SMALL_NOTICE
    if vocabulary.token_count < _SMALL_CORPUS_TOKENS:
        return Message(
            "This text is small. Trust only the neighbours of common words: {count:,} have 100 uses or more.",
            count=int(np.count_nonzero(vocabulary.all_counts >= _COMMON_WORD_MIN_COUNT)),
        )
    return None
