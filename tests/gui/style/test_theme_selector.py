from PySide6.QtCore import Qt

from w2v_gui.style.theme import DARK_THEME, LIGHT_THEME
from w2v_gui.style.theme_selector import ThemePreference, ThemeSelector


def test_system_preference_follows_the_color_scheme(qapp, qtbot):
    selector = ThemeSelector(ThemePreference.SYSTEM)
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    with qtbot.waitSignal(selector.theme_changed):
        qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert selector.theme is DARK_THEME


def test_explicit_preference_overrides_the_color_scheme(qapp, qtbot):
    selector = ThemeSelector(ThemePreference.LIGHT)
    with qtbot.assertNotEmitted(selector.theme_changed):
        qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert selector.theme is LIGHT_THEME
    with qtbot.waitSignal(selector.theme_changed):
        selector.set_preference(ThemePreference.SYSTEM)
    assert selector.theme is DARK_THEME
