"""Application fonts. Linux may have no CJK font, so the application bundles one."""

import sys

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

DEFAULT_FONT_SIZE = 13  # pixels


def install_fonts(app: QApplication) -> None:
    font = app.font()
    if sys.platform == "linux":
        from noto_cjk_sans_otc import FONT_PATH

        QFontDatabase.addApplicationFont(str(FONT_PATH))
        font.setFamilies(["Noto Sans CJK SC", font.family()])
    font.setPixelSize(DEFAULT_FONT_SIZE)
    app.setFont(font)


def create_font(pixel_size: int = DEFAULT_FONT_SIZE, *, is_bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPixelSize(pixel_size)
    font.setBold(is_bold)
    return font
