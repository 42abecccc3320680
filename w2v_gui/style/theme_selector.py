"""Selects the theme from the user's preference and the system color scheme."""

from enum import StrEnum

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from w2v_gui.style.theme import DARK_THEME, LIGHT_THEME, Theme


class ThemePreference(StrEnum):
    SYSTEM = ""
    LIGHT = "light"
    DARK = "dark"


class ThemeSelector(QObject):
    """Tracks which theme is required. The owner calls `apply_theme` in response to `theme_changed`."""

    theme_changed = Signal()

    def __init__(self, preference: str, parent: QObject | None = None) -> None:
        """A `preference` that is not a `ThemePreference` value follows the system."""
        super().__init__(parent)
        self._preference = preference
        self._system_scheme = QGuiApplication.styleHints().colorScheme()
        self._theme = self._resolve_theme()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._set_system_scheme)

    @property
    def theme(self) -> Theme:
        return self._theme

    def set_preference(self, preference: str) -> None:
        self._preference = preference
        self._update_theme()

    def _set_system_scheme(self, scheme: Qt.ColorScheme) -> None:
        self._system_scheme = scheme
        self._update_theme()

    def _update_theme(self) -> None:
        theme = self._resolve_theme()
        if theme is not self._theme:
            self._theme = theme
            self.theme_changed.emit()

    def _resolve_theme(self) -> Theme:
        if self._preference == ThemePreference.LIGHT:
            return LIGHT_THEME
        if self._preference == ThemePreference.DARK or self._system_scheme == Qt.ColorScheme.Dark:
            return DARK_THEME
        return LIGHT_THEME
