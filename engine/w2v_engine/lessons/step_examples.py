"""Chooses the sentence and the simulators for inspecting a training step."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.lessons.catalog import load_tiny_sentences
from w2v_engine.lessons.step_simulator import StepSimulator
from w2v_engine.models import Model, Run
from w2v_engine.queries.cloze import BLANK, find_cloze_contexts, parse_words
from w2v_engine.word2vec.settings import Architecture, Objective

type Simulators = dict[Objective, StepSimulator]

_MAX_SENTENCE_WORDS = 12
_EXAMPLE_WINDOW = 3
_MAX_EXAMPLE_OCCURRENCES = 50


class StepExample(NamedTuple):
    simulators: Simulators  # the very object that was passed in, if it could be reused
    sentence: list[str]
    center_index: int
    unknown_words: list[str]


def prepare_tiny_example(
    simulators: Simulators, text: str, *, example_index: int, language: str, architecture: Architecture
) -> StepExample:
    """Use `text`, or the built-in sentence at `example_index` if `text` has no words.

    New simulators are created if `simulators` is empty or lacks a word of the sentence.
    """
    sentences = load_tiny_sentences(language)
    known_words = {word for sentence in sentences for word in sentence}
    words = parse_words(text, known_words, ReadingOptions())[:_MAX_SENTENCE_WORDS]
    if not words:
        words = sentences[example_index % len(sentences)]
    if not simulators or not _has_all_words(simulators, words):
        if words not in sentences:
            sentences.append(words)
        simulators = {
            objective: StepSimulator.create_tiny(sentences, objective, architecture)
            for objective in (Objective.HS, Objective.NS)
        }
    return StepExample(simulators, words, len(words) - 1, [])


def prepare_run_example(
    simulators: Simulators,
    text: str,
    *,
    example_index: int,
    runs: Sequence[Run],
    corpus: Corpus | None,
    selected_word: str,
) -> StepExample:
    """Use `text` or, if it is blank, the occurrence of `selected_word` in `corpus` at `example_index`.

    `runs` comes from `select_comparable_runs`. They are copied if `simulators` is empty.
    """
    vectors = runs[0].vectors
    center_word = selected_word if selected_word in vectors.ids else vectors.words[0]
    if corpus is not None and center_word in corpus.vocabulary.ids and not text.strip():
        corpus_word_id = corpus.vocabulary.ids[center_word]  # may differ from the run's id
        contexts = find_cloze_contexts(corpus, corpus_word_id, _EXAMPLE_WINDOW, _MAX_EXAMPLE_OCCURRENCES)
        if contexts:
            text = contexts[example_index % len(contexts)].replace(BLANK, center_word)
    words = parse_words(text, vectors.ids, runs[0].corpus_metadata.options)
    sentence = [word for word in words if word in vectors.ids][:_MAX_SENTENCE_WORDS]
    center_index = sentence.index(center_word) if center_word in sentence else len(sentence) - 1
    if not simulators:
        simulators = {run.settings.objective: StepSimulator.from_run(run) for run in runs}
    return StepExample(simulators, sentence, center_index, [word for word in words if word not in vectors.ids])


def select_comparable_runs(run: Run, models: Sequence[Model]) -> list[Run]:
    """Return `run` and, if there is one, the last of `models` with the other objective and the same predictions."""
    for other in reversed(models):
        if not isinstance(other, Run) or other.settings.objective == run.settings.objective:
            continue
        if _get_prediction_key(other) == _get_prediction_key(run):
            return [run, other]
    return [run]


def train_tiny_epoch(simulators: Simulators, language: str, current_sentence: list[str], seed: int) -> int:
    """Train on the built-in sentences and `current_sentence`. Returns the token count."""
    sentences = [sentence for sentence in load_tiny_sentences(language) if _has_all_words(simulators, sentence)]
    if current_sentence not in sentences:
        sentences.append(current_sentence)
    for simulator in simulators.values():
        simulator.train_epoch(sentences, seed)
    return sum(map(len, sentences))


def _has_all_words(simulators: Simulators, words: Iterable[str]) -> bool:
    return all(word in simulator.vocabulary.ids for word in words for simulator in simulators.values())


def _get_prediction_key(run: Run) -> tuple[object, ...]:
    settings = run.settings
    return run.corpus_metadata.fingerprint, settings.min_count, settings.architecture, settings.window
