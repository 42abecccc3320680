"""Estimates for each n-gram how many occurrences protecting it would repair, and how many it would damage."""

from dataclasses import dataclass

import numpy as np

from w2v_engine.corpus.terms.lexicon import find_grammatical_phrases
from w2v_engine.corpus.terms.ngrams import NgramTable
from w2v_engine.corpus.terms.sample import SegmentedSample
from w2v_engine.corpus.terms.token_evidence import TokenEvidence

MIN_REPAIR_COUNT = 5
_MIN_ENTROPY = 1.5  # nats: about 4.5 equally likely neighbours on each side
_MIN_COHESION = 0.03
# An n-gram that the segmenter usually splits must reach one of these two.
_MIN_JOINING_COHESION = 0.25
_MIN_JOINING_DEPENDENCE = 0.6
_MIN_PHRASE_COHESION = 0.5  # for an n-gram that starts or ends with a function word
_MIN_INTACT_FRACTION = 0.2  # below which the segmenter gives no evidence that an n-gram is a word
_MAX_COMPOUND_LENGTH = 4
_TITLE_LENGTH = 2
_DAMAGE_WEIGHT = 2  # Breaking a correct word is worse than leaving an error.


@dataclass(frozen=True, eq=False)
class Candidate:
    text: str
    count: int  # in the sample, as are the other numbers
    repair_starts: np.ndarray  # the indices of the occurrences that protection would repair
    damage_count: int

    @property
    def score(self) -> int:
        return len(self.repair_starts) - _DAMAGE_WEIGHT * self.damage_count


def score_ngrams(table: NgramTable, sample: SegmentedSample, evidence: TokenEvidence) -> list[Candidate]:
    """Return the n-grams of `table` that are probably words and whose score is at least MIN_REPAIR_COUNT."""
    starts = table.starts
    is_aligned = sample.is_token_start[starts] & sample.is_token_start[starts + table.length]
    has_inner_boundary = np.any([sample.is_token_start[starts + offset] for offset in range(1, table.length)], axis=0)
    is_intact = is_aligned & ~has_inner_boundary
    intact_counts = table.count_where(is_intact)
    split_counts = table.count_where(is_aligned & has_inner_boundary)
    is_repair = ~is_intact & _find_safe_occurrences(table, evidence)
    repair_counts = table.count_where(is_repair)
    damage_counts = table.counts - intact_counts - repair_counts
    is_selected = _find_words(table, intact_counts, split_counts)
    is_selected &= repair_counts - _DAMAGE_WEIGHT * damage_counts >= MIN_REPAIR_COUNT

    ngram_ids = np.flatnonzero(is_selected)
    is_selected_repair = is_repair & is_selected[table.ngram_ids]
    order = np.argsort(table.ngram_ids[is_selected_repair], kind="stable")
    repair_starts = np.split(starts[is_selected_repair][order], np.cumsum(repair_counts[ngram_ids]))
    texts = [sample.text[start : start + table.length] for start in table.first_starts[ngram_ids]]
    is_phrase = find_grammatical_phrases(texts)
    return [
        Candidate(texts[index], int(table.counts[ngram_id]), repair_starts[index], int(damage_counts[ngram_id]))
        for index, ngram_id in enumerate(ngram_ids)
        if not is_phrase[index] or table.cohesion[ngram_id] >= _MIN_PHRASE_COHESION
    ]


def _find_safe_occurrences(table: NgramTable, evidence: TokenEvidence) -> np.ndarray:
    """Return for each occurrence whether making it one token would neither break nor merge real words."""
    starts = table.starts
    has_valid_edges = evidence.can_start_term[starts] & evidence.can_follow_term[starts + table.length]
    known_lengths = np.sum([evidence.is_in_known_word[starts + offset] for offset in range(table.length)], axis=0)
    # A short name may contain a title, as 虞/博士 does. 经济/发展 and 记者/周志方 are phrases.
    may_contain_title = (_TITLE_LENGTH < table.length <= _MAX_COMPOUND_LENGTH) & (
        table.cohesion >= _MIN_JOINING_COHESION
    )
    is_compound = may_contain_title[table.ngram_ids] & (known_lengths == _TITLE_LENGTH)
    return np.asarray(has_valid_edges & ((known_lengths == 0) | is_compound))


def _find_words(table: NgramTable, intact_counts: np.ndarray, split_counts: np.ndarray) -> np.ndarray:
    """Return for each n-gram whether its statistics are those of a word."""
    is_cohesive = (table.cohesion >= _MIN_JOINING_COHESION) | (table.dependence >= _MIN_JOINING_DEPENDENCE)
    is_often_intact = (intact_counts >= _MIN_INTACT_FRACTION * table.counts) & (intact_counts >= split_counts)
    is_independent = (table.cohesion >= _MIN_COHESION) & (table.entropy >= _MIN_ENTROPY)
    return np.asarray(is_independent & (is_cohesive | is_often_intact))
