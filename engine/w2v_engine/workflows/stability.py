"""Measures which of a query's nearest neighbours are found again in independent halves of the text."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from w2v_engine.comparison.options import DEFAULT_SPLIT_COUNT, MAX_SEED_COUNT, MIN_SPLIT_COUNT
from w2v_engine.comparison.split_halves import train_half_pairs
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.confirmation import choose_max_rank
from w2v_engine.queries.neighbours import find_neighbours
from w2v_engine.workflows.results import SequenceResult, convert_to_json_rows
from w2v_engine.workflows.validation import validate_count


class StableNeighbour(NamedTuple):
    word: str
    cosine: float
    stability: float  # the fraction of splits in which both halves confirm the word


@dataclass(frozen=True, repr=False)
class StabilityResult(SequenceResult[StableNeighbour]):
    neighbours: list[StableNeighbour]
    split_count: int
    max_rank: int  # A half confirms no word beyond this rank.

    @property
    def items(self) -> list[StableNeighbour]:
        return self.neighbours

    @property
    def fractions(self) -> dict[str, float]:
        return {neighbour.word: neighbour.stability for neighbour in self.neighbours}

    def format_item(self, item: StableNeighbour) -> str:
        return f"{item.word} {item.cosine:.3f} ({item.stability:.0%})"

    def to_dict(self) -> list[list[Any]]:
        return convert_to_json_rows(self.neighbours)


def check_stability(
    run: Run,
    corpus: Corpus,
    query: str,
    split_count: int = DEFAULT_SPLIT_COUNT,
    top: int = 10,
    thread_count: int | None = None,
    progress: Progress = ignore_progress,
) -> StabilityResult:
    """Train on both halves of `split_count` random splits of `corpus`. The run keeps the vectors for later queries."""
    split_count = validate_count("seeds", split_count, MIN_SPLIT_COUNT, MAX_SEED_COUNT)
    top = validate_count("top", top)
    run.query_parser.parse_terms(query)  # An unknown word must fail before training.
    if not run.history.is_finished:
        raise UserError(
            "The run {name} is not finished, so its stability cannot be checked. Resume it first.", name=run.name
        )
    train_half_pairs(run, corpus, split_count, thread_count, progress)
    return measure_stability(run, query, top, split_count)


def measure_stability(run: Run, query: str, top: int = 10, max_split_count: int | None = None) -> StabilityResult:
    """Use only the splits that `run` already has. Without any, the result is empty."""
    half_pairs = run.half_pairs[:max_split_count]
    max_rank = choose_max_rank(len(run.vectors))
    if not half_pairs:
        return StabilityResult([], 0, max_rank)
    terms = run.query_parser.parse_terms(query)
    words_by_split = [
        first.find_confirmed_words(terms, max_rank) & second.find_confirmed_words(terms, max_rank)
        for first, second in half_pairs
    ]
    neighbours = []
    for word, cosine in find_neighbours(run.vectors, terms, top):
        match_count = sum(word in words for words in words_by_split)
        neighbours.append(StableNeighbour(word, cosine, match_count / len(half_pairs)))
    return StabilityResult(neighbours, len(half_pairs), max_rank)
