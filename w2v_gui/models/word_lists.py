"""The user's word lists, with undo."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.projects import get_unique_name

_UNDO_LIMIT = 500


class _WordListState(NamedTuple):
    lists: tuple[WordList, ...] = ()
    current_index: int = 0


class _SetStateCommand(QUndoCommand):
    def __init__(
        self, set_state: Callable[[_WordListState], None], old_state: _WordListState, new_state: _WordListState
    ) -> None:
        super().__init__()
        self._set_state = set_state
        self._old_state = old_state
        self._new_state = new_state

    def redo(self) -> None:
        self._set_state(self._new_state)

    def undo(self) -> None:
        self._set_state(self._old_state)


class WordListModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(_UNDO_LIMIT)
        self._state = _WordListState()

    @property
    def lists(self) -> tuple[WordList, ...]:
        return self._state.lists

    @property
    def current_index(self) -> int:
        return self._state.current_index

    @property
    def current(self) -> WordList | None:
        return self.lists[self.current_index] if self.lists else None

    def reset(self, word_lists: Sequence[WordList]) -> None:
        """Replace all lists and clear the undo history."""
        self.undo_stack.clear()
        self._set_state(_WordListState(tuple(word_lists)))

    def set_current_index(self, index: int) -> None:
        self._set_state(_WordListState(self.lists, index))

    def add_lists(self, word_lists: Iterable[WordList]) -> None:
        """Append `word_lists` under unique names, and make the last one current."""
        all_lists = list(self.lists)
        for word_list in word_lists:
            name = get_unique_name(word_list.name, [other.name for other in all_lists])
            all_lists.append(replace(word_list, name=name))
        self._push_change(all_lists, len(all_lists) - 1)

    def replace_current(self, word_list: WordList) -> None:
        self._splice_current([word_list])

    def remove_current(self) -> None:
        self._splice_current([])

    def _splice_current(self, replacement: list[WordList]) -> None:
        all_lists = list(self.lists)
        all_lists[self.current_index : self.current_index + 1] = replacement
        last_index = max(len(all_lists) - 1, 0)
        self._push_change(all_lists, min(self.current_index, last_index))

    def _push_change(self, word_lists: list[WordList], current_index: int) -> None:
        new_state = _WordListState(tuple(word_lists), current_index)
        if new_state.lists != self.lists:
            self.undo_stack.push(_SetStateCommand(self._set_state, self._state, new_state))

    def _set_state(self, state: _WordListState) -> None:
        if state != self._state:
            self._state = state
            self.changed.emit()
