"""Queries, maps and aligns models."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from w2v_engine.api.arguments import list_strings, require_model, require_path, warn_notices
from w2v_engine.api.provenance import CorpusSource, get_protected_sources, resolve_any_corpus, resolve_corpus
from w2v_engine.api.signatures import declare_function
from w2v_engine.errors import UserError
from w2v_engine.models import Model
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.projection.anchors import WordPair
from w2v_engine.projection.options import DEFAULT_PERPLEXITY
from w2v_engine.workflows.alignment import AlignmentResult, align_models
from w2v_engine.workflows.contexts import ConcordanceResult, SharedContextsResult, query_contexts
from w2v_engine.workflows.exports import check_table_output, export_word_lists
from w2v_engine.workflows.grouping import Breaks, group_if_requested
from w2v_engine.workflows.projection import MAP_HEADER, ProjectionResult, choose_projection, export_map, project_words
from w2v_engine.workflows.projects import require_run
from w2v_engine.workflows.queries import (
    NeighboursResult,
    SimilarityResult,
    add_stability,
    query_neighbours,
    query_similarity,
)
from w2v_engine.workflows.search import OccurrencesResult, export_occurrences, list_occurrences
from w2v_engine.workflows.word_lists import SuggestionsResult, build_word_lists, suggest_list_words


@declare_function()
def neighbours(
    model: Model,
    query: str,
    top: int = 10,
    *,
    estimate: bool = False,
    seeds: int | None = None,
    corpus: CorpusSource = None,
    progress: bool | None = None,
) -> NeighboursResult:
    """List the (word, cosine) pairs nearest to a word, or to a sum such as "king - he + she".

    Args:
        top: How many to list.
        estimate: Estimate an unknown word's vector from its subwords. The result's `estimated_words` lists those.
        seeds: Split the text in two this many times (try 10), and train on each half with a new seed.
            The result's `stability` says how often both halves find each neighbour.
        corpus: For `seeds`: the run's corpus or its new path, if it cannot be found.
        progress: Whether to show a progress bar.
    """
    result = query_neighbours(require_model(model), query, top, estimate)
    warn_notices(*result.notices)
    if seeds is None:
        return result
    run = require_run(model)
    with ProgressBar(progress) as bar:
        run_corpus = resolve_corpus(run, corpus, bar)
        return add_stability(result, run, run_corpus, query, seeds, bar.track_stage("Checking stability"))


@declare_function()
def similarity(model: Model, *words: str | Iterable[str]) -> SimilarityResult:
    """Return the cosines between two or more words, and the odd one out."""
    return query_similarity(require_model(model), list_strings(*words))


@declare_function()
def contexts(
    model: Model,
    word: str,
    other: str | None = None,
    *,
    top: int | None = 10,
    documents: bool = False,
    by: str | None = None,
    breaks: Breaks = None,
    group: str | None = None,
    near: str | None = None,
    output: str | Path | None = None,
    corpus: CorpusSource = None,
    progress: bool | None = None,
) -> ConcordanceResult | SharedContextsResult | OccurrencesResult:
    """List sentences that contain `word`, or the contexts that it shares with `other`.

    Args:
        top: How many to list, or None for all. The result's `total_count` says how many there are.
        documents: List each occurrence with its document instead. The next five arguments imply it.
        by: A field to group the documents by.
        breaks: Numbers or dates, each of which starts a new range of `by`.
        group: List only the occurrences in the group of this name.
        near: List only the occurrences near this word.
        output: A .csv or .xlsx file for all occurrences.
        corpus: The run's corpus or its new path, if it cannot be found.
        progress: Whether to show a progress bar.
    """
    if documents or any(value is not None for value in (by, breaks, group, near, output)):
        if other:
            raise UserError("These arguments take one word. Pass the second as near.")
        with ProgressBar(progress) as bar:
            corpus = resolve_any_corpus(model, corpus, bar)
            grouping = group_if_requested(corpus, by, breaks)
            max_count = top if output is None else None
            result = list_occurrences(corpus, word, grouping, group, near, max_count, bar.track_stage("Searching"))
        if output is not None:
            path = require_path(output)
            export_occurrences(path, corpus, result, get_protected_sources(model, path))
        return result
    run = require_run(require_model(model))
    with ProgressBar(progress) as bar:
        get_corpus = partial(resolve_corpus, run, corpus, bar)
        return query_contexts(run, get_corpus, word, other, top, bar.track_stage("Searching"))


@declare_function()
def suggest(
    model: Model,
    *words: str | Iterable[str],
    reject: str | Iterable[str] = (),
    word_list: str | Path | None = None,
    output: str | Path | None = None,
    top: int = 10,
) -> SuggestionsResult:
    """Suggest (word, cosine) pairs that belong with `words`.

    Args:
        reject: Words that do not belong.
        word_list: A spreadsheet, or the name of a list saved with `model`, to start from.
        output: A .csv or .xlsx file for the list, without the suggestions.
        top: How many to list.
    """
    word_lists = build_word_lists(require_model(model), list_strings(*words), list_strings(reject), word_list)
    result = suggest_list_words(model, word_lists[0], top)
    warn_notices(*result.notices)
    if output is not None:
        path = require_path(output)
        export_word_lists(path, word_lists, get_protected_sources(model, path))
    return result


@declare_function()
def project(
    model: Model,
    output: str | Path | None = None,
    *,
    method: str = "pca",
    top: int | None = None,
    perplexity: float = DEFAULT_PERPLEXITY,
    axes: str | Iterable[str] = (),
    progress: bool | None = None,
) -> ProjectionResult:
    """Map the words onto a plane, and list their (word, x, y). `plot_map` draws the result.

    Args:
        output: A .csv or .xlsx file to write.
        method: "pca", "tsne" or "axes".
        top: How many of the most frequent words. By default all, or 2,000 for "tsne".
        perplexity: For "tsne".
        axes: The endpoints of one or two axes, such as "he she poor rich". They select the method "axes".
        progress: Whether to show a progress bar.
    """
    require_model(model)
    options = choose_projection(method, top, perplexity, " ".join(list_strings(axes)))
    path = None if output is None else require_path(output)
    if path is not None:
        check_table_output(path, MAP_HEADER, get_protected_sources(model, path))
    with ProgressBar(progress) as bar:
        result = project_words(model, options, progress=bar.track_stage("Mapping"))
    if path is not None:
        export_map(path, result, get_protected_sources(model, path))
    return result


@declare_function()
def align(
    model: Model,
    other: Model,
    *,
    pairs: str | Path | Mapping[str, str] | Iterable[WordPair] | None = None,
    words: str | Iterable[str] = (),
    top: int = 10,
    progress: bool | None = None,
) -> AlignmentResult:
    """Rotate the space of `model` onto that of `other`: another text, or another language.

    Args:
        pairs: Translations to align on, a file of them, "zh-en" or "shared". By default "shared", the words
            that both models know, or "zh-en" if only one model is Chinese.
        words: Words whose nearest neighbours in the other model to list.
        top: How many neighbours and shifted words to list.
        progress: Whether to show a progress bar.
    """
    require_model(model)
    require_model(other)
    if pairs is not None and not isinstance(pairs, str | Path):
        pairs = _list_pairs(pairs)
    with ProgressBar(progress) as bar:
        result = align_models(model, other, pairs, list_strings(words), top, bar.track_stage("Aligning"))
    warn_notices(*result.notices)
    return result


def _list_pairs(pairs: Mapping[str, str] | Iterable[WordPair]) -> list[WordPair]:
    word_pairs = []
    entries = pairs.items() if isinstance(pairs, Mapping) else pairs
    for pair in entries:
        words = list_strings(pair)
        if len(words) != 2:
            raise UserError("Each of pairs must hold two words, not {value}.", value=repr(pair))
        word_pairs.append((words[0], words[1]))
    return word_pairs
