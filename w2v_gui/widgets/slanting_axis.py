"""Plot axes. The horizontal one slants its tick labels when they would overlap."""

import math
from typing import Any, override

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsSceneResizeEvent

from w2v_gui.widgets.export_pass import is_exporting, report_truncation

_FLAT_HEIGHT = 32
_SLANT_DEGREES = 45
_MAX_LABEL_WIDTH = 96
_MAX_EXPORT_LABEL_WIDTH = 10_000
_LABEL_GAP = 6


class ExportableAxis(pg.AxisItem):  # type: ignore[misc]
    def paint(self, painter: QPainter, *arguments: object) -> None:
        """An export bypasses pyqtgraph's QPicture, which Qt would rescale by the dpi of an SVG or PDF."""
        if not is_exporting():
            super().paint(painter, *arguments)
            return
        painter.setFont(self.style["tickFont"])
        draw_specs = self.generateDrawSpecs(painter)
        if draw_specs is not None:
            self.drawPicture(painter, *draw_specs)


class SlantingAxis(ExportableAxis):
    def __init__(self) -> None:
        self.is_slanted = False  # AxisItem.__init__ calls setRange().
        self._labels: dict[float, str] = {}
        super().__init__("bottom")
        self.setHeight(_FLAT_HEIGHT)

    def set_labels(self, labels: dict[float, str]) -> None:
        self._labels = labels
        self._update_slant()

    @override
    def setRange(self, minimum: float, maximum: float) -> None:
        super().setRange(minimum, maximum)
        if self._labels:
            self._update_slant()

    def resizeEvent(self, event: QGraphicsSceneResizeEvent | None = None) -> None:
        super().resizeEvent(event)
        if self._labels:
            self._update_slant()

    def _update_slant(self) -> None:
        widths = [self._get_metrics().horizontalAdvance(label) for label in self._labels.values()]
        self.is_slanted = len(widths) > 1 and max(widths) + _LABEL_GAP > self._get_tick_distance()
        height = _FLAT_HEIGHT
        if self.is_slanted:
            height += round(min(max(widths), _get_max_label_width()) * math.sin(math.radians(_SLANT_DEGREES)))
        if height != self.fixedHeight:
            self.setHeight(height)

    @override
    def drawPicture(self, painter: QPainter, axis_spec: Any, tick_specs: Any, text_specs: Any) -> None:
        super().drawPicture(painter, axis_spec, tick_specs, [] if self.is_slanted else text_specs)
        if not self.is_slanted:
            return
        painter.setClipping(False)
        metrics = self._get_metrics()
        stride = math.ceil(metrics.height() / max(self._get_tick_distance(), 1))  # Very dense labels are thinned.
        if stride > 1:
            report_truncation()
        start, stop = self.range
        for x, label in list(self._labels.items())[::stride]:
            text = metrics.elidedText(label, Qt.TextElideMode.ElideRight, _get_max_label_width())
            painter.save()
            painter.translate((x - start) / (stop - start) * self.width(), _LABEL_GAP)
            painter.rotate(-_SLANT_DEGREES)
            painter.drawText(QPointF(-metrics.horizontalAdvance(text), metrics.ascent() / 2), text)
            painter.restore()

    def _get_metrics(self) -> QFontMetricsF:
        return QFontMetricsF(self.style["tickFont"])

    def _get_tick_distance(self) -> float:
        """Return the mean distance between labelled ticks, in pixels."""
        spacing = (max(self._labels) - min(self._labels)) / (len(self._labels) - 1)
        return float(spacing * self.width() / (self.range[1] - self.range[0]))


def _get_max_label_width() -> int:
    return _MAX_EXPORT_LABEL_WIDTH if is_exporting() else _MAX_LABEL_WIDTH
