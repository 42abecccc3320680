"""Errors that the user can correct, and the messages shown for them."""

import errno

from w2v_engine.messages import Message, Text

_OS_ERROR_MESSAGES = {
    errno.ENOENT: Message("No such file or directory"),
    errno.EACCES: Message("Permission denied"),
    errno.EISDIR: Message("Is a directory"),
    errno.ENOSPC: Message("No space left on device"),
    errno.EROFS: Message("Read-only file system"),
}


class UserError(Exception):
    """An error that the user can correct. `message` names the cause and the next step; no traceback is shown."""

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.message = Message(template, **arguments)
        super().__init__(str(self.message))

    def __str__(self) -> str:
        # A subclass that is also a KeyError would otherwise print the message in quotes.
        return str(self.message)


def describe_os_error(error: Exception) -> Text:
    """Return a translatable Message for a common `errno`, and otherwise the error's own text."""
    if not isinstance(error, OSError):
        return str(error)
    if error.errno in _OS_ERROR_MESSAGES:
        return _OS_ERROR_MESSAGES[error.errno]
    return error.strerror or str(error)


def get_error_message(error: BaseException) -> Message | None:
    """Return the message to show to the user, or None if `error` is a bug in the program."""
    if isinstance(error, UserError):
        return error.message
    if isinstance(error, MemoryError):
        return Message("There is not enough memory. Close other programs, or use a lower dim or a higher min-count.")
    if isinstance(error, OSError) and error.strerror:
        return Message("{reason}: {path}", reason=describe_os_error(error), path=error.filename or "")
    return None
