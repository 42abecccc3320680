"""Queries of one model: neighbours and similarity."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.diagnostics import diagnose_vectors
from w2v_engine.queries.estimates import find_estimated_neighbours
from w2v_engine.queries.neighbours import Neighbour
from w2v_engine.workflows.results import SequenceResult, convert_to_json_rows


@dataclass(frozen=True, repr=False)
class NeighboursResult(SequenceResult[Neighbour]):
    neighbours: list[Neighbour]
    frequencies: list[int] | None = None  # of each neighbour in the corpus; None for imported vectors
    stability: list[float] | None = None  # the fraction of splits of the text in which both halves find each
    notices: tuple[Message, ...] = ()
    estimated_words: tuple[str, ...] = ()  # unknown words of the query, whose vectors come from their subwords

    @property
    def items(self) -> list[Neighbour]:
        return self.neighbours

    def format_item(self, item: Neighbour) -> str:
        return f"{item.word} {item.cosine:.3f}"

    def to_dict(self) -> list[list[Any]]:
        if self.stability is None:
            return convert_to_json_rows(self.neighbours)
        return [[*neighbour, fraction] for neighbour, fraction in zip(self.neighbours, self.stability, strict=True)]


@dataclass(frozen=True, eq=False)
class SimilarityResult:
    words: list[str]
    cosines: np.ndarray  # shape (len(words), len(words))
    odd_one: str | None  # None for two words

    def to_dict(self) -> dict[str, Any]:
        return {"words": self.words, "cosines": self.cosines.tolist(), "odd_one_out": self.odd_one}


def diagnose_model(model: Model) -> tuple[Message, ...]:
    """Return notices if the vectors have collapsed or the corpus is too small."""
    token_count = model.corpus_metadata.vocabulary.token_count if isinstance(model, Run) else None
    return tuple(diagnose_vectors(model.vectors, token_count))


def query_neighbours(model: Model, query: str, top: int = 10, estimates_unknown: bool = False) -> NeighboursResult:
    """Find the words nearest to a word, or to a sum such as `king - he + she`."""
    estimated_words: list[str] = []
    if estimates_unknown:
        metadata = model.corpus_metadata if isinstance(model, Run) else None
        neighbours, estimated_words = find_estimated_neighbours(model.vectors, metadata, query, top)
    else:
        neighbours = model.neighbours(query, top)
    estimate_notices = [
        Message('"{word}" has no vector. This is an estimate from the words that share its characters.', word=word)
        for word in estimated_words
    ]
    frequencies = None
    if isinstance(model, Run):
        frequencies = [int(model.vocabulary.counts[model.vectors.ids[neighbour.word]]) for neighbour in neighbours]
    notices = (*estimate_notices, *diagnose_model(model))
    return NeighboursResult(neighbours, frequencies, notices=notices, estimated_words=tuple(estimated_words))


def add_stability(
    result: NeighboursResult,
    run: Run,
    corpus: Corpus,
    query: str,
    split_count: int,
    progress: Progress = ignore_progress,
) -> NeighboursResult:
    """Check `run` on `split_count` splits of `corpus`. `result` is that of `query_neighbours(run, query)`."""
    from w2v_engine.workflows.stability import check_stability  # Plain queries do not need comparison/.

    top = max(len(result), 1)  # A query can use up the whole vocabulary.
    fractions = check_stability(run, corpus, query, split_count, top, progress=progress).fractions
    return replace(result, stability=[fractions[neighbour.word] for neighbour in result])


def query_similarity(model: Model, words: Sequence[str]) -> SimilarityResult:
    answer = model.ask(", ".join(words))
    if answer.cosines is None:
        raise UserError("Give two or more different words.")
    return SimilarityResult(answer.words, answer.cosines, answer.odd_one)
