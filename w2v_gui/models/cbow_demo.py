"""The sentence, window and position of the CBOW lesson."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from w2v_gui.models.text_input import TextInputModel


@dataclass(frozen=True)
class CbowOptions:
    window: int = 2
    center_index: int = 2  # may exceed a sentence that was typed later
    is_trained: bool = True


class CbowDemoModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._options = CbowOptions()
        self.sentence = TextInputModel()  # blank for the built-in example
        self.sentence.changed.connect(self.changed)

    @property
    def options(self) -> CbowOptions:
        return self._options

    def set_window(self, window: int) -> None:
        self._set_options(replace(self._options, window=window))

    def set_center_index(self, center_index: int) -> None:
        self._set_options(replace(self._options, center_index=center_index))

    def set_trained(self, is_trained: bool) -> None:
        self._set_options(replace(self._options, is_trained=is_trained))

    def _set_options(self, options: CbowOptions) -> None:
        if options != self._options:
            self._options = options
            self.changed.emit()
