"""The number of decisions per prediction, which determines where a run's loss curve starts."""

import math
from typing import NamedTuple

from w2v_engine.lessons.huffman_demo import compute_code_statistics
from w2v_engine.models import Run
from w2v_engine.word2vec.settings import Objective


class DecisionCount(NamedTuple):
    run_name: str
    nominal: float  # the mean code length by raw frequency, or k + 1
    measured: float  # differs by subsampling, and by skipped negatives that equal the predicted word
    untrained_loss: float


def count_decisions(run: Run) -> DecisionCount | None:
    """Return None until `run` has made a prediction."""
    untrained_loss = run.history.untrained_loss
    if untrained_loss is None:
        return None
    if run.settings.objective == Objective.HS:
        nominal = compute_code_statistics(run.tree).mean_code_length
    else:
        nominal = run.settings.negative + 1
    return DecisionCount(run.name, nominal, untrained_loss / math.log(2), untrained_loss)
