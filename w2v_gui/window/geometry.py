"""Saves and restores the window geometry and the splitter sizes."""

from PySide6.QtCore import QByteArray, QObject, QSize
from PySide6.QtWidgets import QSplitter, QWidget

from w2v_gui.models.preferences import open_preferences

_GEOMETRY_KEY = "geometry"
_DEFAULT_WINDOW_SIZE = QSize(1440, 900)


def restore_window_geometry(window: QWidget) -> None:
    window.resize(window.screen().availableSize().boundedTo(_DEFAULT_WINDOW_SIZE))
    geometry = open_preferences().value(_GEOMETRY_KEY)
    if isinstance(geometry, QByteArray):
        window.restoreGeometry(geometry)


def save_window_geometry(window: QWidget) -> None:
    open_preferences().setValue(_GEOMETRY_KEY, window.saveGeometry())


class SplitterStateStore(QObject):
    def attach_splitters(self, parent: QWidget) -> None:
        """Restore the sizes of all splitters in `parent`, and save them whenever the user changes them."""
        for splitter in parent.findChildren(QSplitter):
            state = open_preferences().value(_get_splitter_key(splitter))
            if isinstance(state, QByteArray):
                splitter.restoreState(state)
            splitter.splitterMoved.connect(self._save_state)

    def _save_state(self) -> None:
        splitter = self.sender()
        assert isinstance(splitter, QSplitter)
        open_preferences().setValue(_get_splitter_key(splitter), splitter.saveState())


def _get_splitter_key(splitter: QSplitter) -> str:
    return f"panes/{splitter.objectName()}"
