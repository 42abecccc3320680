"""The base class of pages: panels in resizable splitters, any of which can be maximized."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from w2v_gui.controllers.context import AppContext
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.panel import Panel

# Sizes that exceed the minimum sizes are distributed proportionally.
_SPLITTER_SIZE_FACTOR = 10


class Page(QWidget):
    section_added = Signal(QWidget)
    has_side_panel = False  # whether the corpus summary, settings and run list are shown beside the page

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self._sections: dict[tuple[QStackedWidget, str], QWidget] = {}
        self._panel_keys: dict[Panel, str] = {}

    @property
    def panels(self) -> list[Panel]:
        return list(self._panel_keys)

    def set_content(self, *widgets: QWidget) -> None:
        """Call once. `widgets` form a column, in which the last one takes the free space."""
        self._populate_section(self, "", widgets)

    def show_section(self, stack: QStackedWidget, name: str, build: Callable[[], Sequence[QWidget]]) -> QWidget:
        """Show the section `name` of `stack`. It is built on first use: building all at once would block the GUI."""
        key = (stack, name)
        if key not in self._sections:
            section = QWidget()
            self._sections[key] = section
            stack.addWidget(section)
            self._populate_section(section, name, build())
            self.section_added.emit(section)
        stack.setCurrentWidget(self._sections[key])
        return self._sections[key]

    def _populate_section(self, section: QWidget, name: str, widgets: Sequence[QWidget]) -> None:
        layout = create_column(*widgets, spacing=8, parent=section)
        layout.setStretch(len(widgets) - 1, 1)
        new_panels = [panel for panel in section.findChildren(Panel) if panel not in self._panel_keys]
        for index, panel in enumerate(new_panels):
            panel_key = f"{type(self).__name__}/{name}/{index}"
            self._panel_keys[panel] = panel_key
            panel.maximize_toggled.connect(self._toggle_maximized)
            if self.context.navigation.is_panel_maximized(panel_key):
                panel.set_maximized(True)
                self._set_siblings_visible(panel, False)

    def _toggle_maximized(self, is_maximized: bool) -> None:
        panel = self.sender()
        assert isinstance(panel, Panel)
        self.context.navigation.set_panel_maximized(self._panel_keys[panel], is_maximized)
        self._set_siblings_visible(panel, not is_maximized)

    def _set_siblings_visible(self, panel: Panel, is_visible: bool) -> None:
        """Show or hide the other panes of every splitter that contains `panel`."""
        pane: QWidget | None = panel
        while pane is not None and pane is not self:
            parent = pane.parentWidget()
            if isinstance(parent, QSplitter):
                for index in range(parent.count()):
                    sibling = parent.widget(index)
                    if sibling is not None and sibling is not pane:
                        sibling.setVisible(is_visible)
            pane = parent


def create_horizontal_splitter(name: str, size_by_widget: Mapping[QWidget, int]) -> QSplitter:
    """The sizes are relative. `name` is the key under which the user's sizes are saved."""
    splitter = QSplitter(handleWidth=8, childrenCollapsible=False)
    splitter.setObjectName(name)
    for index, widget in enumerate(size_by_widget):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, 1)
    splitter.setSizes([_SPLITTER_SIZE_FACTOR * size for size in size_by_widget.values()])
    return splitter


def create_vertical_splitter(name: str, size_by_widget: Mapping[QWidget, int]) -> QSplitter:
    splitter = create_horizontal_splitter(name, size_by_widget)
    splitter.setOrientation(Qt.Orientation.Vertical)
    return splitter
