"""Scores every document on word lists and on an axis, and summarizes the scores by group."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.documents.estimates import Estimate, estimate_mean
from w2v_engine.documents.excerpts import DocumentExcerpt, build_excerpt, get_field_cells
from w2v_engine.documents.grouping import Grouping, create_single_group, split_by_group
from w2v_engine.documents.options import ListMeasure
from w2v_engine.documents.permutation import compare_means
from w2v_engine.documents.preparation import get_document_vectors
from w2v_engine.documents.scores import Axis, DocumentScores, score_word_list
from w2v_engine.documents.word_index import get_token_offsets, get_word_index
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.axes import WordScore, WordScoresResult, build_direction, parse_axis, score_words
from w2v_engine.workflows.corpus_words import create_corpus_parser
from w2v_engine.workflows.exports import export_table
from w2v_engine.workflows.results import replace_infinite
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.validation import validate_choice, validate_count

__all__ = [
    "Axis",
    "DocumentExcerpt",
    "GroupMean",
    "ListMeasure",
    "ScoreColumn",
    "ScoreSummary",
    "ScoresResult",
    "WordScore",
    "WordScoresResult",
    "export_scores",
    "iterate_score_rows",
    "parse_axis",
    "score_documents",
    "score_words",
    "summarize_scores",
]

AXIS_COLUMN = "axis"
_MAX_LISTED_WORDS = 10


@dataclass(frozen=True, eq=False, repr=False)
class ScoreColumn:
    name: str
    scores: DocumentScores
    measure: ListMeasure | None = None  # of a word list
    axis: Axis | None = None
    words: tuple[str, ...] = ()  # of a word list: those that the corpus has

    def __repr__(self) -> str:
        return f"<ScoreColumn {self.name!r}: {len(self.values):,} documents>"

    @property
    def values(self) -> np.ndarray:
        """By document. NaN where the score is undefined, as for an empty text."""
        return self.scores.values


@dataclass(frozen=True)
class ScoresResult:
    columns: list[ScoreColumn]
    notices: tuple[Message, ...] = ()

    def to_dict(self) -> dict[str, list[float | None]]:
        return {column.name: _list_values(column) for column in self.columns}


class GroupMean(NamedTuple):
    name: str
    document_count: int  # of the documents that have a token and a score
    mean: Estimate | None


@dataclass(frozen=True, repr=False)
class ScoreSummary:
    column: ScoreColumn
    grouping: Grouping | None
    means: list[GroupMean]  # without `grouping`, one for all documents
    p_value: float | None
    highest: list[DocumentExcerpt]
    lowest: list[DocumentExcerpt]
    notices: tuple[Message, ...] = ()

    def __repr__(self) -> str:
        means = ", ".join(f"{group.name} {group.mean.value:.3f}".strip() for group in self.means if group.mean)
        return f"<ScoreSummary {self.column.name!r}: {means}, p_value={self.p_value}>"

    def to_dict(self) -> dict[str, Any]:
        groups = []
        for group in self.means:
            mean = None if group.mean is None else group.mean.to_dict()
            groups.append({"name": group.name or None, "documents": group.document_count, "mean": mean})
        return {
            "name": self.column.name,
            "groups": groups,
            "p_value": self.p_value,
            "highest": [excerpt.to_dict() for excerpt in self.highest],
            "lowest": [excerpt.to_dict() for excerpt in self.lowest],
        }


def score_documents(
    model: Model,
    corpus: Corpus,
    word_lists: Sequence[WordList] = (),
    axis: Axis | None = None,
    measure: str = ListMeasure.RATE,
    progress: Progress = ignore_progress,
) -> ScoresResult:
    """Return a column for each of `word_lists`, and then one for `axis`. A listed word needs no vector."""
    measure = validate_choice("measure", measure, ListMeasure)
    if not word_lists and axis is None:
        raise UserError("Give a word list or an axis to score the documents on.")
    used_names = set() if axis is None else {AXIS_COLUMN}
    columns = []
    notices = []
    for word_list in word_lists:
        index = get_word_index(corpus, split_progress(progress, 0, 2))
        word_ids, list_notices = _find_list_words(corpus, word_list)
        notices += list_notices
        name = _reserve_name(word_list.name, used_names)
        words = tuple(corpus.vocabulary.words[word_id] for word_id in sorted(word_ids))
        columns.append(ScoreColumn(name, score_word_list(corpus, index, word_ids, measure), measure, words=words))
    if axis is not None:
        axis, direction, axis_notices = build_direction(model, axis)
        notices += axis_notices
        vectors = get_document_vectors(model, corpus, split_progress(progress, 1, 2))
        columns.append(ScoreColumn(AXIS_COLUMN, vectors.score_direction(direction), axis=axis))
    return ScoresResult(columns, tuple(notices))


def summarize_scores(
    corpus: Corpus,
    column: ScoreColumn,
    grouping: Grouping | None = None,
    top: int = 10,
    group: str | None = None,
    progress: Progress = ignore_progress,
) -> ScoreSummary:
    """Each document that has a token counts once, whatever its length. `group` restricts the highest and lowest."""
    top = validate_count("top", top)
    documents = np.flatnonzero(~np.isnan(column.values) & (np.diff(get_token_offsets(corpus)) > 0))
    values = column.values[documents]
    groups = grouping or create_single_group(corpus.documents)
    members = split_by_group(groups.codes[documents], len(groups))
    bounds = (0, math.inf) if column.axis is None else (-1, 1)
    means = []
    for name, indices in zip(groups.names, members, strict=True):
        mean = estimate_mean(values[indices]).clip(*bounds) if len(indices) else None
        means.append(GroupMean(name, len(indices), mean))
    p_value = compare_means(values, members, progress)
    notices = groups.notices
    if grouping is not None and p_value is None:
        notices += (Message("There are too few documents for a significance test."),)
    if group is not None:
        documents = documents[members[groups.get_code(group)]]
        values = column.values[documents]
    lowest_sign = 1 if column.axis is None else -1  # No word of a list lowers a score.
    highest = documents[np.argsort(-values, kind="stable")[:top]].tolist()
    lowest = documents[np.argsort(values, kind="stable")[:top]].tolist()
    return ScoreSummary(
        column=column,
        grouping=grouping,
        means=means,
        p_value=p_value,
        highest=[build_excerpt(corpus, column.scores, document) for document in highest],
        lowest=[build_excerpt(corpus, column.scores, document, lowest_sign) for document in lowest],
        notices=notices,
    )


def iterate_score_rows(corpus: Corpus, result: ScoresResult) -> Iterator[Sequence[Any]]:
    """Yield the header, then a row for each document: its number, fields, token count and scores."""
    score_names = [column.name for column in result.columns]
    used_names = set(score_names)
    field_names = [_reserve_name(name, used_names) for name in corpus.documents.fields]
    yield [_reserve_name("document", used_names), *field_names, _reserve_name("tokens", used_names), *score_names]
    yield from zip(
        range(1, len(corpus.documents) + 1),
        *(get_field_cells(corpus, name, range(len(corpus.documents))) for name in corpus.documents.fields),
        np.diff(get_token_offsets(corpus)).tolist(),
        *map(_list_values, result.columns),
        strict=True,
    )


def export_scores(path: Path, corpus: Corpus, result: ScoresResult, sources: ProtectedSources) -> None:
    export_table(path, iterate_score_rows(corpus, result), replace(sources, corpus_metadata=corpus.metadata))


def _find_list_words(corpus: Corpus, word_list: WordList) -> tuple[set[int], list[Message]]:
    parser = create_corpus_parser(corpus)
    words = {text: parser.find_word(text) for text in word_list.accepted}
    word_ids = {corpus.vocabulary.ids[word] for word in words.values() if word is not None}
    missing_words = [text for text, word in words.items() if word is None]
    if word_ids and not missing_words:
        return word_ids, []
    notice = Message(
        'The text has {found_count:,} of the {count:,} words of the list "{name}". Not found as tokens: {words}.',
        found_count=len(words) - len(missing_words),
        count=len(words),
        name=word_list.name,
        words=abbreviate_list(missing_words, _MAX_LISTED_WORDS),
    )
    return word_ids, [notice]


def _reserve_name(name: str, used_names: set[str]) -> str:
    """Return `name`, with a number appended if it is in `used_names`, and add the result to them."""
    unique_name = name
    number = 1
    while unique_name in used_names:
        number += 1
        unique_name = f"{name}_{number}"
    used_names.add(unique_name)
    return unique_name


def _list_values(column: ScoreColumn) -> list[float | None]:
    return [replace_infinite(value) for value in column.values.tolist()]
