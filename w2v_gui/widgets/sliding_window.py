"""The words of a sentence in a row, with a frame around a center word and its context."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.painting import ALIGN_CENTER, elide_text

_MAX_WORD_WIDTH = 96
_WORD_HEIGHT = 30
_GAP = 3


class SlidingWindowDiagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(_WORD_HEIGHT + 6 * _GAP)
        self.set_window([], 0, 0)

    def set_window(self, words: Sequence[str], center_index: int, window: int) -> None:
        self._words = words
        self._center_index = center_index
        self._window_indices = range(max(center_index - window, 0), min(center_index + window + 1, len(words)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._words:
            return
        theme = get_theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(create_font(14))
            for index, word in enumerate(self._words):
                if index == self._center_index:
                    fill_color, text_color = theme.accent, theme.accent_text
                elif index in self._window_indices:
                    fill_color, text_color = theme.highlight_fill, theme.text
                else:
                    fill_color, text_color = theme.panel, theme.muted_text
                rect = self._get_word_rect(index)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(fill_color))
                painter.drawRoundedRect(rect, 4, 4)
                painter.setPen(QColor(text_color))
                painter.drawText(rect, ALIGN_CENTER, elide_text(painter, word, rect.width()))
            frame = self._get_word_rect(self._window_indices[0]).united(self._get_word_rect(self._window_indices[-1]))
            painter.setPen(QPen(QColor(theme.accent), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(frame.adjusted(-_GAP, -_GAP, _GAP, _GAP), 6, 6)

    def _get_word_rect(self, index: int) -> QRectF:
        width = min((self.width() - 2 * _GAP) / len(self._words), _MAX_WORD_WIDTH)
        return QRectF(index * width + 2 * _GAP, (self.height() - _WORD_HEIGHT) / 2, width - 2 * _GAP, _WORD_HEIGHT)
