"""Range and choice checks for workflow arguments, which Python callers pass without the command line's parser."""

from enum import StrEnum
from typing import cast

from w2v_engine.messages import Message
from w2v_engine.parameters import Parameter
from w2v_engine.queries import arguments


def validate_count(name: str, value: int, minimum: int = 1, maximum: int | None = None) -> int:
    if maximum is None:
        arguments.validate_count(name, value, minimum)
        return int(value)
    return cast("int", _create_parameter(name, int, minimum, maximum).validate_value(value))


def validate_number(name: str, value: float, minimum: float, maximum: float) -> float:
    return cast("float", _create_parameter(name, float, minimum, maximum).validate_value(value))


def validate_choice[Member: StrEnum](name: str, value: str, enum_type: type[Member]) -> Member:
    return cast("Member", _create_parameter(name, enum_type).validate_value(value))


def _create_parameter(name: str, value_type: type, minimum: float = 0, maximum: float = 0) -> Parameter:
    placeholder = Message(name)  # Only forms and `--help` show the label and the help.
    return Parameter(
        name=name,
        type=value_type,
        default=None,
        is_optional=False,
        label=placeholder,
        help=placeholder,
        minimum=minimum,
        maximum=maximum,
    )
