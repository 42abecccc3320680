"""The list-valued reading option that is being edited, as the user typed it."""

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.rule_lists import RULE_LIST_NAMES
from w2v_engine.messages import Message
from w2v_engine.parameters import get_parameters

LIST_PARAMETERS = {
    parameter.name: parameter for parameter in get_parameters(ReadingOptions) if parameter.name in RULE_LIST_NAMES
}


class RuleListDraftModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._list_name = next(iter(LIST_PARAMETERS))
        self._text = ""
        self._notice: Message | None = None

    @property
    def list_name(self) -> str:
        """A key of `LIST_PARAMETERS`."""
        return self._list_name

    @property
    def text(self) -> str:
        return self._text

    @property
    def notice(self) -> Message | None:
        """Names the invalid lines of `text` when it was last parsed."""
        return self._notice

    def reset(self, list_name: str, text: str) -> None:
        self._list_name = list_name
        self._text = text
        self._notice = None
        self.changed.emit()

    def set_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.changed.emit()

    def set_notice(self, notice: Message | None) -> None:
        if notice is not self._notice:
            self._notice = notice
            self.changed.emit()
