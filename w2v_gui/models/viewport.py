"""The zoom and pan of a map."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal


class MapViewport(NamedTuple):
    zoom: float = 1.0
    pan_x: float = 0.0  # pixels
    pan_y: float = 0.0


class ViewportModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._value = MapViewport()

    @property
    def value(self) -> MapViewport:
        return self._value

    def set_value(self, value: MapViewport) -> None:
        if value != self._value:
            self._value = value
            self.changed.emit()

    def reset(self) -> None:
        self.set_value(MapViewport())
