"""User-facing text as an English template plus arguments, so that the GUI can translate it."""

from collections.abc import Callable


class Message:
    """`template` is a `str.format` template and the translation key. An argument may itself be a Message."""

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template = template
        self.arguments = arguments

    def __str__(self) -> str:
        return self.template.format(**self.arguments)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


type Text = Message | str  # A plain string is user data, and is never translated.
type Translate = Callable[[Message], str]  # `str` is the Translate for English.
