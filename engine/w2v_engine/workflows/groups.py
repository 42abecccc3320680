"""How a word is used in each group of documents: its neighbours, collocates, frequency and similarities."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.association import Collocate, find_group_collocates
from w2v_engine.documents.estimates import Estimate, estimate_cosines
from w2v_engine.documents.grouping import Grouping, create_single_group, split_by_group
from w2v_engine.documents.permutation import PERMUTATION_COUNT
from w2v_engine.documents.preparation import get_context_embedder
from w2v_engine.documents.shifts import ShiftTester
from w2v_engine.documents.usage import estimate_frequencies, find_group_neighbours
from w2v_engine.documents.word_index import count_documents, get_word_index
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.queries.neighbours import Neighbour
from w2v_engine.workflows.corpus_words import create_corpus_parser
from w2v_engine.workflows.results import SequenceResult, convert_to_json_rows
from w2v_engine.workflows.validation import validate_count

__all__ = [
    "Collocate",
    "CollocatesResult",
    "Estimate",
    "GroupCollocate",
    "GroupUsage",
    "WordGroupsResult",
    "compare_word_groups",
    "query_collocates",
]

_REPR_NEIGHBOUR_COUNT = 3


class GroupUsage(NamedTuple):
    name: str
    count: int  # type: ignore[assignment]
    document_count: int  # of the documents that contain the word
    frequency: Estimate  # per million tokens
    neighbours: list[Neighbour]
    collocates: list[Collocate]
    similarities: list[Estimate | None]  # one for each word of `similar_to`; None if the word has no context here


@dataclass(frozen=True, repr=False)
class WordGroupsResult:
    word: str
    grouping: Grouping
    similar_to: list[str]
    groups: list[GroupUsage]
    distance: float | None  # bias-corrected; None, like `p_value`, if there are too few documents for a test
    p_value: float | None
    notices: tuple[Message, ...] = ()

    def __repr__(self) -> str:
        lines = [f"<WordGroupsResult: {self.word!r} by {self.grouping.field}, p_value={self.p_value}"]
        for group in self.groups:
            words = ", ".join(neighbour.word for neighbour in group.neighbours[:_REPR_NEIGHBOUR_COUNT])
            lines.append(f"  {group.name} ({group.count:,}): {words}")
        return "\n".join(lines) + ">"

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "field": self.grouping.field,
            "breaks": list(self.grouping.breaks),
            "groups": [self._convert_group(group) for group in self.groups],
            "distance": self.distance,
            "p_value": self.p_value,
        }

    def _convert_group(self, group: GroupUsage) -> dict[str, Any]:
        similarities = [None if estimate is None else estimate.to_dict() for estimate in group.similarities]
        return {
            "name": group.name,
            "count": group.count,
            "documents": group.document_count,
            "per_million": group.frequency.to_dict(),
            "neighbours": convert_to_json_rows(group.neighbours),
            "collocates": convert_to_json_rows(group.collocates),
            "similarities": dict(zip(self.similar_to, similarities, strict=True)),
        }


class GroupCollocate(NamedTuple):
    word: str
    log_dice: float
    count: int  # type: ignore[assignment]
    group: str | None


@dataclass(frozen=True, repr=False)
class CollocatesResult(SequenceResult[GroupCollocate]):
    word: str
    collocates: list[GroupCollocate]
    notices: tuple[Message, ...] = ()

    @property
    def items(self) -> list[GroupCollocate]:
        return self.collocates

    def format_item(self, item: GroupCollocate) -> str:
        return f"{item.word} {item.log_dice:.1f}"

    def to_dict(self) -> list[dict[str, Any]]:
        return [collocate._asdict() for collocate in self.collocates]


def compare_word_groups(
    model: Model,
    corpus: Corpus,
    word: str,
    grouping: Grouping,
    similar_to: Sequence[str] = (),
    top: int = 10,
    progress: Progress = ignore_progress,
) -> WordGroupsResult:
    """`word` must occur in `corpus`, but needs no vector. By default, `similar_to` is a few contrasting neighbours."""
    top = validate_count("top", top)
    word_id = create_corpus_parser(corpus).require_word_id(word)
    targets = list(dict.fromkeys(map(model.query_parser.require_word, similar_to)))
    space, embedder = get_context_embedder(model, corpus, split_progress(progress, 0, 2))
    postings = get_word_index(corpus).get_postings(word_id)
    word_sums = embedder.sum_by_document(postings)
    members = split_by_group(grouping.codes[word_sums.documents], len(grouping))
    group_vectors = np.array([word_sums.sums[indices].sum(axis=0) for indices in members])
    neighbours, contrast_words = find_group_neighbours(corpus, space, word_id, group_vectors, top)
    targets = targets or contrast_words
    target_rows = space.center_vectors(model.vectors.matrix[[model.vectors.ids[target] for target in targets]])
    frequencies = estimate_frequencies(corpus, postings, split_by_group(grouping.codes, len(grouping)))
    collocates = find_group_collocates(corpus, word_id, postings, grouping, top, split_progress(progress, 1, 2))

    groups = []
    for code, entries in enumerate(split_by_group(grouping.codes[postings.documents], len(grouping))):
        similarities: list[Estimate | None] = [None] * len(targets)
        indices = members[code]
        if len(indices):
            similarities = [*estimate_cosines(word_sums.sums[indices], word_sums.counts[indices], target_rows)]
        usage = GroupUsage(
            name=grouping.names[code],
            count=len(entries),
            document_count=count_documents(postings.documents[entries]),
            frequency=frequencies[code],
            neighbours=neighbours[code],
            collocates=collocates[code],
            similarities=similarities,
        )
        groups.append(usage)

    word = corpus.vocabulary.words[word_id]
    test = ShiftTester(embedder, grouping, PERMUTATION_COUNT).measure_shift(postings)
    if test is None:
        notice = Message(
            'Too few documents contain "{word}" for a significance test, which needs about four in each of two groups. '
            "Use fewer groups, or split long texts into several documents.",
            word=word,
        )
        return WordGroupsResult(word, grouping, targets, groups, None, None, (*grouping.notices, notice))
    return WordGroupsResult(word, grouping, targets, groups, test.distance, test.p_value, grouping.notices)


def query_collocates(
    corpus: Corpus,
    word: str,
    grouping: Grouping | None = None,
    top: int = 20,
    progress: Progress = ignore_progress,
) -> CollocatesResult:
    """List `top` collocates for each group, or for the whole corpus."""
    top = validate_count("top", top)
    word_id = create_corpus_parser(corpus).require_word_id(word)
    postings = get_word_index(corpus, split_progress(progress, 0, 2)).get_postings(word_id)
    groups = grouping or create_single_group(corpus.documents)
    collocates_by_group = find_group_collocates(corpus, word_id, postings, groups, top, split_progress(progress, 1, 2))
    collocates = []
    for name, group_collocates in zip(groups.names, collocates_by_group, strict=True):
        collocates += [GroupCollocate(*collocate, group=name or None) for collocate in group_collocates]
    return CollocatesResult(corpus.vocabulary.words[word_id], collocates, groups.notices)
