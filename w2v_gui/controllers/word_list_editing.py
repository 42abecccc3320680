"""The edits that the user can make to the word lists. Each is one step of the undo stack."""

from collections.abc import Sequence
from dataclasses import replace

from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.word_list_entry import extend_word_list, parse_list_words
from w2v_gui.models.exploration import ExplorationModel
from w2v_gui.models.word_lists import WordListModel


class WordListController:
    def __init__(self, word_lists: WordListModel, exploration: ExplorationModel) -> None:
        self._word_lists = word_lists
        self._exploration = exploration

    def add_empty_list(self) -> None:
        self._word_lists.add_lists([WordList("")])

    def add_imported_lists(self, lists_by_file: Sequence[Sequence[WordList]]) -> None:
        self._word_lists.add_lists(word_list for word_lists in lists_by_file for word_list in word_lists)

    def submit_draft(self) -> bool:
        """Move the typed words into the current list, or into a new one. Return whether there were any."""
        words = parse_list_words(self._exploration.word_list_draft, self._exploration.model)
        if not words:
            return False
        current = self._word_lists.current
        if current is None:
            self._word_lists.add_lists([extend_word_list(WordList(""), words)])
        else:
            self._word_lists.replace_current(extend_word_list(current, words))
        self._exploration.set_word_list_draft("")
        return True

    def accept_words(self, words: Sequence[str]) -> None:
        if self._word_lists.current is not None:
            self._word_lists.replace_current(self._word_lists.current.accept_words(words))

    def reject_words(self, words: Sequence[str]) -> None:
        if self._word_lists.current is not None:
            self._word_lists.replace_current(self._word_lists.current.reject_words(words))

    def rename_current_list(self, name: str) -> None:
        """Ignore a `name` that is blank or taken."""
        name = name.strip()
        current = self._word_lists.current
        is_taken = any(word_list.name == name for word_list in self._word_lists.lists)
        if current is not None and name and not is_taken:
            self._word_lists.replace_current(replace(current, name=name))
