"""Comparable snapshots that decide whether a project has been modified."""

import weakref
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from w2v_engine.models import Model, Run
from w2v_engine.queries.word_lists import WordList
from w2v_engine.word2vec.settings import Settings


class _ModelSnapshot(NamedTuple):
    model: weakref.ref[Model]  # weak, so that a snapshot does not keep a removed run in memory
    name: str
    settings: Settings | None = None
    replicate_count: int = 0


@dataclass(frozen=True)
class ProjectSnapshot:
    models: tuple[_ModelSnapshot, ...] = ()
    word_lists: tuple[WordList, ...] = ()
    revisions: tuple[int, ...] | None = ()  # one for each model; None matches any training progress

    def replace_revisions(self, revisions: Sequence[int]) -> ProjectSnapshot:
        return replace(self, revisions=tuple(revisions))

    def ignore_revisions(self) -> ProjectSnapshot:
        return replace(self, revisions=None)

    def matches_baseline(self, baseline: ProjectSnapshot) -> bool:
        if baseline.revisions is None:
            return self.ignore_revisions() == baseline
        return self == baseline


def create_snapshot(models: Sequence[Model], word_lists: Sequence[WordList] = ()) -> ProjectSnapshot:
    return ProjectSnapshot(
        models=tuple(_create_model_snapshot(model) for model in models),
        word_lists=tuple(word_lists),
        revisions=tuple(model.revision for model in models),
    )


def _create_model_snapshot(model: Model) -> _ModelSnapshot:
    if isinstance(model, Run):
        return _ModelSnapshot(weakref.ref(model), model.name, model.settings, len(model.replicates))
    return _ModelSnapshot(weakref.ref(model), model.name)
