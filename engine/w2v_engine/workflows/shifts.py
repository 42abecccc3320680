"""Ranks the words that differ most between groups of documents: by their contexts, and by their frequency."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.association import Keyword, count_words, find_keywords
from w2v_engine.documents.grouping import NO_GROUP, Grouping, split_by_group
from w2v_engine.documents.options import DEFAULT_MIN_SHIFT_COUNT
from w2v_engine.documents.permutation import SIGNIFICANCE_LEVEL
from w2v_engine.documents.preparation import get_context_embedder
from w2v_engine.documents.shifts import ShiftTester, WordShift, choose_permutation_count, measure_shifts
from w2v_engine.documents.word_index import get_word_index
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.workflows.results import SequenceResult
from w2v_engine.workflows.validation import validate_count

__all__ = ["Keyword", "KeywordsResult", "ShiftsResult", "WordShift", "rank_keywords", "rank_shifts"]

_PROGRESS_PARTS = 10  # of which the preparation is one


@dataclass(frozen=True, repr=False)
class ShiftsResult(SequenceResult[WordShift]):
    grouping: Grouping
    shifts: list[WordShift]
    tested_count: int
    significant_count: int  # of all tested words, by their adjusted p-values
    permutation_count: int
    notices: tuple[Message, ...] = ()

    @property
    def items(self) -> list[WordShift]:
        return self.shifts

    def format_item(self, item: WordShift) -> str:
        return f"{item.word} {item.shift:.3f}"

    def to_dict(self) -> list[dict[str, Any]]:
        return [shift._asdict() for shift in self.shifts]


@dataclass(frozen=True, repr=False)
class KeywordsResult(SequenceResult[Keyword]):
    grouping: Grouping
    keywords: list[Keyword]
    notices: tuple[Message, ...] = ()

    @property
    def items(self) -> list[Keyword]:
        return self.keywords

    def format_item(self, item: Keyword) -> str:
        return f"{item.word} ({item.group})"

    def to_dict(self) -> list[dict[str, Any]]:
        return [keyword._asdict() for keyword in self.keywords]


def rank_shifts(
    model: Model,
    corpus: Corpus,
    grouping: Grouping,
    top: int | None = 50,
    min_count: int = DEFAULT_MIN_SHIFT_COUNT,
    progress: Progress = ignore_progress,
) -> ShiftsResult:
    """List the `top` words, or with None all, whose contexts differ most between the groups."""
    if top is not None:
        top = validate_count("top", top)
    min_count = validate_count("min_count", min_count)
    grouping.require_several_groups()
    _, embedder = get_context_embedder(model, corpus, split_progress(progress, 0, _PROGRESS_PARTS))
    permutation_count = choose_permutation_count(corpus, min_count)
    tester = ShiftTester(embedder, grouping, permutation_count)

    def report_progress(fraction: float) -> None:
        progress((1 + (_PROGRESS_PARTS - 1) * fraction) / _PROGRESS_PARTS)

    shifts = measure_shifts(corpus, get_word_index(corpus), tester, grouping, min_count, report_progress)
    if not shifts:
        raise UserError(
            "There are too few documents to test any word. A word must occur {min_count} times, and in about four "
            "documents in each of two groups. Use fewer groups, or split long texts into several documents.",
            min_count=min_count,
        )
    significant_count = sum(shift.adjusted_p_value <= SIGNIFICANCE_LEVEL for shift in shifts)
    return ShiftsResult(grouping, shifts[:top], len(shifts), significant_count, permutation_count, grouping.notices)


def rank_keywords(
    corpus: Corpus, grouping: Grouping, top: int = 20, progress: Progress = ignore_progress
) -> KeywordsResult:
    """List for each group the `top` words that it overuses most, compared with all other groups."""
    top = validate_count("top", top)
    grouping.require_several_groups()
    all_counts = count_words(corpus, np.flatnonzero(grouping.codes != NO_GROUP)).counts
    keywords = []
    for code, documents in enumerate(split_by_group(grouping.codes, len(grouping))):
        progress(code / len(grouping))
        keywords += find_keywords(corpus, grouping.names[code], documents, all_counts, top)
    return KeywordsResult(grouping, keywords, grouping.notices)
