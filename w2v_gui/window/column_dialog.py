"""The dialog that shows the first rows of a table, for choosing its text columns."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QTableWidget, QTableWidgetItem, QWidget

from w2v_engine.corpus.corpus import Corpus
from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.style.fonts import create_font
from w2v_gui.style.roles import StyleRole
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row

_ROW_COUNT = 10
_ROW_HEIGHT = 26
_MAX_COLUMN_WIDTH = 320
_COLUMN_PADDING = 24
_DIALOG_WIDTH = 860
_SCROLL_BAR_ALLOWANCE = 22


class ColumnDialog(QDialog):
    """The first row of the table holds a check box for each column. Enter accepts."""

    def __init__(self, corpus: Corpus, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Text columns"))
        names = list(dict.fromkeys([*corpus.first_rows, *corpus.columns]))
        self.table = self._create_table(len(names))
        self.check_boxes: dict[str, QCheckBox] = {}
        for column_index, name in enumerate(names):
            self._add_column(column_index, name, corpus.first_rows.get(name, []))
            self.check_boxes[name].setChecked(name in corpus.text_columns)
            self.check_boxes[name].toggled.connect(self._update_selection)

        heading = PlainLabel(self.tr("Which columns of {0} hold the text?").format(corpus.metadata.name), is_bold=True)
        hint = PlainLabel(
            self.tr("The ticked columns are read as text. The others become fields, for filtering and grouping."),
            is_muted=True,
            has_word_wrap=True,
        )
        self.accept_button = create_button(self.tr("Use these columns"), self.accept, StyleRole.PRIMARY)
        self.accept_button.setDefault(True)
        footer = create_row(STRETCH, create_button(self.tr("Cancel"), self.reject), self.accept_button)
        create_column(heading, hint, self.table, footer, margins=16, spacing=8, parent=self)
        self.resize(_DIALOG_WIDTH, self.sizeHint().height())
        self.accept_button.setFocus()
        self._update_selection()

    @property
    def selected_columns(self) -> tuple[str, ...]:
        return tuple(name for name, check_box in self.check_boxes.items() if check_box.isChecked())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.selected_columns:
            column_index = list(self.check_boxes).index(self.selected_columns[0])
            self.table.scrollTo(self.table.model().index(0, column_index))

    def _create_table(self, column_count: int) -> QTableWidget:
        table = QTableWidget(_ROW_COUNT + 1, column_count)
        table.setAccessibleName(self.tr("First rows"))
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        table.horizontalHeader().hide()
        table.horizontalHeader().setStretchLastSection(True)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        table.setMinimumHeight((_ROW_COUNT + 1) * _ROW_HEIGHT + _SCROLL_BAR_ALLOWANCE)
        return table

    def _add_column(self, column_index: int, name: str, cells: list[str]) -> None:
        check_box = QCheckBox(name.replace("&", "&&"))  # A single & marks a mnemonic.
        check_box.setFont(create_font(13, is_bold=True))
        check_box.setToolTip(format_tooltip(name))
        self.check_boxes[name] = check_box
        container = QWidget()
        create_row(check_box, margins=(6, 0, 0, 0), parent=container)
        self.table.setCellWidget(0, column_index, container)
        width = check_box.sizeHint().width()
        for row_index, cell in enumerate(cells[:_ROW_COUNT], 1):
            item = QTableWidgetItem(" ".join(cell.split()))
            item.setToolTip(format_tooltip(item.text()))
            self.table.setItem(row_index, column_index, item)
            width = max(width, self.fontMetrics().horizontalAdvance(item.text()))
        self.table.setColumnWidth(column_index, min(width + _COLUMN_PADDING, _MAX_COLUMN_WIDTH))

    def _update_selection(self) -> None:
        theme = get_theme()
        for column_index, check_box in enumerate(self.check_boxes.values()):
            color = QColor(theme.text if check_box.isChecked() else theme.muted_text)
            for row_index in range(1, self.table.rowCount()):
                if item := self.table.item(row_index, column_index):
                    item.setForeground(color)
        self.accept_button.setEnabled(bool(self.selected_columns))
