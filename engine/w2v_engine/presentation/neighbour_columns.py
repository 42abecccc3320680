"""The answers of several models to one neighbour query, for display side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.queries.estimates import find_estimated_neighbours
from w2v_engine.queries.neighbours import Neighbour
from w2v_engine.queries.parser import UnknownWordError


@dataclass(frozen=True)
class QueryFailure:
    reason: Message
    near_matches: Sequence[str] = ()
    is_unknown_word: bool = False


@dataclass(frozen=True)
class NeighbourColumns:
    """Each model is a key of either `rankings` or `failures`."""

    rankings: dict[Model, list[Neighbour]]
    failures: dict[Model, QueryFailure]
    shared_words: set[str]  # in every ranking; empty if there are fewer than two rankings
    is_estimate: bool  # whether any ranking uses a vector that is estimated from subwords


def build_neighbour_columns(
    models: Sequence[Model], query_text: str, top: int, estimates_unknown: bool = False
) -> NeighbourColumns:
    rankings = {}
    failures = {}
    is_estimate = False
    for model in models:
        try:
            if estimates_unknown:
                metadata = model.corpus_metadata if isinstance(model, Run) else None
                rankings[model], estimated_words = find_estimated_neighbours(model.vectors, metadata, query_text, top)
                is_estimate |= bool(estimated_words)
            else:
                rankings[model] = model.neighbours(query_text, top)
        except UnknownWordError as error:
            reason = error.reason
            if estimates_unknown:
                reason = Message("{reason} Its subwords give no estimate.", reason=reason)
            failures[model] = QueryFailure(reason, error.near_matches, is_unknown_word=True)
        except UserError as error:
            failures[model] = QueryFailure(error.message)
    word_sets = [{neighbour.word for neighbour in ranking} for ranking in rankings.values()]
    shared_words = set.intersection(*word_sets) if len(word_sets) > 1 else set()
    return NeighbourColumns(rankings, failures, shared_words, is_estimate)
