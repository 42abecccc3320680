"""Labels that never interpret their text as HTML."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from w2v_gui.style.fonts import DEFAULT_FONT_SIZE, create_font
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.painting import elide_text


class PlainLabel(QLabel):
    def __init__(
        self,
        text: str = "",
        *,
        font_size: int = DEFAULT_FONT_SIZE,
        is_bold: bool = False,
        is_muted: bool = False,
        has_word_wrap: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(create_font(font_size, is_bold=is_bold))
        if is_muted:
            set_style_role(self, StyleRole.MUTED)
        self.setWordWrap(has_word_wrap)
        self.setText(text)


class ElidedLabel(PlainLabel):
    """A single-line label that elides at paint time, so its size hint and accessible text cover the full text."""

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width() + 2, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(20, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), elide_text(painter, self.text(), self.width()))
