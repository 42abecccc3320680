"""Projects a model's words onto a plane."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from w2v_engine.models import Model
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.layouts import MapLayout, compute_layout
from w2v_engine.projection.options import (
    DEFAULT_PERPLEXITY,
    MAX_PERPLEXITY,
    MIN_PERPLEXITY,
    ProjectionMethod,
    ProjectionOptions,
)
from w2v_engine.workflows.exports import export_table
from w2v_engine.workflows.results import SequenceResult
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.validation import validate_choice, validate_count, validate_number

_COORDINATE_DECIMALS = 6


class MapPoint(NamedTuple):
    word: str
    x: float
    y: float


MAP_HEADER = MapPoint._fields


@dataclass(frozen=True, eq=False, repr=False)
class ProjectionResult(SequenceResult[MapPoint]):
    model: Model
    options: ProjectionOptions
    layout: MapLayout

    @cached_property
    def points(self) -> list[MapPoint]:
        """Built on first use: the GUI draws `layout`, which may have millions of words."""
        words = self.model.vectors.words
        positions = self.layout.positions.astype(float).round(_COORDINATE_DECIMALS).tolist()
        word_ids = self.layout.word_ids.tolist()
        return [MapPoint(words[word_id], x, y) for word_id, (x, y) in zip(word_ids, positions, strict=True)]

    @property
    def items(self) -> list[MapPoint]:
        return self.points

    def format_item(self, item: MapPoint) -> str:
        return f"{item.word} ({item.x:.2f}, {item.y:.2f})"

    def to_dict(self) -> list[dict[str, Any]]:
        return [point._asdict() for point in self.points]


def choose_projection(
    method: str = ProjectionMethod.PCA,
    top: int | None = None,
    perplexity: float = DEFAULT_PERPLEXITY,
    axes: str | None = None,
) -> ProjectionOptions:
    """Validate a command's arguments. Giving `axes` selects that method."""
    method = validate_choice("method", method, ProjectionMethod)
    if axes:
        method = ProjectionMethod.AXES
    if top is not None:
        top = validate_count("top", top)
    perplexity = validate_number("perplexity", perplexity, MIN_PERPLEXITY, MAX_PERPLEXITY)
    return ProjectionOptions(method, top, perplexity, axes or "")


def project_words(
    model: Model,
    options: ProjectionOptions,
    *,
    word_ids: np.ndarray | None = None,
    on_frame: Callable[[MapLayout], object] = lambda layout: None,
    progress: Progress = ignore_progress,
) -> ProjectionResult:
    """Project `word_ids`, by default all words. t-SNE passes intermediate layouts to `on_frame`, on this thread."""
    layout = compute_layout(model.query_parser, options, word_ids=word_ids, progress=progress, on_update=on_frame)
    return ProjectionResult(model, options, layout)


def export_map(path: Path, result: ProjectionResult, sources: ProtectedSources) -> None:
    export_table(path, [MAP_HEADER, *result.points], sources)
