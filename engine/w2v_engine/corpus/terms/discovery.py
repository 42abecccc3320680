"""Ranks the terms of a corpus by how much protecting each would improve its segmentation."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from ahocorasick_rs import AhoCorasick

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.terms.ngrams import iterate_ngram_tables
from w2v_engine.corpus.terms.sample import SEPARATOR, SegmentedSample, decode_blocks, find_raw_blocks, segment_sample
from w2v_engine.corpus.terms.scoring import MIN_REPAIR_COUNT, Candidate, score_ngrams
from w2v_engine.corpus.terms.token_evidence import collect_token_evidence
from w2v_engine.progress import Progress, ignore_progress, split_progress

MAX_TERM_LENGTH = 8
_MAX_LISTED_SEGMENTATIONS = 3
_EXAMPLE_CONTEXT_CHARACTERS = 8
_STAGE_COUNT = 5


@dataclass(frozen=True)
class Term:
    """If the corpus exceeds MAX_SAMPLE_BYTES, `count` is exact and the other counts are extrapolated."""

    term: str
    count: int  # occurrences of the string in the raw Chinese
    repair_count: int  # occurrences that are now split, or joined to a neighbouring word
    damage_count: int  # occurrences where protection would probably break or merge correct words
    segmentations: tuple[tuple[tuple[str, ...], int], ...]  # the most frequent wrong ones, as (tokens, count)
    examples: tuple[tuple[str, ...], ...]  # for each of `segmentations`, the tokens around one occurrence


def discover_terms(corpus: Corpus, progress: Progress = ignore_progress) -> list[Term] | None:
    """Return the terms, best first, or None if `corpus` has no raw Chinese that is segmented into words."""
    stages = [split_progress(progress, index, _STAGE_COUNT) for index in range(_STAGE_COUNT)]
    blocks = find_raw_blocks(corpus, stages[0])
    if not blocks:
        return None
    sample = segment_sample(corpus, blocks, stages[1])
    evidence = collect_token_evidence(sample, corpus.metadata.options, stages[2])
    candidates = []
    for table in iterate_ngram_tables(sample.code_points, MAX_TERM_LENGTH, MIN_REPAIR_COUNT):
        stages[3](table.length / MAX_TERM_LENGTH)
        candidates += score_ngrams(table, sample, evidence)
    if not candidates:
        return []
    matcher = AhoCorasick([candidate.text for candidate in candidates])
    counts: Counter[int] = Counter()
    for text in decode_blocks(corpus, blocks, stages[4]):
        counts.update(index for index, _, _ in matcher.find_matches_as_indexes(text, overlapping=True))
    scores = [candidate.score * counts[index] / candidate.count for index, candidate in enumerate(candidates)]
    order = sorted(range(len(candidates)), key=lambda index: (-scores[index], candidates[index].text))
    terms: dict[str, Term] = {}
    for index in order:
        candidate = candidates[index]
        # The longer of two protected words wins, so it would take occurrences from the better term inside it.
        if terms.keys().isdisjoint(_list_substrings(candidate.text)):
            terms[candidate.text] = _describe_candidate(candidate, counts[index], sample)
    return list(terms.values())


def _list_substrings(text: str) -> list[str]:
    return [text[start:stop] for start, stop in combinations(range(len(text) + 1), 2)]


def _describe_candidate(candidate: Candidate, corpus_count: int, sample: SegmentedSample) -> Term:
    length = len(candidate.text)
    scale = corpus_count / candidate.count
    starts_by_tokens: dict[tuple[str, ...], list[int]] = {}
    for start in candidate.repair_starts.tolist():
        starts_by_tokens.setdefault(tuple(sample.get_tokens(start, start + length)), []).append(start)
    most_frequent = sorted(starts_by_tokens.items(), key=lambda item: -len(item[1]))[:_MAX_LISTED_SEGMENTATIONS]
    return Term(
        term=candidate.text,
        count=corpus_count,
        repair_count=round(scale * len(candidate.repair_starts)),
        damage_count=round(scale * candidate.damage_count),
        segmentations=tuple((tokens, round(scale * len(starts))) for tokens, starts in most_frequent),
        examples=tuple(_get_example(sample, starts[0], starts[0] + length) for _, starts in most_frequent),
    )


def _get_example(sample: SegmentedSample, start: int, stop: int) -> tuple[str, ...]:
    """Return the tokens around `sample.text[start:stop]`, within its clause."""
    context_start = max(sample.text.rindex(SEPARATOR, 0, start) + 1, start - _EXAMPLE_CONTEXT_CHARACTERS)
    context_stop = min(sample.text.index(SEPARATOR, stop), stop + _EXAMPLE_CONTEXT_CHARACTERS)
    return tuple(sample.get_tokens(context_start, context_stop))
