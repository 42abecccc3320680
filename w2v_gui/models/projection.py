"""The word map's options, lasso selection, layout and viewport."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QObject, Signal

from w2v_engine.messages import Message
from w2v_engine.projection.coloring import ColoringMode
from w2v_engine.projection.layouts import MapLayout
from w2v_engine.projection.options import DEFAULT_TSNE_WORD_COUNT, ProjectionMethod, ProjectionOptions
from w2v_gui.models.viewport import ViewportModel

MIN_SUBSET_WORDS = 2


@dataclass(frozen=True, eq=False)
class WordSubset:
    """The words enclosed by a lasso, or those of the word lists. Subsets compare by identity."""

    word_ids: np.ndarray  # ascending
    follows_lists: bool = False


class ProjectionModel(QObject):
    options_changed = Signal()
    subset_changed = Signal()
    layout_changed = Signal()  # also when `error_message` changes
    coloring_changed = Signal()
    lasso_toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._options = ProjectionOptions(ProjectionMethod.TSNE, DEFAULT_TSNE_WORD_COUNT)
        self._axes_draft = ""
        self._coloring_mode = ColoringMode.CLUSTER
        self._is_lasso_enabled = False
        self._subset: WordSubset | None = None
        self._layout: MapLayout | None = None
        self._error_message: Message | None = None
        self.viewport = ViewportModel()

    @property
    def options(self) -> ProjectionOptions:
        """The values of all controls, including those that the chosen method ignores."""
        return self._options

    @property
    def effective_options(self) -> ProjectionOptions:
        """Only the values that the chosen method uses. PCA and word axes project all words."""
        if self._options.method == ProjectionMethod.TSNE:
            return replace(self._options, axes="")
        if self._options.method == ProjectionMethod.AXES:
            return ProjectionOptions(ProjectionMethod.AXES, axes=self._options.axes)
        return ProjectionOptions(ProjectionMethod.PCA)

    @property
    def axes_draft(self) -> str:
        """The typed axis words, which take effect on `apply_axes_draft`."""
        return self._axes_draft

    @property
    def coloring_mode(self) -> ColoringMode:
        return self._coloring_mode

    @property
    def is_lasso_enabled(self) -> bool:
        return self._is_lasso_enabled

    @property
    def subset(self) -> WordSubset | None:
        """None means all words."""
        return self._subset

    @property
    def layout(self) -> MapLayout | None:
        """The latest layout of the explored model. It stays until the next one arrives, even after an error."""
        return self._layout

    @property
    def error_message(self) -> Message | None:
        return self._error_message

    def set_method(self, method: ProjectionMethod) -> None:
        self._set_options(replace(self._options, method=method))

    def set_max_words(self, max_words: float) -> None:
        self._set_options(replace(self._options, max_words=int(max_words)))

    def set_perplexity(self, perplexity: float) -> None:
        self._set_options(replace(self._options, perplexity=perplexity))

    def set_axes_draft(self, text: str) -> None:
        self._axes_draft = text

    def apply_axes_draft(self) -> None:
        self._set_options(replace(self._options, axes=self._axes_draft))

    def set_coloring_mode(self, coloring_mode: ColoringMode) -> None:
        if coloring_mode != self._coloring_mode:
            self._coloring_mode = coloring_mode
            self.coloring_changed.emit()

    def set_lasso_enabled(self, is_enabled: bool) -> None:
        if is_enabled != self._is_lasso_enabled:
            self._is_lasso_enabled = is_enabled
            self.lasso_toggled.emit()

    def select_subset(self, word_ids: np.ndarray, *, follows_lists: bool = False) -> None:
        """Ignore fewer than `MIN_SUBSET_WORDS`, so that the user can draw again."""
        if len(word_ids) < MIN_SUBSET_WORDS:
            return
        self._subset = WordSubset(np.sort(word_ids), follows_lists)
        self.set_lasso_enabled(False)
        self.subset_changed.emit()

    def clear_subset(self) -> None:
        if self._subset is not None:
            self._subset = None
            self.set_lasso_enabled(False)
            self.subset_changed.emit()

    def set_layout(self, layout: MapLayout | None) -> None:
        if layout is not self._layout or self._error_message is not None:
            self._layout = layout
            self._error_message = None
            self.layout_changed.emit()

    def set_error_message(self, error_message: Message | None) -> None:
        if error_message != self._error_message:
            self._error_message = error_message
            self.layout_changed.emit()

    def _set_options(self, options: ProjectionOptions) -> None:
        if options != self._options:
            self._options = options
            self.options_changed.emit()
