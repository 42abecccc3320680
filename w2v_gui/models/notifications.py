"""The errors and notices that the banner shows."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from w2v_engine.errors import get_error_message
from w2v_engine.messages import Text
from w2v_gui.i18n.formatting import format_value


class _Notification(NamedTuple):
    text: Text
    subject: str = ""  # the name of a model or corpus

    def format_line(self) -> str:
        line = format_value(self.text)
        return f"{self.subject}: {line}" if self.subject else line


class NotificationModel(QObject):
    message_posted = Signal(str)  # the new value of `text`

    def __init__(self) -> None:
        super().__init__()
        self._notifications: list[_Notification] = []

    @property
    def text(self) -> str:
        """One line for each notification, in the current language."""
        return "\n".join(notification.format_line() for notification in self._notifications)

    def post(self, *texts: Text) -> None:
        """Replace all notifications."""
        self._set_notifications([_Notification(text) for text in texts])

    def append(self, text: Text, subject: str = "") -> None:
        """Keep the earlier notifications, which may include an error that the user has not read."""
        notification = _Notification(text, subject)
        if notification.format_line() not in self.text:
            self._set_notifications([*self._notifications, notification])

    def clear(self) -> None:
        self._set_notifications([])

    def report_error(self, error: Exception) -> None:
        """Post an error that the user can correct. Raise any other, so that it reaches `sys.excepthook`."""
        message = get_error_message(error)
        if message is None:
            raise error
        self.post(message)

    def _set_notifications(self, notifications: list[_Notification]) -> None:
        if notifications != self._notifications:
            self._notifications = notifications
            self.message_posted.emit(self.text)
