"""Validation of the arguments that Python callers pass to queries."""

from numbers import Integral

from w2v_engine.errors import UserError


def validate_count(name: str, value: object, minimum: int = 1) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < minimum:
        raise UserError(
            "{name} must be a whole number of at least {minimum}, not {value}.",
            name=name,
            minimum=minimum,
            value=repr(value),
        )


def validate_text(value: object) -> None:
    if not isinstance(value, str):
        raise UserError("A word or query must be a string, not {type}.", type=type(value).__name__)
