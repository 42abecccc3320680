"""The form in which a reader passes on text that its source has already tokenized."""

from collections.abc import Iterable

# ASCII's unit separator. From its first occurrence to the end of the line, Chinese is not segmented again.
TOKEN_SEPARATOR = "\x1f"


def join_tokens(tokens: Iterable[str]) -> str:
    """Return `tokens` as one line, without a newline. The corpus stores each separator as a space."""
    return TOKEN_SEPARATOR + TOKEN_SEPARATOR.join(tokens)
