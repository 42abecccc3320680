"""Places text labels so that they do not overlap."""

import functools
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QStaticText

from w2v_gui.style.fonts import create_font
from w2v_gui.widgets.export_pass import is_exporting

type Offset = tuple[float, float]  # from an anchor point to the top left corner of its label, in pixels

_CELL_SIZE = 4  # pixels
_MAX_LABEL_WIDTH = 160
_RING_RADII = (12, 24, 40, 58, 80, 105)
_OFFSETS_PER_RING = 12


class PreparedText(NamedTuple):
    static_text: QStaticText
    width: float
    height: float


def prepare_text(text: str, font_size: int, *, is_bold: bool = False) -> PreparedText:
    """Lay out `text` once, for repeated drawing. Long text is elided, except in an export."""
    return _prepare_text(text, font_size, is_bold=is_bold, is_elided=not is_exporting())


@functools.lru_cache(maxsize=4096)
def _prepare_text(text: str, font_size: int, *, is_bold: bool, is_elided: bool) -> PreparedText:
    font = create_font(font_size, is_bold=is_bold)
    if is_elided:
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, _MAX_LABEL_WIDTH)
    static_text = QStaticText(text)
    static_text.setTextFormat(Qt.TextFormat.PlainText)
    static_text.prepare(font=font)
    return PreparedText(static_text, static_text.size().width(), static_text.size().height())


class OccupancyGrid:
    """The occupied cells of a widget, stored as one integer bit mask per row of cells. Arguments are in pixels."""

    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._height = height
        self._row_masks = [0] * (height // _CELL_SIZE + 1)

    def occupy_rect(self, x: float, y: float, width: float, height: float) -> None:
        rows, column_mask = self._get_cells(x, y, width, height)
        for row in rows:
            self._row_masks[row] |= column_mask

    def reserve_rect(self, x: float, y: float, width: float, height: float, margin: float = 0) -> QRectF | None:
        """Occupy and return the rectangle, or return None if it is out of bounds or within `margin` of another."""
        if x < 0 or y < 0 or x + width > self._width or y + height > self._height:
            return None
        rows, column_mask = self._get_cells(x - margin, y - margin, width + 2 * margin, height + 2 * margin)
        for row in rows:
            if self._row_masks[row] & column_mask:
                return None
        self.occupy_rect(x, y, width, height)
        return QRectF(x, y, width, height)

    def place_label(
        self, x: float, y: float, width: float, height: float, preferred_offsets: Iterable[Offset] = ()
    ) -> QRectF | None:
        """Reserve the first free rectangle around the anchor (x, y), trying `preferred_offsets` first."""
        for offsets in (preferred_offsets, _iterate_ring_offsets(width, height)):
            for offset_x, offset_y in offsets:
                rect = self.reserve_rect(x + offset_x, y + offset_y, width, height)
                if rect is not None:
                    return rect
        return None

    def _get_cells(self, x: float, y: float, width: float, height: float) -> tuple[range, int]:
        """Return the rows and the column bit mask of the cells that the rectangle covers."""
        left = max(int(x / _CELL_SIZE), 0)
        right = max(int((x + width) / _CELL_SIZE) + 1, 0)
        top = max(int(y / _CELL_SIZE), 0)
        bottom = min(int((y + height) / _CELL_SIZE) + 1, len(self._row_masks))
        return range(top, bottom), (1 << right) - (1 << left)


def _iterate_ring_offsets(width: float, height: float) -> Iterator[Offset]:
    """Yield offsets for a label of the given size, on rings of increasing radius."""
    for radius in _RING_RADII:
        for step in range(_OFFSETS_PER_RING):
            angle = step * math.tau / _OFFSETS_PER_RING
            offset_x = math.cos(angle) * (radius + width / 2) - width / 2
            offset_y = -math.sin(angle) * (radius + height / 2) - height / 2
            yield offset_x, offset_y
