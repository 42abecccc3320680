"""A base class for drawings that pan and zoom by mouse and keyboard, with items to hover and click."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from w2v_gui.i18n.formatting import format_tooltip

_PAN_STEP = 40  # pixels per key press
_PAN_DIRECTIONS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_ZOOM_FACTORS: dict[int, float] = {Qt.Key.Key_Plus: 1.25, Qt.Key.Key_Equal: 1.25, Qt.Key.Key_Minus: 0.8}
_WHEEL_ZOOM_FACTOR = 1.0015  # per eighth of a degree
_DRAG_THRESHOLD = 4  # pixels


class PanZoomCanvas(QWidget):
    """A scene point p is drawn at the widget position p * zoom + pan_offset. Items are identified by integers."""

    item_clicked = Signal(int)
    min_zoom = 1.0
    max_zoom = 1000.0

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(160, 100)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.zoom = 1.0
        self.pan_offset = QPointF()
        self.hovered_item: int | None = None
        self.is_view_adjusted = False  # whether the view was panned or zoomed since `fit_view`
        self._drag_position: QPointF | None = None
        self._is_dragging = False

    def find_item(self, position: QPointF) -> int | None:
        """Return the item at the widget `position`."""
        raise NotImplementedError

    def describe_item(self, item: int) -> str:
        """Return the plain text of the item's tooltip."""
        raise NotImplementedError

    def fit_view(self) -> None:
        self.zoom = 1.0
        self.pan_offset = QPointF()
        self.is_view_adjusted = False
        self.update()

    def zoom_view(self, anchor: QPointF, factor: float) -> None:
        """The scene point at the widget position `anchor` stays fixed."""
        clamped_factor = min(max(self.zoom * factor, self.min_zoom), self.max_zoom) / self.zoom
        self.zoom *= clamped_factor
        self.pan_view((self.pan_offset - anchor) * (clamped_factor - 1))

    def pan_view(self, delta: QPointF) -> None:
        self.pan_offset += delta
        self.is_view_adjusted = True
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_view(event.position(), _WHEEL_ZOOM_FACTOR ** event.angleDelta().y())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _PAN_DIRECTIONS:
            self.pan_view(QPointF(*_PAN_DIRECTIONS[key]) * _PAN_STEP)
        elif key in _ZOOM_FACTORS:
            self.zoom_view(QPointF(self.rect().center()), _ZOOM_FACTORS[key])
        elif key == Qt.Key.Key_Home:
            self.fit_view()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag_position = event.position()
            self._is_dragging = False
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if self._drag_position is None:
            self._set_hovered_item(self.find_item(position), event.globalPosition())
            return
        delta = position - self._drag_position
        if self._is_dragging or delta.manhattanLength() > _DRAG_THRESHOLD:
            self.pan_view(delta)
            self._drag_position = position
            self._is_dragging = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = self._drag_position is not None and not self._is_dragging
        self._drag_position = None
        if not is_click:
            return
        item = self.find_item(event.position())
        if item is not None:
            self.item_clicked.emit(item)

    def leaveEvent(self, event: QEvent) -> None:
        self._set_hovered_item(None, QPointF())

    def _set_hovered_item(self, item: int | None, global_position: QPointF) -> None:
        if item == self.hovered_item:
            return
        self.hovered_item = item
        if item is None:
            self.setCursor(Qt.CursorShape.ArrowCursor)
            QToolTip.hideText()
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            QToolTip.showText(global_position.toPoint(), format_tooltip(self.describe_item(item)), self)
        self.update()
