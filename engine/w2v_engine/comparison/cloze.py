"""Cloze prediction: the words that a run finds most probable in a context with a blank."""

from typing import NamedTuple

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run
from w2v_engine.queries.cloze import ClozeContext, find_cloze_contexts, parse_context
from w2v_engine.queries.neighbours import find_top_indices

_EXAMPLE_WINDOW = 4
_EXAMPLE_CANDIDATE_COUNT = 20


class ClozeCandidate(NamedTuple):
    word: str
    probability: float


class ClozePrediction(NamedTuple):
    context: ClozeContext
    candidates: list[ClozeCandidate]  # most probable first; empty if the run has no word of the context


def fill_cloze(run: Run, text: str, top: int = 10) -> ClozePrediction:
    """Return the `top` most probable words for the blank `__` in `text`."""
    context = parse_context(text, run.vectors.ids, run.settings.window, run.corpus_metadata.options)
    if not context.words:
        return ClozePrediction(context, [])
    probabilities = run.predict(context.words)
    word_ids = find_top_indices(probabilities, min(top, len(probabilities)))
    candidates = [ClozeCandidate(run.vectors.words[word_id], float(probabilities[word_id])) for word_id in word_ids]
    return ClozePrediction(context, candidates)


def find_example_cloze(corpus: Corpus, word: str) -> str:
    """Return a context from `corpus` with a blank in place of `word`, or "" if there is none."""
    if word not in corpus.vocabulary.ids:
        return ""
    contexts = find_cloze_contexts(corpus, corpus.vocabulary.ids[word], _EXAMPLE_WINDOW, _EXAMPLE_CANDIDATE_COUNT)
    return contexts[0] if contexts else ""
