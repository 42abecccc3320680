"""Finds the documents that are most like a text, and lists every occurrence of a word with its document."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.phrases import join_words
from w2v_engine.corpus.reader import tokenize_text
from w2v_engine.documents.association import select_near_word
from w2v_engine.documents.excerpts import DocumentExcerpt, build_excerpt, describe_document, split_at_occurrence
from w2v_engine.documents.grouping import NO_GROUP, Grouping
from w2v_engine.documents.preparation import get_document_vectors
from w2v_engine.documents.word_index import get_word_index, space_evenly
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.presentation.scores import build_occurrences_table
from w2v_engine.presentation.specs import iterate_table_rows
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.queries.arguments import validate_text
from w2v_engine.workflows.axes import resolve_words
from w2v_engine.workflows.corpus_words import create_corpus_parser
from w2v_engine.workflows.exports import export_table
from w2v_engine.workflows.results import SequenceResult
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.validation import validate_count

__all__ = [
    "DocumentExcerpt",
    "Occurrence",
    "OccurrencesResult",
    "SearchResult",
    "choose_query",
    "describe_document",
    "export_occurrences",
    "list_occurrences",
    "search_documents",
]


@dataclass(frozen=True, repr=False)
class SearchResult(SequenceResult[DocumentExcerpt]):
    excerpts: list[DocumentExcerpt]
    notices: tuple[Message, ...] = ()

    @property
    def items(self) -> list[DocumentExcerpt]:
        return self.excerpts

    def format_item(self, item: DocumentExcerpt) -> str:
        return f"{item.label} {item.score:.3f}"

    def to_dict(self) -> list[dict[str, Any]]:
        return [excerpt.to_dict() for excerpt in self.excerpts]


class Occurrence(NamedTuple):
    document: int  # the index, from 0
    group: str | None
    left: str
    keyword: str
    right: str
    sentence: int  # the index in the corpus


@dataclass(frozen=True, repr=False)
class OccurrencesResult(SequenceResult[Occurrence]):
    word: str
    occurrences: list[Occurrence]
    total_count: int  # before `max_count` was applied
    notices: tuple[Message, ...] = ()

    @property
    def items(self) -> list[Occurrence]:
        return self.occurrences

    def format_item(self, item: Occurrence) -> str:
        return f"#{item.document + 1} {item.left + item.keyword + item.right!r}"

    def to_dict(self) -> list[dict[str, Any]]:
        return [
            {"document": document + 1, "group": group, "left": left, "keyword": keyword, "right": right}
            for document, group, left, keyword, right, _ in self.occurrences
        ]


def choose_query(text: str | None, document_number: int | None) -> str | int:
    """Return the `query` for `search_documents`. `document_number` counts from 1, as the exported tables do."""
    if text is not None and document_number is None:
        validate_text(text)
        return text
    if text is None and document_number is not None:
        return validate_count("document", document_number) - 1
    raise UserError("Give either a text or a document number to search by.")


def search_documents(
    model: Model, corpus: Corpus, query: str | int, top: int = 10, progress: Progress = ignore_progress
) -> SearchResult:
    """List the documents whose vectors are nearest to that of a text, or of the document with the index `query`."""
    top = validate_count("top", top)
    vectors = get_document_vectors(model, corpus, progress)
    is_candidate = vectors.norms > 0
    notices: list[Message] = []
    if isinstance(query, str):
        words, notices = _parse_text(model, corpus, query)
        direction = vectors.embed_words(model.vectors, corpus.vocabulary, words)
    else:
        if not 0 <= query < len(corpus.documents):
            raise UserError(
                "There is no document {number}. The text has {count:,}.", number=query + 1, count=len(corpus.documents)
            )
        if not is_candidate[query]:
            raise UserError("No word of document {number} has a vector. Choose another document.", number=query + 1)
        direction = vectors.sums[query]
        is_candidate[query] = False
    scores = vectors.score_direction(direction)
    candidates = np.flatnonzero(is_candidate)
    documents = candidates[np.argsort(-scores.values[candidates], kind="stable")[:top]]
    return SearchResult([build_excerpt(corpus, scores, document) for document in documents.tolist()], tuple(notices))


def list_occurrences(
    corpus: Corpus,
    word: str,
    grouping: Grouping | None = None,
    group: str | None = None,
    collocate: str | None = None,
    max_count: int | None = None,
    progress: Progress = ignore_progress,
) -> OccurrencesResult:
    """List a line for each occurrence of `word`: all, or those in `group`, or near `collocate`, or both."""
    if max_count is not None:
        max_count = validate_count("top", max_count)
    parser = create_corpus_parser(corpus)
    word_id = parser.require_word_id(word)
    postings = get_word_index(corpus, split_progress(progress, 0, 2)).get_postings(word_id)
    if group is not None:
        if grouping is None:
            raise UserError("A group needs a field to group by.")
        postings = postings.select(grouping.codes[postings.documents] == grouping.get_code(group))
    if collocate is not None:
        postings = select_near_word(corpus, postings, parser.require_word_id(collocate))
    entries = space_evenly(len(postings.positions), max_count)
    line_progress = split_progress(progress, 1, 2)
    occurrences: list[Occurrence] = []
    for position, sentence, document in zip(*postings.select(entries), strict=True):
        line_progress(len(occurrences) / len(entries))
        name = None
        if grouping is not None and grouping.codes[document] != NO_GROUP:
            name = grouping.names[grouping.codes[document]]
        texts = split_at_occurrence(corpus, int(sentence), int(position))
        occurrences.append(Occurrence(int(document), name, *texts, int(sentence)))
    return OccurrencesResult(corpus.vocabulary.words[word_id], occurrences, len(postings.positions))


def export_occurrences(path: Path, corpus: Corpus, result: OccurrencesResult, sources: ProtectedSources) -> None:
    rows = iterate_table_rows(build_occurrences_table(corpus, result))
    export_table(path, rows, replace(sources, corpus_metadata=corpus.metadata))


def _parse_text(model: Model, corpus: Corpus, text: str) -> tuple[list[str], list[Message]]:
    """Return the tokens of `text` that have a vector, with phrases joined as in `corpus`."""
    tokens: list[str] = []
    for token in tokenize_text(text, corpus.metadata.options):
        if corpus.metadata.options.phrases and tokens and join_words(tokens[-1], token) in model.vectors:
            tokens[-1] = join_words(tokens[-1], token)
        else:
            tokens.append(token)
    _, notices = resolve_words(model.query_parser, tokens)
    return [word for word in map(model.query_parser.find_word, tokens) if word is not None], notices
