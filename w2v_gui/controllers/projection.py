"""Computes the word map's layout, and publishes the intermediate layouts of t-SNE."""

from collections import deque
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QObject

from w2v_engine.errors import get_error_message
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.progress import Progress
from w2v_engine.projection.coloring import ColoringMode
from w2v_engine.projection.layouts import MapLayout
from w2v_engine.projection.options import ProjectionOptions
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.projection import project_words
from w2v_engine.workflows.word_relations import resolve_listed_words
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.exploration import ExplorationModel
from w2v_gui.models.projection import MIN_SUBSET_WORDS, ProjectionModel, WordSubset
from w2v_gui.models.word_lists import WordListModel


@dataclass(frozen=True)
class _LayoutRequest:
    model: Model
    revision: int
    options: ProjectionOptions
    subset: WordSubset | None


class ProjectionController(QObject):
    def __init__(
        self,
        scheduler: JobScheduler,
        word_lists: WordListModel,
        exploration: ExplorationModel,
        projection: ProjectionModel,
    ) -> None:
        super().__init__()
        self.runner = scheduler.create_runner()
        self._on_internal_error = scheduler.default_on_error
        self._word_lists = word_lists
        self._exploration = exploration
        self._projection = projection
        self._request: _LayoutRequest | None = None
        self._intermediate_layouts: deque[MapLayout] = deque(maxlen=1)  # The worker appends, the GUI thread pops.
        exploration.model_changed.connect(self._discard_layout)
        word_lists.changed.connect(self._follow_word_lists)
        self.runner.progress_changed.connect(self._publish_intermediate_layout)

    def update_layout(self) -> None:
        """Start a job, unless the layout for the current inputs was already requested. A stopped one stays stopped."""
        model = self._exploration.model
        if model is None:
            return
        projection = self._projection
        request = _LayoutRequest(model, self._exploration.revision, projection.effective_options, projection.subset)
        if request == self._request:
            return
        self._request = request
        self._intermediate_layouts = deque(maxlen=1)  # A cancelled worker may still append to the previous one.
        projection.set_error_message(None)
        projection.viewport.reset()
        job = partial(_compute_layout, request, self._intermediate_layouts)
        self.runner.submit(job, self._publish_final_layout, self._publish_error)

    def stop_layout(self) -> None:
        """Keep the latest intermediate layout."""
        self.runner.cancel()

    def show_listed_words(self) -> None:
        """Project only the words of the word lists, colored by list, and follow later edits of the lists."""
        word_ids = self._get_listed_word_ids()
        if len(word_ids) < MIN_SUBSET_WORDS:
            message = Message("This needs at least two words that the model has. Add words to the list.")
            self._projection.set_error_message(message)
            return
        self._projection.set_coloring_mode(ColoringMode.WORD_LIST)
        self._projection.select_subset(word_ids, follows_lists=True)

    def create_list_from_subset(self) -> None:
        model = self._exploration.model
        subset = self._projection.subset
        if model is None or subset is None:
            return
        words = tuple(model.vectors.words[word_id] for word_id in subset.word_ids)
        self._word_lists.add_lists([WordList(words[0], words)])

    def _get_listed_word_ids(self) -> np.ndarray:
        """Return the ids in ascending order."""
        model = self._exploration.model
        if model is None:
            return np.empty(0, np.int64)
        words, _ = resolve_listed_words(model, self._word_lists.lists)
        return np.array(sorted(model.vectors.ids[word] for word in words), np.int64)

    def _follow_word_lists(self) -> None:
        subset = self._projection.subset
        if subset is None or not subset.follows_lists:
            return
        word_ids = self._get_listed_word_ids()
        if len(word_ids) < MIN_SUBSET_WORDS:
            self._projection.clear_subset()
        elif not np.array_equal(word_ids, subset.word_ids):
            self._projection.select_subset(word_ids, follows_lists=True)

    def _discard_layout(self) -> None:
        """The word ids of the layout belong to the previous model."""
        self._request = None
        self._intermediate_layouts = deque(maxlen=1)
        self.runner.cancel()
        self._projection.set_layout(None)

    def _publish_intermediate_layout(self) -> None:
        if self.runner.is_busy and self._intermediate_layouts:
            self._projection.set_layout(self._intermediate_layouts.pop())

    def _publish_final_layout(self, layout: MapLayout) -> None:
        self._intermediate_layouts.clear()
        self._projection.set_layout(layout)

    def _publish_error(self, error: Exception) -> None:
        error_message = get_error_message(error)
        if error_message is None:
            self._on_internal_error(error)
        else:
            self._projection.set_error_message(error_message)


def _compute_layout(request: _LayoutRequest, intermediate_layouts: deque[MapLayout], progress: Progress) -> MapLayout:
    word_ids = request.subset.word_ids if request.subset else None
    result = project_words(
        request.model, request.options, word_ids=word_ids, on_frame=intermediate_layouts.append, progress=progress
    )
    return result.layout
