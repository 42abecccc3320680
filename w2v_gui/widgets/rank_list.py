"""A short ranking drawn as bars, which briefly shows how each rank has changed."""

import math
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.widgets.painting import ALIGN_LEFT, ALIGN_RIGHT, elide_text

RANK_CHANGE_SECONDS = 1.5  # how long a rank change is displayed
_MIN_ROW_HEIGHT = 16
_MAX_ROW_HEIGHT = 34
_VALUE_WIDTH = 44
_ROW_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


@dataclass
class RankEntry:
    name: str
    value: float
    rank_change: int | None  # ranks gained; None for a new entry, and 0 if there is nothing to display
    change_time: float  # from time.perf_counter()


class RankList(QWidget):
    entry_activated = Signal(str)  # the entry's name, on a click or Enter

    def __init__(self, row_count: int, color: QColor, number_format: str = ".2f") -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(110, row_count * _MIN_ROW_HEIGHT)
        self.entries: list[RankEntry] = []
        self._row_count = row_count
        self._color = color
        self._number_format = number_format
        self._max_value = 1.0
        self._marked_names: Collection[str] = ()
        self._current_row: int | None = None
        self._expiry_timer = QTimer(self, singleShot=True)
        self._expiry_timer.timeout.connect(self._expire_rank_changes)

    @property
    def row_height(self) -> float:
        return min(self.height() / self._row_count, _MAX_ROW_HEIGHT)

    def set_ranking(
        self,
        ranking: Sequence[tuple[str, float]],
        *,
        marked_names: Collection[str] = (),
        max_value: float = 1.0,
        is_continuation: bool = False,
    ) -> None:
        """Display (name, value) pairs. `marked_names` get a bullet, and `max_value` fills a whole bar.

        If `is_continuation`, `ranking` is a later state of the previous one, and rank changes are displayed.
        """
        now = time.perf_counter()
        previous_entries = self.entries if is_continuation else []
        previous_ranks = {entry.name: rank for rank, entry in enumerate(previous_entries)}
        self.entries = []
        for rank, (name, value) in enumerate(ranking):
            entry = RankEntry(name, value, rank_change=0, change_time=now)
            previous_rank = previous_ranks.get(name)
            if previous_rank == rank:
                entry.rank_change = previous_entries[rank].rank_change
                entry.change_time = previous_entries[rank].change_time
            elif previous_rank is not None:
                entry.rank_change = previous_rank - rank
            elif previous_entries:
                entry.rank_change = None
            self.entries.append(entry)
        self._marked_names = marked_names
        self._max_value = max_value
        self.setAccessibleDescription(", ".join(name for name, _ in ranking))
        self._expire_rank_changes()

    def showEvent(self, event: QShowEvent) -> None:
        self._expire_rank_changes()

    def hideEvent(self, event: QHideEvent) -> None:
        self._expiry_timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(get_theme().panel))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, entry in enumerate(self.entries):
                rect = QRectF(0, row * self.row_height + 1, self.width(), self.row_height - 2)
                self._draw_entry(painter, entry, rect, is_current=row == self._current_row)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._set_current_row(int(event.position().y() / self.row_height))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.mouseMoveEvent(event)
            self._activate_current_row()
        else:
            event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._set_current_row(None)

    def focusInEvent(self, event: QEvent) -> None:
        self._set_current_row(0)

    def focusOutEvent(self, event: QEvent) -> None:
        self._set_current_row(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ROW_STEPS:
            row = (self._current_row or 0) + _ROW_STEPS[event.key()]
            self._set_current_row(row % self._row_count)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._activate_current_row()
        else:
            super().keyPressEvent(event)

    def _expire_rank_changes(self) -> None:
        """Clear the rank changes that have timed out, and schedule the next expiry while visible."""
        now = time.perf_counter()
        pending_seconds = []
        for entry in self.entries:
            remaining_seconds = entry.change_time + RANK_CHANGE_SECONDS - now
            if remaining_seconds <= 0:
                entry.rank_change = 0
            elif entry.rank_change != 0:
                pending_seconds.append(remaining_seconds)
        if pending_seconds and self.isVisible():
            self._expiry_timer.start(math.ceil(1000 * min(pending_seconds)))
        else:
            self._expiry_timer.stop()
        self.update()

    def _draw_entry(self, painter: QPainter, entry: RankEntry, rect: QRectF, *, is_current: bool) -> None:
        theme = get_theme()
        track = rect.adjusted(0, 0, -_VALUE_WIDTH, 0)
        bar = QRectF(track)
        bar.setWidth(track.width() * max(entry.value / self._max_value, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(apply_opacity(self._color, 0.3 if is_current else 0.13))
        painter.drawRoundedRect(bar, 3, 3)
        if entry.name in self._marked_names:
            painter.setBrush(QColor(theme.muted_text))
            painter.drawEllipse(QRectF(5, rect.center().y() - 2, 4, 4))
        painter.setFont(create_font(13))
        painter.setPen(QColor(theme.text))
        painter.drawText(track.adjusted(14, -3, 0, 2), ALIGN_LEFT, elide_text(painter, entry.name, track.width() - 38))
        painter.drawText(rect.adjusted(0, -3, -2, 2), ALIGN_RIGHT, format(entry.value, self._number_format))
        if entry.rank_change != 0:
            self._draw_rank_change(painter, track.adjusted(0, 0, -3, 0), entry.rank_change)

    def _draw_rank_change(self, painter: QPainter, rect: QRectF, rank_change: int | None) -> None:
        color = get_theme().positive
        if rank_change is None:
            text = self.tr("new")
        elif rank_change > 0:
            text = f"▲{rank_change}"
        else:
            text = f"▼{-rank_change}"
            color = get_theme().negative
        painter.setFont(create_font(10))
        painter.setPen(QColor(color))
        painter.drawText(rect, ALIGN_RIGHT, text)

    def _set_current_row(self, row: int | None) -> None:
        if row != self._current_row:
            self._current_row = row
            self.update()

    def _activate_current_row(self) -> None:
        if self._current_row is not None and 0 <= self._current_row < len(self.entries):
            self.entry_activated.emit(self.entries[self._current_row].name)
