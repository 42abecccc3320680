"""Selects the columns of a table that are read as text."""

import re
from collections.abc import Sequence

from w2v_engine.readers.columns import ColumnBatch, count_distinct_words, is_running_text, is_text_column_name

ALL_COLUMNS = "*"
_NAME_SEPARATOR = re.compile("[,，]")
_NON_LETTERS = re.compile(r"[\W_]+")
_COMPARED_ROW_COUNT = 50
_MIN_DUPLICATE_FRACTION = 0.9
_MIN_PHRASE_WORDS = 2
_MIN_COMPARABLE_FRACTION = 0.6

type ColumnOption = str | tuple[str, ...] | None  # names or numbers; None selects all running text


class ColumnSelector:
    """Classifies each column in the first batch where it has words, so that a sparse column is not lost."""

    def __init__(self, option: ColumnOption, first_batch: ColumnBatch) -> None:
        self.names = list(first_batch)
        self.word_counts: dict[str, float] = {}  # of the columns that have words, in the batch that classified them
        self.text_columns: list[str] = []
        self.missing_columns: list[str] = []  # requested, but absent
        self.has_running_text = False
        self._is_automatic = option is None
        self._selects_all = False
        self._wordless_columns: set[str] = set()
        for request in (option,) if isinstance(option, str) else option or ():
            self._add_request(request)
        self.select_text_columns(first_batch)

    @property
    def text_word_count(self) -> float:
        return sum(self.word_counts.get(name, 0) for name in self.text_columns)

    def select_text_columns(self, batch: ColumnBatch) -> list[str]:
        """Return the text columns of `batch`, in its order."""
        new_columns = [name for name, cells in batch.items() if self._register_column(name, cells)]
        if self._selects_all:
            self.text_columns += new_columns
        elif self._is_automatic:
            self._add_running_text(batch, new_columns)
        return [name for name in batch if name in self.text_columns]

    def _add_request(self, request: str) -> None:
        """`request` is a name, a number, ALL_COLUMNS, or several of those separated by commas."""
        key = " ".join(request.split()).casefold()
        matches = [name for name in self.names if name == request]
        matches = matches or [name for name in self.names if name.casefold() == key]
        matches = matches or [name for number, name in enumerate(self.names, 1) if str(number) == key]
        if matches:
            self.text_columns += matches
        elif key == ALL_COLUMNS:
            self._selects_all = True
        elif _NAME_SEPARATOR.search(request):
            for part in _NAME_SEPARATOR.split(request):
                self._add_request(part.strip())
        else:
            self.missing_columns.append(request)

    def _register_column(self, name: str, cells: Sequence[str]) -> bool:
        """Return whether these are the first words of the column."""
        if name in self.word_counts or name in self._wordless_columns:
            return False
        word_count = count_distinct_words(cell.strip() for cell in cells)
        if word_count > 0:
            self.word_counts[name] = word_count
        elif 2 * sum(map(bool, cells)) > len(cells):
            self._wordless_columns.add(name)
        return word_count > 0

    def _add_running_text(self, batch: ColumnBatch, new_columns: list[str]) -> None:
        """Without any running text, the column with the most words is the text."""
        for name in new_columns:
            if is_running_text(name, batch[name]):
                self.has_running_text = True
                if not self._repeats_text_column(name, batch):
                    self.text_columns.append(name)
        if new_columns and not self.text_columns:
            self.text_columns = [max(new_columns, key=lambda name: (is_text_column_name(name), self.word_counts[name]))]
        for name in new_columns:
            if name not in self.text_columns and self._has_comparable_text(name, batch):
                self.text_columns.append(name)

    def _has_comparable_text(self, name: str, batch: ColumnBatch) -> bool:
        """Return whether a column has phrases and nearly as many words as the text, as short replies do."""
        word_count = self.word_counts[name]
        if word_count < _MIN_PHRASE_WORDS * len(set(batch[name]) - {""}) or len(set(batch[name])) == 1:
            return False
        if word_count < _MIN_COMPARABLE_FRACTION * max(self.word_counts.values()):
            return False
        return not self._repeats_text_column(name, batch)

    def _repeats_text_column(self, name: str, batch: ColumnBatch) -> bool:
        return any(_is_duplicate(batch[name], batch.get(other, ())) for other in self.text_columns)


def _is_duplicate(cells: Sequence[str], other_cells: Sequence[str]) -> bool:
    """Return whether `cells` repeat `other_cells`, apart from case, spaces and punctuation."""
    pairs = [(cell, other) for cell, other in zip(cells, other_cells, strict=False) if cell][:_COMPARED_ROW_COUNT]
    equal_count = sum(_keep_letters(cell) == _keep_letters(other) for cell, other in pairs)
    return equal_count > _MIN_DUPLICATE_FRACTION * len(pairs)


def _keep_letters(cell: str) -> str:
    return _NON_LETTERS.sub("", cell).casefold()
