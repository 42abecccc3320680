"""What the window showed when a project was saved. Its manifest entry holds only words that have a vector."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from w2v_engine.models import Model
from w2v_engine.projection.coloring import ColoringMode
from w2v_engine.storage.project_format.manifest import ViewEntry

_QUERY_SEPARATORS = re.compile(r"\s+[-+]\s+|[\s+,，、:?]+")


@dataclass(frozen=True, eq=False)
class ViewState:
    """The indices refer to the project's models. Instances compare by identity."""

    visible_indices: tuple[int, ...]
    explored_index: int
    selection: str  # a word or a query
    coloring_mode: ColoringMode
    lasso_word_ids: np.ndarray  # of the explored model; empty if the map shows all words


def encode_view_state(state: ViewState, models: Sequence[Model]) -> ViewEntry:
    words = models[state.explored_index].vectors.words
    has_vectors = any(_has_vectors(state.selection, model) for model in models)
    return ViewEntry(
        visible=list(state.visible_indices),
        explored=state.explored_index,
        selection=state.selection if has_vectors else "",
        coloring=state.coloring_mode.value,
        lasso=sorted(words[word_id] for word_id in state.lasso_word_ids),  # Word ids can change when a file is saved.
    )


def decode_view_state(entry: ViewEntry, models: Sequence[Model]) -> ViewState:
    """Raises ValueError if `entry` contradicts `models`."""
    max_index = max([entry.explored, *entry.visible])
    if max_index >= len(models):
        raise ValueError(f"the model index {max_index} in view must be less than {len(models)}")
    word_ids = [models[entry.explored].vectors.ids.get(word, -1) for word in entry.lasso]
    if -1 in word_ids:
        raise ValueError(f"every word of lasso must have a vector in model {entry.explored}")
    return ViewState(
        visible_indices=tuple(entry.visible),
        explored_index=entry.explored,
        selection=entry.selection,
        coloring_mode=ColoringMode(entry.coloring),
        lasso_word_ids=np.unique(np.array(word_ids, np.int64)),
    )


def _has_vectors(query_text: str, model: Model) -> bool:
    """The query parser is not used: it accepts text without a vector, such as a number that it normalizes to 0."""
    if not query_text:
        return False
    word_ids = model.vectors.ids
    terms = filter(None, _QUERY_SEPARATORS.split(query_text))
    return query_text in word_ids or all(term in word_ids or term.lower() in word_ids for term in terms)
