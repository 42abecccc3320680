"""The chart of a replayed run."""

import numpy as np

from w2v_engine.comparison.replay import compute_rank_history
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.presentation.specs import ChartSpec, LineSpec

_X_AXIS_EXTENT = 1.1  # relative to the last epoch, to leave room for the labels at the ends of the lines


def build_rank_chart(model: Model, word: str) -> ChartSpec:
    """Return the ranks over time, on a log scale, of the words that end up nearest to `word`."""
    history = compute_rank_history(model, word)
    lines = []
    for index, (neighbour, ranks) in enumerate(history.ranks.items()):
        lines.append(LineSpec(neighbour, color_role=str(index), x=history.epochs, y=np.log10(ranks).tolist()))
    return ChartSpec(
        title=Message("Ranks of the neighbours of {word}", word=word),
        x_label=Message("epoch"),
        y_label=Message("rank"),
        lines=lines,
        x_max=_X_AXIS_EXTENT * history.epochs[-1],
        is_rank=True,
    )
