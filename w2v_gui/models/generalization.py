"""The editable sentence counts of the generalization experiment."""

from PySide6.QtCore import QObject, Signal

from w2v_engine.lessons.generalization import SentenceCounts


class GeneralizationModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._counts = SentenceCounts()

    @property
    def counts(self) -> SentenceCounts:
        return self._counts

    def set_counts(self, counts: SentenceCounts) -> None:
        if counts != self._counts:
            self._counts = counts
            self.changed.emit()
