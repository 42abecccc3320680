"""A titled frame that shows either its content or a placeholder."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.buttons import create_button, create_icon_button, set_button_icon
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row
from w2v_gui.widgets.table import DataTable

type RowLoader = Callable[[Callable[[float], None]], list[Sequence[Any]]]  # The argument is a progress callback.

_PLACEHOLDER_INDEX = 0
_CONTENT_INDEX = 1


@runtime_checkable
class CoordinateSource(Protocol):
    def create_coordinate_loader(self) -> RowLoader:
        """Return a function that lists the plotted points, with a header row, in a worker thread."""


class PlaceholderAction(NamedTuple):
    """A button below the placeholder text."""

    text: str
    on_click: Callable[[], object]


class Panel(QFrame):
    """Shows an empty placeholder until `show_content` or `show_placeholder` is called."""

    maximize_toggled = Signal(bool)
    export_requested = Signal()
    is_exportable = True

    def __init__(self) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PANEL)
        self.picture_widget: QWidget | None = None  # the widget that is exported as an image
        self._is_maximized = False
        self._placeholder_action: PlaceholderAction | None = None

        self.title_label = ElidedLabel(is_bold=True)
        self.hint_label = ElidedLabel(font_size=12, is_muted=True)
        self.maximize_button = create_icon_button("arrow-expand", self.tr("Fill the page"), self._toggle_maximized)
        self.export_button = create_icon_button(
            "tray-arrow-down", self.tr("Copy or export"), self.export_requested.emit
        )
        self.export_button.hide()
        self._tool_layout = create_row(spacing=4)
        button_layout = create_row(self.export_button, self.maximize_button, spacing=0)
        header_layout = create_row(self.title_label, self.hint_label, self._tool_layout, button_layout, spacing=8)
        header_layout.setStretchFactor(self.hint_label, 1)

        self.placeholder_label = PlainLabel(is_muted=True, has_word_wrap=True)
        self.placeholder_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.placeholder_button = create_button("", self._run_placeholder_action)
        self.placeholder_button.hide()
        placeholder = QWidget()
        action_layout = create_row(STRETCH, self.placeholder_button, STRETCH)
        create_column(
            STRETCH, self.placeholder_label, action_layout, STRETCH, margins=12, spacing=10, parent=placeholder
        )

        self._stack = QStackedLayout()
        self._stack.addWidget(placeholder)
        layout = create_column(header_layout, self._stack, margins=(12, 6, 8, 8), spacing=4, parent=self)
        layout.setStretchFactor(self._stack, 1)

    @property
    def is_content_shown(self) -> bool:
        return self._stack.currentIndex() == _CONTENT_INDEX

    @property
    def is_maximized(self) -> bool:
        return self._is_maximized

    def set_content(self, title: str, explanation: str, content: QWidget, *tools: QWidget) -> None:
        """Call once. `explanation` becomes the tooltip of the title, and `tools` are added to the header."""
        self.set_title(title)
        self.title_label.setToolTip(format_tooltip(explanation))
        self.setAccessibleDescription(explanation)
        self._stack.addWidget(content)
        for tool in tools:
            self._tool_layout.addWidget(tool)

    def set_title(self, title: str) -> None:
        self.title_label.setText(title)
        self.setAccessibleName(title)

    def set_hint(self, hint: str) -> None:
        """Set the secondary text beside the title."""
        self.hint_label.setText(hint)

    def show_placeholder(self, text: str, action: PlaceholderAction | None = None) -> None:
        self._set_placeholder(text, action)
        self._stack.setCurrentIndex(_PLACEHOLDER_INDEX)
        self.export_button.hide()

    def show_content(self) -> None:
        self._set_placeholder("", None)
        self._stack.setCurrentIndex(_CONTENT_INDEX)
        self.export_button.setVisible(self.is_exportable)

    def set_maximized(self, is_maximized: bool) -> None:
        """Update the maximize button without emitting `maximize_toggled`."""
        self._is_maximized = is_maximized
        if is_maximized:
            set_button_icon(self.maximize_button, "arrow-collapse", self.tr("Show all views"))
        else:
            set_button_icon(self.maximize_button, "arrow-expand", self.tr("Fill the page"))

    def get_export_rows(self) -> list[Sequence[Any]]:
        """Return a header row and the data rows of the first visible table, or [] if there is none."""
        for table in self.findChildren(DataTable):
            if table.isVisible():
                return table.prepend_header(table.rows)
        return []

    def create_row_loader(self) -> RowLoader | None:
        """Return a function that loads the complete table in a worker thread, or None if there is no table.

        A panel that displays only part of its data overrides this.
        """
        rows = self.get_export_rows()
        if not rows:
            return None
        return lambda _: rows

    def create_coordinate_loader(self) -> RowLoader | None:
        """Return a loader of the points in `picture_widget`, or None if it has no plot. Several plots are numbered."""
        if self.picture_widget is None:
            return None
        widgets = (self.picture_widget, *self.picture_widget.findChildren(QWidget))
        loaders = [
            widget.create_coordinate_loader()
            for widget in widgets
            if widget.isVisible() and isinstance(widget, CoordinateSource)
        ]
        if not loaders:
            return None
        if len(loaders) == 1:
            return loaders[0]
        plot_title = self.tr("plot")

        def load_rows(progress: Callable[[float], None]) -> list[Sequence[Any]]:
            tables = [load_table(progress) for load_table in loaders]
            rows: list[Sequence[Any]] = [(plot_title, *tables[0][0])]
            for plot_number, table in enumerate(tables, 1):
                rows.extend((plot_number, *row) for row in table[1:])
            return rows

        return load_rows

    def get_figure_notes(self) -> list[str]:
        """Return what the caption of an exported picture says, besides the query, the models and the corpus."""
        return [self.hint_label.text()]

    def _set_placeholder(self, text: str, action: PlaceholderAction | None) -> None:
        self.placeholder_label.setText(text)
        self._placeholder_action = action
        self.placeholder_button.setVisible(action is not None)
        if action is not None:
            self.placeholder_button.setText(action.text)

    def _run_placeholder_action(self) -> None:
        if self._placeholder_action is not None:
            self._placeholder_action.on_click()

    def _toggle_maximized(self) -> None:
        self.set_maximized(not self._is_maximized)
        self.maximize_toggled.emit(self._is_maximized)
