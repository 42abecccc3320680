"""Count-based measures: collocates by logDice (Rychlý 2008), and keyness by log-likelihood (Dunning 1993)."""

from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.grouping import Grouping, split_by_group
from w2v_engine.documents.word_index import CONTEXT_RADIUS, Postings, find_context, get_token_offsets
from w2v_engine.jit import compile_kernel
from w2v_engine.progress import Progress
from w2v_engine.queries.neighbours import find_top_indices

_MAX_LOG_DICE = 14
_MIN_COLLOCATE_COUNT = 2
_MIN_LOG_LIKELIHOOD = 10.83  # the 0.1% critical value of chi-squared with one degree of freedom
_MIN_KEYWORD_DOCUMENTS = 2  # so that one document's repetitions are no keyword of its group
_ZERO_COUNT = 0.5  # replaces a count of 0 in the log ratio


class Collocate(NamedTuple):
    word: str
    log_dice: float
    count: int  # type: ignore[assignment]


class Keyword(NamedTuple):
    group: str
    word: str
    log_likelihood: float
    log_ratio: float  # log2 of the relative frequency in the group over that in the other groups
    count: int  # type: ignore[assignment]
    document_count: int


class WordCounts(NamedTuple):
    """Both arrays are indexed by word id."""

    counts: np.ndarray
    document_counts: np.ndarray


def count_words(corpus: Corpus, documents: np.ndarray) -> WordCounts:
    counts, document_counts, last_documents = np.zeros((3, len(corpus.vocabulary)), np.int64)
    last_documents.fill(-1)
    _count_words(corpus.token_ids, get_token_offsets(corpus), documents, counts, document_counts, last_documents)
    return WordCounts(counts, document_counts)


def find_group_collocates(
    corpus: Corpus, word_id: int, postings: Postings, grouping: Grouping, top: int, progress: Progress
) -> list[list[Collocate]]:
    group_entries = split_by_group(grouping.codes[postings.documents], len(grouping))
    collocates = []
    for code, documents in enumerate(split_by_group(grouping.codes, len(grouping))):
        progress(code / len(grouping))
        counts = count_words(corpus, documents).counts
        collocates.append(_find_collocates(corpus, word_id, postings.select(group_entries[code]), counts, top))
    return collocates


def _find_collocates(corpus: Corpus, word_id: int, postings: Postings, counts: np.ndarray, top: int) -> list[Collocate]:
    """`postings` are the occurrences of `word_id` in some documents, and `counts` has every word's count in those.

    A collocate's count is the number of occurrences that have it in their context.
    """
    joint_counts, last_postings = np.zeros((2, len(corpus.vocabulary)), np.int64)
    last_postings.fill(-1)
    _count_context_words(corpus.token_ids, corpus.sentence_offsets, postings, joint_counts, last_postings)
    joint_counts[word_id] = 0
    candidate_ids = np.flatnonzero(joint_counts >= _MIN_COLLOCATE_COUNT)
    scores = _MAX_LOG_DICE + np.log2(2 * joint_counts[candidate_ids] / (counts[word_id] + counts[candidate_ids]))
    collocates = []
    for index in find_top_indices(scores, min(top, len(scores))):
        collocate_id = candidate_ids[index]
        word = corpus.vocabulary.words[collocate_id]
        collocates.append(Collocate(word, float(scores[index]), int(joint_counts[collocate_id])))
    return collocates


def select_near_word(corpus: Corpus, postings: Postings, word_id: int) -> Postings:
    """Return the occurrences that have `word_id` in their context."""
    starts = corpus.sentence_offsets[postings.sentences]
    stops = corpus.sentence_offsets[postings.sentences + 1]
    is_near = np.zeros(len(starts), bool)
    for offset in set(range(-CONTEXT_RADIUS, CONTEXT_RADIUS + 1)) - {0}:
        positions = postings.positions.astype(np.int64) + offset
        is_in_sentence = (positions >= starts) & (positions < stops)
        is_near |= is_in_sentence & (corpus.token_ids.take(positions, mode="clip") == word_id)
    return postings.select(is_near)


def find_keywords(corpus: Corpus, group: str, documents: np.ndarray, all_counts: np.ndarray, top: int) -> list[Keyword]:
    """Return the words that are most overused in `documents`. `all_counts` are the word counts of all groups."""
    counts, document_counts = count_words(corpus, documents)
    size = counts.sum()
    other_size = all_counts.sum() - size
    is_overused = counts * float(other_size) > (all_counts - counts) * float(size)
    word_ids = np.flatnonzero(is_overused & (document_counts >= min(_MIN_KEYWORD_DOCUMENTS, len(documents))))
    observed = counts[word_ids]
    other_observed = all_counts[word_ids] - observed
    pooled_rates = all_counts[word_ids] / all_counts.sum()
    rates = observed / size
    other_rates = np.maximum(other_observed, _ZERO_COUNT) / other_size
    scores = 2 * (observed * np.log(rates / pooled_rates) + other_observed * np.log(other_rates / pooled_rates))
    return [
        Keyword(
            group=group,
            word=corpus.vocabulary.words[word_ids[index]],
            log_likelihood=float(scores[index]),
            log_ratio=float(np.log2(rates[index] / other_rates[index])),
            count=int(observed[index]),
            document_count=int(document_counts[word_ids[index]]),
        )
        for index in find_top_indices(scores, min(top, int(np.count_nonzero(scores >= _MIN_LOG_LIKELIHOOD))))
    ]


@compile_kernel
def _count_words(
    token_ids: np.ndarray,
    token_offsets: np.ndarray,
    documents: np.ndarray,
    counts: np.ndarray,
    document_counts: np.ndarray,
    last_documents: np.ndarray,
) -> None:
    for document in documents:
        for word_id in token_ids[token_offsets[document] : token_offsets[document + 1]]:
            counts[word_id] += 1
            document_counts[word_id] += last_documents[word_id] != document
            last_documents[word_id] = document


@compile_kernel
def _count_context_words(
    token_ids: np.ndarray,
    sentence_offsets: np.ndarray,
    postings: Postings,
    counts: np.ndarray,
    last_postings: np.ndarray,
) -> None:
    for index in range(len(postings.positions)):
        start, stop = find_context(sentence_offsets, postings, index)
        for word_id in token_ids[start:stop]:
            counts[word_id] += last_postings[word_id] != index
            last_postings[word_id] = index
