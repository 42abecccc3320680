"""The single declaration of a setting or reading option, from which flags, forms and validation derive.

A parameter is a field of a frozen dataclass whose `__post_init__` calls `validate_parameters`:

    dim: int = field(
        default=100,
        metadata=describe_parameter(label=Message(...), help=Message(...), minimum=1, maximum=1000),
    )

The annotation is `int`, `float`, `bool`, `str`, `str | None`, a StrEnum, or `tuple[..., ...]` for a list.
This module must not import NumPy, because `w2v --help` imports it.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import Field, dataclass, field, fields
from enum import StrEnum
from numbers import Integral, Real
from types import NoneType
from typing import Any, Union, get_args, get_origin

from w2v_engine.errors import UserError
from w2v_engine.messages import Message, Text

# Takes a corpus's token count and an instance with the user's overrides, and returns the default value.
type DefaultRule = Callable[[int, Any], Any]
type _ValueType = type[Any]


class Choice(StrEnum):
    """A StrEnum whose repr is that of its value, so that a printed dataclass shows `objective='hs'`."""

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True, kw_only=True, eq=False)
class Parameter:
    # Taken from the dataclass field.
    name: str
    type: _ValueType  # int, float, bool, str, tuple or a StrEnum subclass
    default: Any
    is_optional: bool  # whether None is a valid value

    # Passed to `describe_parameter`.
    label: Message
    help: Message
    minimum: float = -math.inf
    maximum: float = math.inf
    default_rule: DefaultRule | None = None  # replaces `default` once the corpus size is known
    applies_to: Mapping[str, StrEnum] = field(default_factory=dict)  # other parameters' values that it needs
    sweep_examples: tuple[Any, ...] = ()  # empty if the parameter cannot be swept
    choice_labels: Mapping[Any, Text] = field(default_factory=dict)  # by choice; may include None
    step: float = 1  # of a spin box
    form_minimum: float | None = None  # a spin box's minimum, where it is stricter than `minimum`
    is_basic: bool = False  # whether a form shows it while the advanced section is collapsed

    @property
    def hyphenated_name(self) -> str:
        """The spelling in flags and error messages, such as `min-count`."""
        return self.name.replace("_", "-")

    @property
    def choices(self) -> tuple[StrEnum, ...]:
        """The members of an enum parameter; empty for any other type."""
        if issubclass(self.type, StrEnum):
            return tuple(self.type)
        return ()

    @property
    def is_numeric(self) -> bool:
        return self.type in (int, float)

    @property
    def is_sweepable(self) -> bool:
        return bool(self.sweep_examples)

    def get_choice_label(self, choice: StrEnum) -> Text:
        return self.choice_labels.get(choice, choice.value)

    def is_applicable(self, instance: object) -> bool:
        """Return whether the parameter has any effect, given the other values in `instance`."""
        return all(getattr(instance, name) == value for name, value in self.applies_to.items())

    def validate_value(self, value: Any) -> Any:
        """Return `value` converted to the parameter's type, or raise a UserError that names the parameter."""
        if value is None and self.is_optional:
            return None
        if self.choices:
            return self._validate_choice(value)
        if self.is_numeric:
            return self._validate_number(value)
        if self.type is tuple:
            return self._validate_list(value)
        return value

    def _validate_choice(self, value: Any) -> Any:
        if not isinstance(value, str) or value not in self.choices:
            raise UserError("{name} must be one of {choices}.", name=self.name, choices=", ".join(self.choices))
        return self.type(value)

    def _validate_number(self, value: Any) -> Any:
        number_class: type = Integral if self.type is int else Real
        if isinstance(value, number_class) and self._is_in_range(value):
            return self.type(value)  # NumPy scalars are not JSON serializable.
        arguments = {"name": self.hyphenated_name, "minimum": self.minimum, "maximum": self.maximum, "value": value}
        if self.type is int:
            raise UserError("{name} must be a whole number from {minimum:,} to {maximum:,}, not {value}.", **arguments)
        raise UserError("{name} must be a number from {minimum:g} to {maximum:g}, not {value}.", **arguments)

    def _is_in_range(self, value: Any) -> bool:
        return bool(self.minimum <= value <= self.maximum)

    def _validate_list(self, entries: Any) -> tuple[Any, ...]:
        """Convert lists, as JSON and API callers give them, to hashable tuples."""
        if isinstance(entries, str) or not isinstance(entries, Iterable):
            raise UserError("{name} must be a list.", name=self.name)
        return tuple(entry if isinstance(entry, str) else tuple(entry) for entry in entries)


def describe_parameter(*, label: Message, help: Message, **attributes: Any) -> dict[str, Any]:
    """Return the `metadata` of a dataclass field. `attributes` are optional fields of Parameter."""
    return {"label": label, "help": help, **attributes}


def get_parameters(dataclass_type: type[Any]) -> tuple[Parameter, ...]:
    """Return a Parameter for each field of `dataclass_type`, in declaration order."""
    return tuple(_build_parameter(dataclass_field) for dataclass_field in fields(dataclass_type))


def get_parameter(dataclass_type: type[Any], name: str) -> Parameter:
    parameters_by_name = {parameter.name: parameter for parameter in get_parameters(dataclass_type)}
    return parameters_by_name[name]


def validate_parameters(instance: object) -> None:
    """Validate every field of a frozen dataclass instance, and convert it in place to its declared type."""
    for parameter in get_parameters(type(instance)):
        value = parameter.validate_value(getattr(instance, parameter.name))
        object.__setattr__(instance, parameter.name, value)


def _build_parameter(dataclass_field: Field[Any]) -> Parameter:
    annotation: Any = dataclass_field.type
    is_optional = get_origin(annotation) is Union and NoneType in get_args(annotation)
    if is_optional:
        annotation = get_args(annotation)[0]
    return Parameter(
        name=dataclass_field.name,
        type=get_origin(annotation) or annotation,
        default=dataclass_field.default,
        is_optional=is_optional,
        **dataclass_field.metadata,
    )
