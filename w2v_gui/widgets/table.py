"""A read-only table that sorts by any column."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from w2v_gui.i18n.formatting import format_tooltip, format_value
from w2v_gui.style.fonts import create_font

type _ModelIndex = QModelIndex | QPersistentModelIndex

_NO_SORT_COLUMN = -1
_MEASURED_ROW_COUNT = 40  # Column widths are computed from this many leading rows.
_COLUMN_PADDING = 20


class TableColumn(NamedTuple):
    title: str
    number_format: str = ""  # a format spec; empty for a text column
    explanation: str = ""
    max_width: int | None = None  # in pixels; surplus width is added to it

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        if self.number_format:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class _RowTableModel(QAbstractTableModel):
    """Sorts its own rows: QSortFilterProxyModel calls `data` for each comparison, which is too slow in Python."""

    def __init__(self) -> None:
        super().__init__()
        self.columns: Sequence[TableColumn] = ()
        self.rows: list[Sequence[Any]] = []  # in display order
        self._unsorted_rows: list[Sequence[Any]] = []

    def set_rows(self, rows: Sequence[Sequence[Any]], columns: Sequence[TableColumn]) -> None:
        self.beginResetModel()
        self.columns = columns
        self._unsorted_rows = list(rows)
        self.rows = self._unsorted_rows
        self.endResetModel()

    def rowCount(self, parent: _ModelIndex | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: _ModelIndex | None = None) -> int:
        return len(self.columns)

    def data(self, index: _ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        column = self.columns[index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return format_value(self.rows[index.row()][index.column()], column.number_format)
        if role == Qt.ItemDataRole.ToolTipRole and not column.number_format:
            return format_tooltip(self.data(index))
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return column.alignment
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        if role == Qt.ItemDataRole.DisplayRole:
            return column.title
        if role == Qt.ItemDataRole.ToolTipRole:
            return format_tooltip(column.explanation or column.title)
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return column.alignment
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Sort stably by `column`, or restore the original order if it is out of range."""
        self.beginResetModel()
        if 0 <= column < len(self.columns):
            is_descending = order == Qt.SortOrder.DescendingOrder
            self.rows = sorted(self.rows, key=lambda row: _get_sort_key(row[column]), reverse=is_descending)
        else:
            self.rows = self._unsorted_rows
        self.endResetModel()


def _get_sort_key(cell: Any) -> tuple[bool, bool, Any]:
    """Order None before numbers, and numbers before strings."""
    return cell is not None, isinstance(cell, str), cell


class DataTable(QTableView):
    """Clicks on a header cycle through ascending, descending and original order.

    A row may have more cells than there are columns. The extra cells are neither displayed nor exported.
    """

    row_activated = Signal(object)  # the row's cells, on a click or Enter
    copy_requested = Signal()
    min_text_column_width = 70  # Below this, the table scrolls instead of narrowing a column.

    def __init__(self, accessible_name: str, *columns: TableColumn) -> None:
        super().__init__()
        self._model = _RowTableModel()
        self._preferred_widths: list[int] = []
        self.setModel(self._model)
        self.setAccessibleName(accessible_name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setMinimumHeight(60)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(16)
        self.verticalHeader().setDefaultSectionSize(22)
        header = self.horizontalHeader()
        header.setFont(create_font(12))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.setSortIndicator(_NO_SORT_COLUMN, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        self.clicked.connect(self._activate_row)
        self.set_rows([], columns)

    @property
    def columns(self) -> Sequence[TableColumn]:
        return self._model.columns

    @property
    def rows(self) -> list[Sequence[Any]]:
        """The rows in display order."""
        return self._model.rows

    @property
    def selected_rows(self) -> list[Sequence[Any]]:
        rows: list[Sequence[Any]] = []
        for selection_range in self.selectionModel().selection().toList():
            rows.extend(self.rows[selection_range.top() : selection_range.bottom() + 1])
        return rows

    def prepend_header(self, rows: Sequence[Sequence[Any]]) -> list[Sequence[Any]]:
        """Return the column titles, followed by `rows` truncated to the displayed columns."""
        titles = [column.title for column in self.columns]
        return [titles] + [row[: len(titles)] for row in rows]

    def set_rows(self, rows: Sequence[Sequence[Any]], columns: Sequence[TableColumn] | None = None) -> None:
        """Keep the sort order and the scroll position, and the columns if `columns` is None."""
        header = self.horizontalHeader()
        scroll_position = self.verticalScrollBar().value()
        self._model.set_rows(rows, self.columns if columns is None else columns)
        self._model.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())
        self.verticalScrollBar().setValue(scroll_position)
        self._preferred_widths = [self._measure_column(index) for index in range(len(self.columns))]
        self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_requested.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._activate_row(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _activate_row(self, index: QModelIndex) -> None:
        self.row_activated.emit(self.rows[index.row()])

    def _measure_column(self, column_index: int) -> int:
        column = self.columns[column_index]
        texts = [format_value(row[column_index], column.number_format) for row in self.rows[:_MEASURED_ROW_COUNT]]
        metrics = self.fontMetrics()
        width = _COLUMN_PADDING + max(metrics.horizontalAdvance(text) for text in [column.title, *texts])
        return min(width, column.max_width or width)

    def _fit_columns(self) -> None:
        """Distribute surplus width over all columns, or take a deficit from the widest text columns."""
        available_width = self.viewport().width()
        widths = list(self._preferred_widths)
        text_indices = [index for index, column in enumerate(self.columns) if not column.number_format]
        while text_indices and sum(widths) > available_width:
            widest_index = max(text_indices, key=lambda index: widths[index])
            if widths[widest_index] <= self.min_text_column_width:
                break
            widths[widest_index] -= max(widths[widest_index] // 30, 2)
        surplus = max(available_width - sum(widths), 0)
        for index, width in enumerate(widths):
            self.setColumnWidth(index, width + (surplus + index) // len(widths))
        # With ScrollBarAsNeeded alone, the bar remains after the columns have been made to fit.
        if sum(widths) > self.width():
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        else:
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
