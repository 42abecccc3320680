"""The state of the settings form that is not a setting."""

from PySide6.QtCore import QObject, Signal


class SettingsFormModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._is_expanded = False

    @property
    def is_expanded(self) -> bool:
        """Whether the advanced settings are shown."""
        return self._is_expanded

    def set_expanded(self, is_expanded: bool) -> None:
        if is_expanded != self._is_expanded:
            self._is_expanded = is_expanded
            self.changed.emit()
