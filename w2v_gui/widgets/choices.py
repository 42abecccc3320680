"""Controls that select one value from a mapping of values to labels.

`value_selected` is emitted for user input only, never by `set_value` or `set_options`.
"""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QFrame, QSizePolicy, QToolButton

from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.layouts import clear_layout, create_row


class SegmentedControl(QFrame):
    """A row of mutually exclusive buttons, one per option."""

    value_selected = Signal(object)

    def __init__(self, accessible_name: str, options: Mapping[Any, str] | None = None) -> None:
        super().__init__()
        set_style_role(self, StyleRole.SEGMENTED_CONTROL)
        self.setAccessibleName(accessible_name)
        self.setToolTip(format_tooltip(accessible_name))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.buttons: dict[Any, QToolButton] = {}
        self._layout = create_row(margins=2, spacing=0, parent=self)
        self._button_group = QButtonGroup(self)
        self._button_group.idClicked.connect(self._emit_value)
        self.set_options(options or {})

    @property
    def value(self) -> Any:
        """The selected value, or None if there are no options."""
        for value, button in self.buttons.items():
            if button.isChecked():
                return value
        return None

    def set_value(self, value: object) -> None:
        self.buttons[value].setChecked(True)

    def set_options(self, options: Mapping[Any, str]) -> None:
        """Keep the selected value if `options` contains it, and otherwise select the first."""
        if list(options) != list(self.buttons):
            self._recreate_buttons(list(options))
        for value, label in options.items():
            self.buttons[value].setText(label.replace("&", "&&"))  # A single & marks a mnemonic.

    def _recreate_buttons(self, values: list[Any]) -> None:
        previous_value = self.value
        for button in self.buttons.values():
            self._button_group.removeButton(button)
        clear_layout(self._layout)
        self.buttons = {value: QToolButton() for value in values}
        for button in self.buttons.values():
            button.setCheckable(True)
            self._button_group.addButton(button)
            self._layout.addWidget(button)
        if previous_value in values:
            self.set_value(previous_value)
        elif values:
            self.set_value(values[0])

    def _emit_value(self) -> None:
        self.value_selected.emit(self.value)


class ChoiceComboBox(QComboBox):
    value_selected = Signal(object)

    def __init__(self, accessible_name: str, options: Mapping[Any, str] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setToolTip(format_tooltip(accessible_name))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(7)
        self._options: dict[Any, str] = {}
        self.set_options(options or {})
        self.activated.connect(self._emit_value)

    @property
    def value(self) -> Any:
        """The selected value, or None if there are no options."""
        if not self._options:
            return None
        return list(self._options)[self.currentIndex()]

    def set_value(self, value: object) -> None:
        """Ignore a `value` that is not an option."""
        if value in self._options:
            self.setCurrentIndex(list(self._options).index(value))

    def set_options(self, options: Mapping[Any, str]) -> None:
        """Keep the selected value if `options` contains it, and otherwise select the first."""
        if list(options.items()) == list(self._options.items()):
            return
        previous_value = self.value
        self._options = dict(options)
        self.clear()
        self.addItems(list(options.values()))
        self.set_value(previous_value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the enclosing area must not change the selection."""
        event.ignore()

    def _emit_value(self) -> None:
        self.value_selected.emit(self.value)
