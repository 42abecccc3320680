"""A chart whose x axis lists groups or words, which can be clicked."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from w2v_gui.renderers.chart import ChartRenderer


class CategoryChart(ChartRenderer):
    category_clicked = Signal(int)  # the index of the nearest tick

    def __init__(self) -> None:
        super().__init__()
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.spec is None or not self.spec.x_ticks or event.button() != Qt.MouseButton.LeftButton:
            return
        pointer = self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint()))
        distances = [abs(x - pointer.x()) for x in self.spec.x_ticks]
        self.category_clicked.emit(distances.index(min(distances)))
