"""The banner at the top of the window that shows errors and notices."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from w2v_gui.models.notifications import NotificationModel
from w2v_gui.style.icons import get_icon
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_row

_MAX_MESSAGE_LENGTH = 1000


class NotificationBanner(QFrame):
    def __init__(self, notifications: NotificationModel, parent: QWidget) -> None:
        super().__init__(parent)
        set_style_role(self, StyleRole.BANNER)
        icon_label = PlainLabel()
        icon_label.setPixmap(get_icon("alert-circle-outline").pixmap(18, 18))
        self.message_label = PlainLabel(has_word_wrap=True)
        self.message_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.dismiss_button = create_icon_button("close", self.tr("Dismiss"), notifications.clear)
        layout = create_row(
            icon_label, self.message_label, self.dismiss_button, margins=(14, 6, 10, 6), spacing=8, parent=self
        )
        layout.setStretchFactor(self.message_label, 1)
        notifications.message_posted.connect(self._show_message)
        self._show_message(notifications.text)

    def _show_message(self, text: str) -> None:
        if len(text) > _MAX_MESSAGE_LENGTH:
            text = text[:_MAX_MESSAGE_LENGTH] + "…"
        self.message_label.setText(text)
        self.setVisible(bool(text))
