"""A scatter plot whose zoom and pan live in a `ViewportModel`, and therefore survive a rebuild."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from w2v_engine.corpus.stop_words import is_content_word
from w2v_gui.models.viewport import MapViewport, ViewportModel
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.annotated_scatter_plot import AnnotatedScatterPlot


def get_list_palette() -> tuple[str, ...]:
    """Return the color of words in no list, followed by the color of each list."""
    return (get_theme().border, *get_theme().categorical)


class MapPlot(AnnotatedScatterPlot):
    def __init__(self, viewport: ViewportModel, describe_point: Callable[[str], str] = str) -> None:
        super().__init__(describe_point, is_content_word)
        self._viewport = viewport
        viewport.changed.connect(self._apply_viewport)
        self._apply_viewport()

    def pan_view(self, delta: QPointF) -> None:
        """Zooming ends with a call to this method too."""
        super().pan_view(delta)
        self._viewport.set_value(MapViewport(self.zoom, self.pan_offset.x(), self.pan_offset.y()))

    def fit_view(self) -> None:
        self._viewport.reset()

    def _apply_viewport(self) -> None:
        viewport = self._viewport.value
        self.zoom = viewport.zoom
        self.pan_offset = QPointF(viewport.pan_x, viewport.pan_y)
        self.is_view_adjusted = viewport != MapViewport()
        self.update()
