"""Which words the neighbour network and the similarity matrix show."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal


class WordSource(Enum):
    QUERY = auto()
    CURRENT_LIST = auto()
    ALL_LISTS = auto()


class WordSourceModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._source = WordSource.QUERY

    @property
    def source(self) -> WordSource:
        return self._source

    def set_source(self, source: WordSource) -> None:
        if source is not self._source:
            self._source = source
            self.changed.emit()
