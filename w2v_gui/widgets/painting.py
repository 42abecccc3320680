"""QPainter helpers shared by the plots."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.export_pass import report_truncation

ALIGN_CENTER = Qt.AlignmentFlag.AlignCenter
ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
ALIGN_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def draw_arrow(
    painter: QPainter, start: QPointF, end: QPointF, color: QColor, *, line_width: float = 2, end_gap: float = 0
) -> None:
    """The tip stops `end_gap` pixels before `end`."""
    length = QLineF(start, end).length()
    if length <= end_gap + 1:
        return
    direction = (end - start) / length
    tip = end - direction * end_gap
    head_length = min(4 + 2.5 * line_width, length - end_gap)
    head_base = tip - direction * head_length
    head_offset = QPointF(-direction.y(), direction.x()) * head_length * 0.42
    painter.setPen(QPen(color, line_width))
    painter.drawLine(start, head_base)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawPolygon([tip, head_base + head_offset, head_base - head_offset])


def elide_text(painter: QPainter, text: str, max_width: float) -> str:
    elided_text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(max_width))
    if elided_text != text:
        report_truncation()
    return elided_text


def get_diverging_color(value: float) -> QColor:
    """Map the sign of `value` to a hue, and its magnitude, clipped to 1, to the opacity."""
    theme = get_theme()
    color = theme.accent if value > 0 else theme.negative
    return apply_opacity(color, min(abs(value), 1))
