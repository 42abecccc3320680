"""The sentences that contain a word, and the context words that two words share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.corpus.word_spans import find_word_spans
from w2v_engine.progress import Progress, ignore_progress

_BLOCK_TOKENS = 1 << 18  # per NumPy call, which bounds memory and how long the GIL is held
# Characters on each side of the keyword. A Chinese character carries about three times the information.
_ASCII_RADIUS = 160
_NON_ASCII_RADIUS = _ASCII_RADIUS // 3
_ELLIPSIS = "…"
_COUNT_SMOOTHING = 0.1  # gives a context word that occurs once a small positive score


class Passage(NamedTuple):
    text: str
    spans: list[tuple[int, int]]  # (start, stop) in `text` of each occurrence of the query words


class SharedContext(NamedTuple):
    word: str
    counts: tuple[int, int]  # near the first word, and near the second
    examples: tuple[Passage, Passage]


def extract_passage(corpus: Corpus, sentence: int, words: Sequence[str]) -> Passage:
    return mark_words(corpus.get_sentence_text(sentence), words, corpus.metadata.options)


def mark_words(text: str, words: Sequence[str], options: ReadingOptions) -> Passage:
    """A long `text` is truncated around the first of `words` that it contains."""
    text = " ".join(text.split())
    spans_by_word = [find_word_spans(text, word, options) for word in words]
    center = next((spans[0][0] for spans in spans_by_word if spans), 0)
    radius = _choose_radius(text)
    start = max(center - radius, 0)
    stop = center + radius
    prefix = _ELLIPSIS if start > 0 else ""
    suffix = _ELLIPSIS if stop < len(text) else ""
    shift = len(prefix) - start
    visible_spans = {
        (span_start + shift, span_stop + shift)
        for spans in spans_by_word
        for span_start, span_stop in spans
        if start <= span_start and span_stop <= stop
    }
    return Passage(prefix + text[start:stop] + suffix, sorted(visible_spans))


def truncate_around(text: str, start: int, stop: int) -> tuple[str, str, str]:
    """Return the left context, `text[start:stop]` and the right context."""
    radius = _choose_radius(text)
    left = text[:start]
    right = text[stop:]
    if len(left) > radius:
        left = _ELLIPSIS + left[-radius:]
    if len(right) > radius:
        right = right[:radius] + _ELLIPSIS
    return left, text[start:stop], right


def _choose_radius(text: str) -> int:
    """English with a few typographic quotes counts as ASCII."""
    is_mostly_ascii = 2 * len(text.encode("ascii", "ignore")) > len(text)
    return _ASCII_RADIUS if is_mostly_ascii else _NON_ASCII_RADIUS


def build_concordance(
    corpus: Corpus, word: str, max_count: int | None = None, progress: Progress = ignore_progress
) -> list[Passage]:
    """Return a line for each sentence that contains `word`, or `max_count` lines evenly spaced through the corpus."""
    sentences = _find_sentences(corpus, word)
    if max_count is not None and max_count < len(sentences):
        sentences = sentences[np.linspace(0, len(sentences) - 1, max_count).astype(int)]
    lines = []
    for index, sentence in enumerate(sentences):
        progress(index / len(sentences))
        lines.append(extract_passage(corpus, sentence, [word]))
    return lines


def count_concordance_lines(corpus: Corpus, word: str) -> int:
    return len(_find_sentences(corpus, word))


def _find_sentences(corpus: Corpus, word: str) -> np.ndarray:
    contains_word = np.zeros(corpus.sentence_count, bool)
    for _, sentences in _iterate_occurrences(corpus, word):
        contains_word[sentences] = True
    return np.flatnonzero(contains_word)


def _iterate_occurrences(corpus: Corpus, word: str) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield the token positions of `word` and their sentence indices, one block of the corpus at a time."""
    word_id = corpus.vocabulary.ids.get(word)
    if word_id is None:
        return
    for start in range(0, corpus.token_count, _BLOCK_TOKENS):
        positions = start + np.flatnonzero(corpus.token_ids[start : start + _BLOCK_TOKENS] == word_id)
        if len(positions):
            yield positions, np.searchsorted(corpus.sentence_offsets, positions, side="right") - 1


class _ContextCounts(NamedTuple):
    """Both arrays are indexed by word id."""

    counts: np.ndarray
    example_sentences: np.ndarray  # a sentence in which the context word is at its smallest distance


def find_shared_contexts(
    corpus: Corpus, first_word: str, second_word: str, window: int, max_count: int | None
) -> list[SharedContext]:
    """Return the words that occur near both words more often than by chance, which explains their similarity."""
    vocabulary = corpus.vocabulary
    if first_word not in vocabulary.ids or second_word not in vocabulary.ids:
        return []
    first = _count_contexts(corpus, first_word, window)
    second = _count_contexts(corpus, second_word, window)
    min_lifts = np.minimum(_compute_lifts(first.counts, vocabulary), _compute_lifts(second.counts, vocabulary))
    min_counts = np.minimum(first.counts, second.counts)
    scores = np.log(np.maximum(min_lifts, 1)) * np.log(np.maximum(min_counts, 1) + _COUNT_SMOOTHING)
    scores[[vocabulary.ids[first_word], vocabulary.ids[second_word]]] = 0
    candidate_ids = np.flatnonzero(scores)
    ranked_ids = candidate_ids[np.argsort(-scores[candidate_ids], kind="stable")]

    shared_contexts = []
    for word_id in ranked_ids[:max_count]:
        word = vocabulary.words[word_id]
        counts = (int(first.counts[word_id]), int(second.counts[word_id]))
        first_example = extract_passage(corpus, first.example_sentences[word_id], [first_word, word])
        second_example = extract_passage(corpus, second.example_sentences[word_id], [second_word, word])
        shared_contexts.append(SharedContext(word, counts, (first_example, second_example)))
    return shared_contexts


def _count_contexts(corpus: Corpus, word: str, window: int) -> _ContextCounts:
    counts = np.zeros(len(corpus.vocabulary), np.int64)
    example_sentences = np.zeros_like(counts)
    min_distances = np.full_like(counts, window + 1)
    offsets = sorted(set(range(-window, window + 1)) - {0}, key=abs)
    for positions, sentences in _iterate_occurrences(corpus, word):
        starts = corpus.sentence_offsets[sentences]
        stops = corpus.sentence_offsets[sentences + 1]
        for offset in offsets:
            context_positions = positions + offset
            is_in_sentence = (context_positions >= starts) & (context_positions < stops)
            context_ids = corpus.token_ids[context_positions[is_in_sentence]]
            np.add.at(counts, context_ids, 1)
            is_nearer = min_distances[context_ids] > abs(offset)
            nearer_ids, first_indices = np.unique(context_ids[is_nearer], return_index=True)
            min_distances[nearer_ids] = abs(offset)
            example_sentences[nearer_ids] = sentences[is_in_sentence][is_nearer][first_indices]
    return _ContextCounts(counts, example_sentences)


def _compute_lifts(context_counts: np.ndarray, vocabulary: Vocabulary) -> np.ndarray:
    """Return each word's relative frequency in the contexts, divided by that in the corpus."""
    context_frequencies = context_counts / max(context_counts.sum(), 1)
    corpus_frequencies = np.maximum(vocabulary.counts, 1) / vocabulary.token_count
    lifts: np.ndarray = context_frequencies / corpus_frequencies
    return lifts
