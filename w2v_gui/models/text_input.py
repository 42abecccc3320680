"""The text of an editor, kept outside the editor so that it survives a rebuild."""

from PySide6.QtCore import QObject, Signal


class TextInputModel(QObject):
    changed = Signal()
    replaced = Signal(str)  # by `replace_text` only: writing the user's edits back would move the cursor

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._is_edited = False

    @property
    def text(self) -> str:
        return self._text

    @property
    def is_edited(self) -> bool:
        """Whether the user has changed the text since the last `replace_text`."""
        return self._is_edited

    def record_edit(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self._is_edited = True
            self.changed.emit()

    def replace_text(self, text: str) -> None:
        self._is_edited = False
        if text != self._text:
            self._text = text
            self.replaced.emit(text)
            self.changed.emit()
