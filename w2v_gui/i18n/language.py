"""Selects the interface language and installs its translators."""

from enum import StrEnum
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator


class Language(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh"


LANGUAGE_NAMES = {Language.ENGLISH: "English", Language.CHINESE: "简体中文"}
_installed_translators: list[QTranslator] = []


def get_language() -> Language:
    """Return the language that was last applied."""
    return Language.CHINESE if _installed_translators else Language.ENGLISH


def resolve_language(preference: str) -> Language:
    """A `preference` that is not a `Language` value follows the system's interface languages."""
    for locale_name in (preference, *QLocale.system().uiLanguages()):
        language_code = locale_name[:2]
        if language_code in Language:
            return Language(language_code)
    return Language.ENGLISH


def apply_language(app: QCoreApplication, language: Language) -> None:
    """Existing widgets keep their text, so the caller recreates them."""
    while _installed_translators:
        app.removeTranslator(_installed_translators.pop())
    if language == Language.CHINESE:
        _install_translator(app, "qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _install_translator(app, "zh_CN", str(files("w2v_resources")))


def _install_translator(app: QCoreApplication, catalog_name: str, directory: str) -> None:
    translator = QTranslator()
    translator.load(catalog_name, directory)
    app.installTranslator(translator)
    _installed_translators.append(translator)
