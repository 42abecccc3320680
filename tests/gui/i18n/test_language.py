import pytest
from PySide6.QtCore import QLocale, QTranslator

from support.qt import use_language
from w2v_gui.i18n.language import Language, get_language, resolve_language
from w2v_gui.widgets.panel import Panel


@pytest.mark.parametrize(
    ("preference", "system_languages", "expected"),
    [("", ["zh-CN"], "zh"), ("", ["fr"], "en"), ("", ["fr", "zh-CN"], "zh"), ("en", ["zh-CN"], "en")],
)
def test_language_follows_the_preference_and_then_the_system(monkeypatch, preference, system_languages, expected):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: system_languages)
    assert resolve_language(preference) == expected


def test_applied_language_can_be_reverted(qapp):
    with use_language(Language.CHINESE):
        assert get_language() == Language.CHINESE
    assert get_language() == Language.ENGLISH


def test_base_class_strings_are_translated_in_a_subclass(qapp):
    class PanelTranslator(QTranslator):
        def translate(self, context, source, disambiguation=None, n=-1):
            return source.upper() if context == "Panel" else None

    class DerivedPanel(Panel):
        pass

    translator = PanelTranslator()
    qapp.installTranslator(translator)
    panel = DerivedPanel()
    qapp.removeTranslator(translator)
    assert panel.maximize_button.accessibleName() == "FILL THE PAGE"
