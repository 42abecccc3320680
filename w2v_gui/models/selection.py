"""The word that is selected in all views, with a back and forward history."""

from PySide6.QtCore import QObject, Signal

from w2v_gui.models.project import ProjectModel


class SelectionModel(QObject):
    changed = Signal()
    estimate_requested = Signal()

    def __init__(self, project: ProjectModel) -> None:
        super().__init__()
        self._project = project
        self._history = [""]
        self._history_index = 0
        self._estimated_query: str | None = None

    @property
    def word(self) -> str:
        return self._history[self._history_index]

    @property
    def estimates_unknown(self) -> bool:
        """Whether the user has asked to estimate the unknown words of this selection from their subwords."""
        return self._estimated_query == self.word

    def request_estimate(self) -> None:
        self._estimated_query = self.word
        self.estimate_requested.emit()

    def select(self, query_text: str) -> None:
        """Select a visible model's spelling of `query_text`, or else the text itself, which views then explain."""
        word = self._resolve_word(query_text)
        if not word or word == self.word:
            return
        earlier_words = self._history[: self._history_index + 1]
        self._history = [*filter(None, earlier_words), word]
        self._history_index = len(self._history) - 1
        self.changed.emit()

    def can_move_in_history(self, step: int) -> bool:
        return 0 <= self._history_index + step < len(self._history)

    def move_in_history(self, step: int) -> None:
        """`step` is -1 for back and 1 for forward."""
        if self.can_move_in_history(step):
            self._history_index += step
            self.changed.emit()

    def reset(self, word: str) -> None:
        """Select `word` and clear the history."""
        if self._history != [word]:
            self._history = [word]
            self._history_index = 0
            self.changed.emit()

    def _resolve_word(self, query_text: str) -> str:
        for model in self._project.visible_models:
            word = model.query_parser.find_word(query_text)
            if word:
                return word
        return query_text.strip()
