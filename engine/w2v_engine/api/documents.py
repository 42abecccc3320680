"""Compares groups of documents, and scores and searches documents.

`by` names a field, and `breaks` are the numbers or dates that start its ranges. `corpus` is by default the run's own.
It may also be any other corpus, or the new path of the run's text.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from w2v_engine.api.arguments import list_strings, require_model, require_path, warn_notices
from w2v_engine.api.provenance import CorpusSource, get_protected_sources, resolve_any_corpus
from w2v_engine.api.signatures import declare_function
from w2v_engine.documents.options import DEFAULT_EXTREME_COUNT, DEFAULT_MIN_SHIFT_COUNT, ListMeasure
from w2v_engine.errors import UserError
from w2v_engine.models import Model
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.axes import WordScoresResult, parse_axis, score_words, split_words
from w2v_engine.workflows.grouping import Breaks, group_documents, group_if_requested
from w2v_engine.workflows.groups import CollocatesResult, WordGroupsResult, compare_word_groups, query_collocates
from w2v_engine.workflows.score_reports import ScoreReport, report_scores
from w2v_engine.workflows.scores import Axis, export_scores, score_documents
from w2v_engine.workflows.search import SearchResult, choose_query, search_documents
from w2v_engine.workflows.shifts import KeywordsResult, ShiftsResult, rank_keywords, rank_shifts
from w2v_engine.workflows.word_lists import load_word_lists

type Words = str | Iterable[str]


@declare_function()
def groups(
    model: Model,
    word: str,
    by: str,
    *,
    breaks: Breaks = None,
    similar_to: Words = (),
    top: int = 10,
    corpus: CorpusSource = None,
    progress: bool | None = None,
) -> WordGroupsResult:
    """Compare the neighbours, collocates and frequency of `word` between the groups of the field `by`.

    Args:
        breaks: Numbers or dates, each of which starts a new range.
        similar_to: Words whose cosines with `word` to estimate in each group.
        top: How many neighbours and collocates to list for each group.
        corpus: The documents, if they are not the run's own or have moved.
        progress: Whether to show a progress bar.
    """
    with ProgressBar(progress) as bar:
        corpus = resolve_any_corpus(model, corpus, bar)
        grouping = group_documents(corpus, by, breaks)
        targets = _list_words(similar_to)
        result = compare_word_groups(model, corpus, word, grouping, targets, top, bar.track_stage("Comparing"))
    warn_notices(*result.notices)
    return result


@declare_function()
def shifts(
    model: Model,
    by: str,
    *,
    breaks: Breaks = None,
    top: int | None = 10,
    min_count: int = DEFAULT_MIN_SHIFT_COUNT,
    corpus: CorpusSource = None,
    progress: bool | None = None,
) -> ShiftsResult:
    """Rank words by how much their contexts differ between groups. Other arguments are as for `groups`.

    Args:
        top: How many to list, or None for all.
        min_count: Test the words that occur this often, with a third of that in each of two groups.
    """
    with ProgressBar(progress) as bar:
        corpus = resolve_any_corpus(model, corpus, bar)
        grouping = group_documents(corpus, by, breaks)
        result = rank_shifts(model, corpus, grouping, top, min_count, bar.track_stage("Testing words"))
    warn_notices(*result.notices)
    return result


@declare_function()
def keywords(
    model: Model,
    by: str,
    *,
    breaks: Breaks = None,
    top: int = 10,
    corpus: CorpusSource = None,
    progress: bool | None = None,
) -> KeywordsResult:
    """List the words that each group overuses, by log-likelihood. The arguments are as for `groups`."""
    with ProgressBar(progress) as bar:
        corpus = resolve_any_corpus(model, corpus, bar)
    result = rank_keywords(corpus, group_documents(corpus, by, breaks), top)
    warn_notices(*result.notices)
    return result


@declare_function()
def collocates(
    model: Model,
    word: str,
    by: str | None = None,
    *,
    breaks: Breaks = None,
    top: int = 10,
    corpus: CorpusSource = None,
    progress: bool | None = None,
) -> CollocatesResult:
    """List the words that occur near `word`, by logDice. The arguments are as for `groups`."""
    with ProgressBar(progress) as bar:
        corpus = resolve_any_corpus(model, corpus, bar)
    result = query_collocates(corpus, word, group_if_requested(corpus, by, breaks), top)
    warn_notices(*result.notices)
    return result


@declare_function()
def score(
    model: Model,
    output: str | Path | None = None,
    *,
    lists: str | Path | Iterable[str | Path] | Mapping[str, Words] = (),
    axis: str | Sequence[Words] | None = None,
    measure: str = ListMeasure.RATE.value,
    by: str | None = None,
    breaks: Breaks = None,
    top: int = DEFAULT_EXTREME_COUNT,
    corpus: CorpusSource = None,
    progress: bool | None = None,
) -> ScoreReport:
    """Score every document. The result's `scores` has an array for each column. Other arguments are as for `groups`.

    Args:
        output: A .csv or .xlsx file to write, with a row for each document.
        lists: A mapping from name to words, or files of word lists, or the names of lists saved with `model`.
        axis: Two poles, as "bad poor / good fine" or as two lists of words.
        measure: For `lists`: "rate" (hits per 1,000 tokens), "hits" or "tfidf".
        top: How many of the highest and lowest documents to list.
    """
    list_sources: list[str | Path] = []
    if isinstance(lists, Mapping):
        word_lists = [WordList(str(name), tuple(_list_words(words))) for name, words in lists.items()]
    else:
        list_sources = [lists] if isinstance(lists, str | Path) else list(lists)
        word_lists = load_word_lists(require_model(model), list_sources)
    poles = None if axis is None else _convert_axis(axis)
    with ProgressBar(progress) as bar:
        corpus = resolve_any_corpus(model, corpus, bar)
        grouping = group_if_requested(corpus, by, breaks)
        result = score_documents(model, corpus, word_lists, poles, measure, bar.track_stage("Scoring"))
        report = report_scores(corpus, result, grouping, top, bar.track_stage("Summarizing"))
    if output is not None:
        path = require_path(output)
        sources = replace(get_protected_sources(model, path), paths=[Path(source) for source in list_sources])
        export_scores(path, corpus, result, sources)
    warn_notices(*report.notices)
    return report


@declare_function()
def axis(model: Model, poles: str | Sequence[Words], words: Words, other_words: Words = ()) -> WordScoresResult:
    """Score `words` on an axis such as "he / she". With `other_words`, add WEAT's `effect_size` and `p_value`."""
    result = score_words(require_model(model), _convert_axis(poles), _list_words(words), _list_words(other_words))
    warn_notices(*result.notices)
    return result


@declare_function()
def search(
    model: Model,
    text: str | None = None,
    *,
    document: int | None = None,
    top: int = 10,
    corpus: CorpusSource = None,
    progress: bool | None = None,
) -> SearchResult:
    """Find the documents most like `text`, or like the `document` with that number, counted from 1."""
    query = choose_query(text, document)
    with ProgressBar(progress) as bar:
        corpus = resolve_any_corpus(model, corpus, bar)
        result = search_documents(model, corpus, query, top, bar.track_stage("Searching"))
    warn_notices(*result.notices)
    return result


def _list_words(words: Words) -> Sequence[str]:
    return split_words(words) if isinstance(words, str) else list_strings(words)


def _convert_axis(poles: str | Sequence[Words]) -> Axis:
    if isinstance(poles, str):
        return parse_axis(poles)
    if not isinstance(poles, Sequence) or len(poles) != 2:
        raise UserError("An axis needs two lists of words, not {value}.", value=repr(poles))
    return Axis(tuple(_list_words(poles[0])), tuple(_list_words(poles[1])))
