"""The theme and language that the user has selected, or else those of the system."""

from PySide6.QtCore import QObject, Signal

from w2v_gui.i18n.language import Language, resolve_language
from w2v_gui.models.preferences import open_preferences
from w2v_gui.style.theme import Theme
from w2v_gui.style.theme_selector import ThemeSelector

_THEME_KEY = "theme"
_LANGUAGE_KEY = "language"


class AppearanceModel(QObject):
    """An empty preference follows the system."""

    changed = Signal()  # `theme` or `language`

    def __init__(self) -> None:
        super().__init__()
        preferences = open_preferences()
        self._theme_preference = str(preferences.value(_THEME_KEY, ""))
        self._language_preference = str(preferences.value(_LANGUAGE_KEY, ""))
        self._theme_selector = ThemeSelector(self._theme_preference, self)
        self._theme_selector.theme_changed.connect(self.changed)

    @property
    def theme_preference(self) -> str:
        return self._theme_preference

    @property
    def language_preference(self) -> str:
        return self._language_preference

    @property
    def theme(self) -> Theme:
        return self._theme_selector.theme

    @property
    def language(self) -> Language:
        return resolve_language(self._language_preference)

    def set_theme_preference(self, preference: str) -> None:
        self._theme_preference = str(preference)
        open_preferences().setValue(_THEME_KEY, self._theme_preference)
        self._theme_selector.set_preference(preference)

    def set_language_preference(self, preference: str) -> None:
        previous_language = self.language
        self._language_preference = str(preference)
        open_preferences().setValue(_LANGUAGE_KEY, self._language_preference)
        if self.language != previous_language:
            self.changed.emit()
