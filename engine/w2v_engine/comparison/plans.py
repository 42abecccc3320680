"""Creates the untrained runs of a comparison."""

from collections.abc import Mapping, Sequence
from typing import Any

from w2v_engine.comparison.options import Sweep
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run
from w2v_engine.word2vec.settings import TINY_CORPUS_TOKENS, Objective

# A tiny corpus holds out nothing by default, but a comparison needs examples to test on.
_TINY_CORPUS_HELD_OUT = 0.1


def plan_pair(corpus: Corpus, **overrides: Any) -> list[Run]:
    """Return an HS and an NS run with the same seed and held-out sentences, each at its own default rate."""
    return [_create_run(corpus, {**overrides, "objective": objective}) for objective in Objective]


def plan_sweep(corpus: Corpus, objectives: Sequence[Objective], sweep: Sweep, **overrides: Any) -> list[Run]:
    """Return a run for each objective and value. A setting that applies to one objective is swept only for it."""
    parameter = sweep.parameter
    if "objective" in parameter.applies_to:
        objectives = [Objective(parameter.applies_to["objective"])]
    runs = []
    for objective in objectives:
        for value in sweep.values:
            run = _create_run(corpus, {**overrides, "objective": objective, parameter.name: value})
            if parameter.choices:
                run.name = f"{run.name} {value}"
            else:
                run.name = f"{run.name} {parameter.hyphenated_name} {value}"
            runs.append(run)
    return runs


def _create_run(corpus: Corpus, overrides: Mapping[str, Any]) -> Run:
    if corpus.token_count < TINY_CORPUS_TOKENS and overrides.get("held_out") is None:
        overrides = {**overrides, "held_out": _TINY_CORPUS_HELD_OUT}
    return Run.create_untrained(corpus, **overrides)
