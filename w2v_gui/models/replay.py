"""The playback position of a training replay."""

from PySide6.QtCore import QObject, Signal


class ReplayModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._last_frame_index = 0
        self._frame_index = 0
        self._is_playing = False

    @property
    def last_frame_index(self) -> int:
        return self._last_frame_index

    @property
    def frame_index(self) -> int:
        return self._frame_index

    @property
    def is_playing(self) -> bool:
        return self._is_playing

    def set_frame_count(self, frame_count: int) -> None:
        """Keep the position, except that a position at the end stays at the end."""
        last_frame_index = frame_count - 1
        if last_frame_index == self._last_frame_index:
            return
        if self._frame_index == self._last_frame_index or self._frame_index > last_frame_index:
            self._frame_index = last_frame_index
        self._last_frame_index = last_frame_index
        self.changed.emit()

    def set_frame_index(self, frame_index: int) -> None:
        if frame_index != self._frame_index:
            self._frame_index = frame_index
            self.changed.emit()

    def toggle_playback(self) -> None:
        """Playing from the last frame rewinds first."""
        self._is_playing = not self._is_playing
        if self._is_playing and self._frame_index == self._last_frame_index:
            self._frame_index = 0
        self.changed.emit()

    def advance_frame(self) -> None:
        """Playback stops at the last frame."""
        self._frame_index = min(self._frame_index + 1, self._last_frame_index)
        if self._frame_index == self._last_frame_index:
            self._is_playing = False
        self.changed.emit()
